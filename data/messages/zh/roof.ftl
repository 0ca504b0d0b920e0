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
