## Why a rate is zero

zero-not-on-list = { $mobs }不在{ $list }生成，而在：{ $homes }
zero-wrong-light = 光照等级不适合{ $mobs }
zero-cannot-use-floors = { $mobs }无法在这些地面上生成
zero-no-room = { $mobs }没有生成空间：有方块阻挡
zero-no-open-sky = { $mobs }需要露天
zero-wrong-floor = { $mobs }不会在这种方块上生成
zero-below-sea-level = { $mobs }不会在海平面以下生成
zero-shallow-water = 在河流之外，{ $mobs }需要低于海平面五格以上的水
zero-new-moon = 新月时沼泽不生成史莱姆
zero-too-high-for-slimes = 对史莱姆来说太高了：史莱姆区块中需在 Y { $highest } 及以下，沼泽中需在 Y { $low } 到 { $high }
zero-no-slime-chunk-by-seed = 种子为 { $seed } 时，区块 { $x } { $z } 不是史莱姆区块
zero-no-slime-chunk-given = 区块 { $x } { $z } 不在给定的史莱姆区块之中
zero-lit-for-slimes = { $reason }，而光照阻止了其他所有生物
zero-monsters-off-by = 不会生成怪物，因为{ $by }
zero-monsters-off = 怪物生成已关闭
zero-player-too-far = 你距最近的刷怪面（{ $floor }）有 { $blocks } 格，而生物只在 128 格内生成
zero-beyond-despawn-range = 你站得太远：此服务端会移除距玩家 { $blocks } 格以外的所有生物
zero-peaceful = 难度为和平
zero-cap-always-full = 生物上限始终是满的
zero-no-floor = 玩家周围的区块中既没有上方留有空间的地面，也没有水
zero-every-floor-fails = 每处刷怪面都有检查未通过，最常见的是：{ $check }
zero-no-origin = 没有生物群能从够得着刷怪面的地方开始：其区块不参与生成，或起点全是实心方块
zero-none-seen = 本次模拟未见生成；把 { $precision } 设得更精细会模拟更久
zero-mobs-need = { $mobs }需要{ $needs }

## Hints, where nothing spawns

hint-with-monsters-on = 开启怪物生成（{ $setting }）后，每小时产出 { $gives }
hint-slime-chunks = 在史莱姆区块中每小时可生成 { $per_hour } 只史莱姆（{ $setting }）
hint-nearest-slime-chunk = { $hint }；此种子下最近的是区块 { $x } { $z }，起始于 X { $west } Z { $north }
hint-saved-in-mid-flush = 如果保存时正在冲水，排干后会生成{ $mobs }，每小时 { $per_hour } 只：{ $setting }
hint-needs-night = 夜间会生成{ $mobs }，每小时 { $per_hour } 只：{ $setting }
hint-work-out-setting = 要根据方块推断维度、生物群系和结构，请加上 { $setting }
hint-find-a-place = { $afk } 会寻找能让刷怪面处于范围内的挂机点
hint-ask-why = { $why } 会给出各生物在某处刷怪面上的原因，例如 { $floor }

## Hints, where mobs spawn and a drop is missing

hint-drops-are-off = 生物不掉落物品和经验，因为游戏规则 `doMobLoot` 已关闭；参见 { $setting }
hint-needs-a-players-kill = 没有{ $items }，因为只有玩家击杀才会掉落；要算用剑击杀的效率，请加上 { $setting }
hint-nothing-drops-it = 没有{ $items }，因为{ $reason }
hint-anger-is-no-kill = 没有经验、金锭和金剑：从 1.21.5 起，愤怒的僵尸猪灵除非被玩家打过，否则其死亡不算玩家击杀
hint-bait-is-ignored = 没有生物会走向{ $bait }，因为 `{ $switch }` 已关闭；参见 { $setting }

## Hints for a higher rate

