## Errors

afk-no-blocks = 场景中没有方块，无从选择挂机点

## The page

afk-headline = 站在 { $spot } 可得 { $rate } { $unit }
afk-nothing-spawns = 无论玩家站在哪里都不刷怪：{ $simulate } 会说明原因。
afk-now = 玩家现在位于 { $spot }，产出为 { $rate } { $unit }。
afk-already-best = 这就是玩家现在的位置：没有明显更好的挂机点。
afk-fresh-run = 该效率来自在此位置重新进行的一次模拟，未添加落脚方块。
afk-no-clear-gain = 那次模拟没有明显收益，留在原地即可。
afk-table-tried = 搜索中模拟过的挂机点

## Its picture

afk-picture = 不同挂机点的效率
afk-picture-subtitle = { $name } · 根据一次模拟中各处的生成量预测 · 红点为选中的挂机点，白点为尝试过的
afk-from-above = 俯视，各处取最佳 Y
afk-from-south = 从南面看，各处取最佳 Z
