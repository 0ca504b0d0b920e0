## Errors

why-past-world-edge = 坐标须在 ±{ $edge } 以内

## What keeps every attempt from getting to the cell

why-no-pass = 生成周期不运行：怪物生成已关闭、难度为和平，或存放的生物占满了生物上限
why-no-turn = 生物群够得着这里的区块都不参与生成：离玩家太远
why-no-origin = 没有生物群能从这个高度开始：周围各列更低，或在这个高度是实心的
