## Errors

why-past-world-edge = 坐标须在 ±{ $edge } 以内

## What keeps every attempt from getting to the cell

why-no-pass = 生成周期不运行：怪物生成已关闭、难度为和平，或存放的生物占满了生物上限
why-no-turn = 生物群够得着这里的区块都不参与生成：离玩家太远
why-no-origin = 没有生物群能从这个高度开始：周围各列更低，或在这个高度是实心的

## The page

why-nothing-spawns = { $cell } 处无法刷怪：{ $reason }
why-either = { $first }，或{ $second }
why-unreachable = 生物在 { $cell } 处能通过检查，但{ $reason }
why-spawn-at-times = { $cell } 处有 { $share } 的时间无水且无阻挡，此时可以生成：{ $mobs }
why-spawn = { $cell } 处可以生成：{ $mobs }
why-blocks = 方块：下方为{ $below }，脚部为{ $feet }，头部为{ $head }
why-light = 光照：天空 { $sky }，方块 { $block }，此时的光照等级为 { $level }
why-light-at-midnight = 光照：天空 { $sky }，方块 { $block }，午夜的光照等级为 { $level }；这里的概率均按午夜计算
why-biome = 生物群系：{ $biome }
why-biome-with-other-mobs = 生物群系：{ $biome }，但生成的是{ $list }的生物
why-column-and-player = 该列的最高起点为 Y { $y }；距玩家 { $distance } 格

## Its table

why-table = 附近没有其他生物时，在此处的一次尝试（精确值）
why-column-packs = 占生物群
why-column-passes = 通过率
why-column-checks = 检查
why-passes-all = 通过全部检查
why-fails = 未通过：{ $reason }
why-loses = 损失 { $share }：{ $reason }
why-needs = 需要{ $needs }
why-next-check = { $first }；{ $second }
