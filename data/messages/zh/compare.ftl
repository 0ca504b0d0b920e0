## The page

compare-no-difference = 差异不显著：B − A 为 { $difference } { $unit }
compare-b-is-better = B 比 A 多 { $difference } { $unit }
compare-b-is-worse = B 比 A 少 { $difference } { $unit }
compare-with-ratio = { $verdict }（A 的 { $ratio } 倍）
compare-side = { $side }，{ $name }：{ $rate } { $unit }
compare-side-rules = { $side }：{ $rules }
compare-within-error = 这与零相差不到三个标准误；更精细的 { $precision } 可以分辨更小的差异。
compare-count-seconds = 在游戏中，待两者稳定后各统计 { $time } 秒即可验证。
compare-count-minutes = 在游戏中，待两者稳定后各统计 { $time } 分钟即可验证。
compare-count-hours = 在游戏中，待两者稳定后各统计 { $time } 小时即可验证。

## Its tables and its map

compare-table-differences = 除方块以外的不同之处
compare-column-what = 项目
compare-height = 最低方块的 Y
compare-table-assumed = 对 { $side } 的假设
compare-table-mobs = 各生物每小时生成量
compare-map = B 与 A 的差异所在
compare-map-subtitle = A：{ $a } · B：{ $b }
compare-map-unit = B − A，该列每小时生成量
