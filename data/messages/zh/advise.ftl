## A change, in full

advise-stand = 站在 { $feet }
advise-lower = 整体降低 { $down } 格建造，最低的方块位于 Y { $deepest }
advise-lower-in-pit = 整体降低 { $down } 格建造，最低的方块位于 Y { $deepest }，需挖出 { $dig } 个方块的露天坑
advise-chunk-borders = 以 X { $x } Z { $z } 为中心建造，改变跨越的区块边界
advise-widen-roof = 将 Y { $y } 的屋顶加宽到刷怪面外 { $width } 格
advise-clear-overhead = 拆除农场上方从 { $min } 到 { $max } 的 { $blocks } 个方块
advise-lamps = 拆除照到刷怪面的 { $lamps } 个光源，例如 { $first } 处的那个
advise-sky-leak = 堵住漏进天空光照的 { $cells } 格，例如 { $first }
advise-slab-outside = 在农场外的 { $cells } 格地面铺上台阶，例如 { $first }
advise-slab-other-mobs = 在只刷其他生物的 { $cells } 格地面铺上台阶，例如 { $first }
advise-slab-in-the-open = 在露天的 { $cells } 格地面铺上台阶，例如 { $first }
advise-spiders = 每隔两行、每隔两格铺一块地毯，防止蜘蛛生成
advise-add-floor = 在顶部加一层，屋顶随之升高
advise-remove-floor = 去掉一层，屋顶随之降低
advise-clock = 每 { $period } 游戏刻放水 { $wet } 游戏刻
advise-clock-items = 把 { $at } 处的漏斗钟（共 { $clocks } 个）里的物品从 { $before } 个改为 { $items } 个
advise-clock-repeaters = 把从 { $first } 到 { $last } 沿线的 { $repeaters } 个中继器调到 { $delay } 挡
advise-cover-stray = 别让铁傀儡生成在陷阱外的 { $cells } 格（如 { $first }）：在那里放下半砖，有水处则把地板换成玻璃
advise-glass-by-walls = 把靠墙的地板换成玻璃，使铁傀儡不再生成在墙里：共 { $cells } 格，如 { $first }
advise-cells-apart = 把 { $cells } 个单元拉开重建，使任何铁傀儡都不会进入其他单元村民的 { $blocks } 格范围
advise-golem-drop = 将 Y { $y } 及以上整体抬高，让铁傀儡多下落 { $blocks } 格，脱离村民的感知范围
advise-longer-drop = 将 Y { $y } 及以上整体抬高，使落差增加 { $blocks } 格

## A kind of change, in two or three words

advise-short-lower = 降低高度
advise-short-chunk-borders = 跨区块边界
advise-short-stand = 更换挂机点
advise-short-roof = 加宽屋顶
advise-short-overhead = 清空上方
advise-short-lamps = 移除光源
advise-short-sky-leak = 堵住漏光
advise-short-cover = 覆盖地面
advise-short-spiders = 防止蜘蛛
advise-short-add-floor = 增加一层
advise-short-remove-floor = 减少一层
advise-short-clock = 调整时钟
advise-short-walls = 靠墙换玻璃
advise-short-cells-apart = 拉开单元
advise-short-drop = 加高落差

## The page

advise-headline = 最佳改动可达 { $rate } { $unit }：{ $change }
advise-nothing-helps = 尝试过的改动都没有帮助
advise-now = 按现状，农场的产出为 { $rate } { $unit }。
advise-gives-nothing = 它目前没有产出；{ $simulate } 会说明原因。
advise-cap-full = 生物上限在 { $share } 的游戏刻里是满的，只有加快处死才能提高效率。
advise-one-is-enough = 做了第一项改动之后，其余改动都没有明显收益。
advise-together = 单项改动的收益不能相加。按组合方案做完 { $steps } 步，可达 { $rate } { $unit }。
advise-idea = 如果能{ $change }，产出可达 { $rate } { $unit }，但现有部件做不到。{ $design } 设计的农场可以做到
advise-saved = 每项改动都存为场景、完整投影和差异投影；差异投影中的红色玻璃表示要拆除的方块
advise-no-clear-gain = 常见改动的收益都没有超出误差。

## Its tables and its picture

advise-table-helps = 改进建议
advise-table-plan = 组合方案（每一步都在前面的基础上）
advise-column-dig = 其中挖掘
advise-the-plan = 组合方案
advise-table-no-help = 已尝试，但没有明显收益
advise-column-change = 改动
advise-column-gain = 收益
advise-picture = 各项改动的产出
advise-as-it-stands = 现状