hint-name-the-farm = 上限在 { $share } 的游戏刻里是满的：请用 { $farm } 指定农场范围，以查看是什么在与它竞争
hint-cap-taken-outside = 上限在 { $share } 的游戏刻里是满的：农场外的生物占用了上限；请{ $cure }
hint-kill-faster = 上限在 { $share } 的游戏刻里是满的：请加快处死
hint-time-a-mob = 要得到农场的实际效率，请给生物从生成到死亡计时（每秒 20 刻），并填入 { $lifetime }
hint-player-cap-full = 玩家 { $player }（位于 { $feet }）的个人上限在 { $share } 的游戏刻里是满的，只靠近该玩家的区块因此停止生成
hint-crowded = 本可生成的生物中有 { $share } 没有生成，因为{ $because }
hint-build-lower = 请建得更低，因为生物群的起点分布在整列高度上：其最低方块位于 Y { $y }，降低后的产出：{ $gains }
hint-build-lower-at-most = 请建得更低，因为生物群的起点分布在整列高度上：其最低方块位于 Y { $y }，降低后的刷怪速度：{ $gains }
hint-rate-at-height = 在 Y { $y } 为每小时 { $rate } 只生物
hint-gain-at-height = 在 Y { $y } 至多为现在的 { $times } 倍
hint-both-heights = { $first }，{ $second }
hint-floors-out-of-range = { $share } 的刷怪面离玩家或世界出生点太近，或在视距之外：试试 { $afk }
hint-floors-fail = 刷怪面上的尝试有 { $share } 失败，因为{ $because }
hint-raised-columns = 有 { $columns } 列被 Y { $heights } 的方块抬高，例如 { $example }：若 Y { $roof_y } 以上没有方块，农场至多可增产 { $gain }
hint-heights = { $low } 到 { $high }
hint-wider-roof = 生物群无法从周围露天的各列开始：加宽屋顶至多可增产 { $gain }；参见 { $roof }
hint-under-empty-section = { $floor } 下方的地面正上方是一个没有方块的区段，游戏可能会猜测那里的光照而得出不同的效率：请在其上方 16 层内放任意方块

## What follows "because" in those hints

hint-because-too-far = 它们距玩家超过 128 格；{ $afk } 可以找到更好的位置
hint-because-sky-light = 有天空光照漏入；请封闭墙壁或加宽屋顶
hint-because-light = 那里太亮
hint-because-blocks = 有方块挡住了生物；宽大或高大的生物需要更多空间
hint-because-fluid = 水或熔岩挡住了生物
hint-because-spawn-cost = 生物群系的生成代价过高；请加快处死，或分散刷怪面
hint-because-other-mobs = 有其他生物阻挡；请更快清空刷怪面

## What stops the mobs outside a farm

cure-light = 照亮它们生成的地方
cure-drain = 排干水
cure-cover = 用台阶或地毯覆盖地面
cure-torches-stop-some = { $cure }；火把能阻止一部分，但阻止不了{ $mobs }
cure-torches-stop-none = { $cure }，因为火把阻止不了{ $mobs }

## Why a count from the game does not fit, and how to find out

cause-count-takes-no-time = 统计时长必须大于零
cause-night = 是在夜间统计的
cause-day-and-night = 阳光能照到刷怪面，且统计跨越了昼夜
cause-day = 阳光能照到刷怪面，且是在白天统计的
cause-daylight-check = 正午站到刷怪面上：F3 应显示天空光照为 0。或在夜间重新统计
cause-lifetime = 生物存活 { $ticks } 游戏刻
cause-lifetime-check = 给几只生物从生成到死亡计时，并查看有没有卡住的
cause-held-mobs = 洞穴中或别处的 { $mobs } 只生物占用了上限
cause-held-mobs-check = 农场空着时查看 F3 中 `SC:` 的 M。若飞到高空后数值下降，说明它们在洞穴里；否则是被困在船或陷阱等处
cause-height = 其最低方块位于 Y { $y }
cause-height-check = 在 F3 中查看其 Y，并检查上方有没有挂机台、树或空岛等方块
cause-mob-cap = 服务端的怪物上限为 { $cap }
cause-mob-cap-check = 查看 bukkit.yml 中的 `spawn-limits.monsters`，或询问管理员
cause-spawn-interval = 服务端每 { $ticks } 游戏刻才生成一次怪物
cause-spawn-interval-check = 查看 bukkit.yml 中的 `ticks-per.monster-spawns`，或询问管理员
cause-light = 火把、熔岩或其他光源照到了刷怪面
cause-light-check = 站到每层刷怪面上：F3 应显示方块光照为 0。检查有没有建造时留下的火把
cause-peaceful = 难度为和平
cause-peaceful-check = 在选项中查看，或运行 `/difficulty`
cause-out-of-range = 刷怪面 128 格内没有玩家，或者玩家在 24 格以内
cause-out-of-range-check = 在 F3 中查看你的位置，并与这里的玩家位置对照。高度也算在内
cause-monsters-off = 游戏规则或服务端关闭了怪物生成
cause-monsters-off-check = 看看夜间别处是否有怪物生成，或询问管理员
cause-slow-server = 游戏每秒运行 { $tps } 刻，而不是 20 刻
cause-slow-server-check = 运行 `/tick query` 或 `/tps`；F3 应显示每刻不到 50 毫秒
