## Errors

roof-too-wide = 屋顶最多延伸 { $most } 格
roof-no-floor = 范围内没有刷怪面，无法围绕它加屋顶
roof-no-floor-fix = 用 { $simulate } 查看原因，或指定 { $y } 和 { $around }
roof-past-world-edge = 坐标须在 ±{ $edge } 以内
roof-around-too-much = 屋顶要围绕的范围边长超过 { $most } 格
roof-around-too-much-fix = 用 { $around } 指定单个农场的矩形范围

## Shapes

roof-shape-even-rim = 围绕刷怪面的等宽屋檐
roof-shape-cut-rim = 切角的屋檐
roof-shape-by-packs = 生物群最容易到达刷怪面的各列
roof-shape-diamond = 菱形
roof-shape-disc = 圆形
roof-shape-square = 方形
roof-shape-skirt = 方形屋檐

## Both pages

roof-no-help = 加屋顶没有帮助：农场按现状产出 { $rate } { $unit }，加了也不会更多
roof-which = 屋顶：{ $y } { $block } { $around }
roof-in-words = 屋顶由{ $block }建成，位于 Y { $y }。
roof-subtitle = { $name } · Minecraft { $release } · { $block }，位于 Y { $y }
roof-files-at-farm = roof.mcfunction 和 roof.litematic 含有 { $blocks } 个方块；请将投影放在农场自身的原点
roof-files-at-zero = roof.mcfunction 和 roof.litematic 含有 { $blocks } 个方块；请将投影放在 0 0 0

## The rate by width

roof-nothing-spawns = 无论屋顶多宽都不刷怪：{ $simulate } 会说明原因
roof-good-widths = 宽度 { $width_95 }（{ $blocks_95 } 个方块）可达最佳效率的 95%，宽度 { $width_99 }（{ $blocks_99 } 个方块）可达 99%
roof-best = 最佳为 { $rate } { $unit }。
roof-best-with-gain = 最佳为 { $rate } { $unit }，是不延伸时的 { $gain } 倍。
roof-reach = 生物群最远游走 { $reach } 格，距刷怪面更远的屋顶没有收益。
roof-interpolated = 最窄和最宽的屋顶经过完整模拟；中间的按比例换算。
roof-table-widths = 各宽度
roof-column-width = 宽度
roof-column-of-best = 占最佳
roof-picture-widths = 延伸屋顶的收益
roof-plot-rates = 模拟并平滑；色带为两个标准误
roof-axis-width = 延伸宽度（格）
roof-label-good-width = { $share }：{ $blocks } 个方块
roof-plot-reach = 精确值：收益止于 { $reach } 格
roof-axis-further = 游走更远的尝试占比
roof-axis-distance = 沿 X 或 Z 距起点的格数
roof-label-reach = { $reach } 格处为 0

## The best roof for a number of blocks

roof-best-shape = { $blocks } 个屋顶方块的最佳摆法是{ $shape }，可得 { $rate } { $unit }
roof-against-skirt = 按现状，农场的产出为 { $before } { $unit }。加上 { $blocks } 个方块的方形屋檐后为 { $rate } { $unit }。
roof-blocks-left = 其余 { $blocks } 个方块没有收益。
roof-table-spent = 各方块用量下的产出（{ $unit }）
roof-series-best = 最佳形状
roof-series-skirt = 方形屋檐
roof-table-raising = 因抬高所在列而降低效率的方块，影响大的在前（共 { $blocks } 个）
roof-column-lost = 每小时少刷的生物
roof-map = 各列屋顶方块的价值
roof-map-unit = 每小时多刷的生物
roof-map-placed = 已放置
roof-map-raised = 被上方方块抬高
roof-picture-spent = 效率与方块用量
roof-axis-blocks = 屋顶方块数
