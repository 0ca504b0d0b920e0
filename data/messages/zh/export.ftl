## Errors

export-whole-save = 无法导出整个存档
export-too-wide = 范围太大，无法导出
export-too-wide-fix = 请将边长控制在 400 格以内
export-no-blocks = 场景中没有方块
export-mixed-versions = 其中的箱子或生物分别来自 { $oldest } 和 { $newest }，无法存入同一个文件
export-mixed-versions-fix = 请在新版游戏中加载较旧的部分，再重新保存

## The page

export-headline = 已将 { $blocks } 个方块写入 { $files } 个文件
export-corner = 其最低角应放在 { $corner }。
export-data = 其中含有 { $blocks } 个方块（如箱子、发射器）的数据，以及 { $entities } 个实体。
export-needs-machine = 场景中的定时器、处死区和诱饵不是方块：请自行添加时钟、处死装置和诱饵。
export-table-materials = 材料
export-needs-starting = 场景中拉动拉杆、放入桶等操作不在文件里：粘贴之后，请照场景的做法启动它。

## A shopping list

materials-in-all = 材料共占 { $stacks } 格，可装进 { $boxes } 个潜影盒。
materials-bring = 需要运来：{ $mobs }。
materials-mobs = { $count } 只{ $mobs }
materials-column-boxes = = 潜影盒
materials-column-stacks = + 组
materials-column-single = + 个
materials-column-held = 放入容器
