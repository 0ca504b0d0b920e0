## Files of another kind, edition or age. Each follows the file's name
file-zip = 这是一个压缩包
file-zip-fix = 请先解压，再指定其中的投影或存档
file-other-kind = 从内容看，这不是 Java 版的投影或存档文件
file-other-kind-fix = 请提供 .litematic、.schem、.schematic 或 .nbt 文件，或存档文件夹
file-bedrock = 这是基岩版的文件，基岩版的刷怪规则不同
file-bedrock-fix = 只能模拟 Java 版
file-no-nbt = 这是压缩文件，但其中没有 NBT 数据
file-no-nbt-fix = 请提供投影、存档文件夹或场景
file-no-schematic = 这是 NBT 文件，但不是投影
file-no-schematic-fix = 请提供 Litematica、Sponge、结构方块或 MCEdit 的文件，或存档文件夹
file-empty = 其中没有任何非空的区域
file-empty-fix = 请框选建筑后重新保存
file-old-litematic = 这是 1.12 的 Litematica 投影，其方块名如今指的是别的方块
file-old-litematic-fix = 请用更高版本的 Litematica 加载后重新保存
file-old-structure = 这是 1.13 之前的文件，当时的方块名指的是别的方块
file-old-structure-fix = 请用更高版本的游戏加载后重新保存

## Files past a limit
file-unpacks-too-large = 解压后超过了 { $most } MB 的上限
file-too-many-tags = NBT 标签数超过了 { $most } 个的上限
file-too-many-cells = 加上一个 { $size } 的区域后，超过了 { $cells } 格、{ $regions } 个区域的上限
file-too-large-fix = 请只保存建筑的一部分
file-too-large = 大于 { $most } MB

## Damaged files. A $cause is a library's own English, which other languages leave out
damaged = 文件已损坏：{ $what }
damaged-fix = 请重新保存或下载
damaged-stream = 压缩数据不完整或有误
damaged-shape = 缺少必需的 NBT 标签，或标签的类型不对
damaged-length = 内容不完整，或其中某个长度有误
damaged-list = 某个列表的元素没有类型
damaged-tag = { $tag } 不是 NBT 标签的类型
damaged-depth = NBT 的嵌套超过了 { $most } 层
damaged-longs = 某个数组有 { $longs } 个长整数，而按其尺寸和调色板应有 { $needed } 个
damaged-palette-index = 调色板只有 { $palette } 项，却用到了编号 { $index }
damaged-palette-entry = 调色板中没有编号 { $number }
damaged-no-palette = 缺少调色板或方块数据
damaged-states = 方块状态超过了 65,536 种
damaged-cells = 含有 { $cells } 格的数据，而按其尺寸应有 { $needed } 格
damaged-size = 其尺寸为 { $size }
damaged-triple = 某个尺寸或坐标不是三个数
damaged-block = 位于 { $cell } 的方块超出了尺寸或调色板的范围
damaged-region-outside = 某个区域在世界之外
damaged-section-outside = 某个子区块在世界之外
damaged-cut-off = 文件不完整
damaged-chunk-length = 其记录的长度为 { $length } 字节
damaged-lz4 = 其 LZ4 数据不完整、有误或过大

## Saves that are not read
save-no-world = 这不是存档：既没有 level.dat，也没有区域文件
save-no-world-fix = 请指定存档本身的文件夹，例如 `saves/MyWorld`
save-custom-dimension = 这是数据包添加的维度，其规则未知
save-custom-dimension-fix = 请指定存档本身的文件夹
save-compression = 使用了原版游戏不会写出的压缩方式（类型 { $kind }）
save-compression-fix = 请用标准的区域文件格式保存存档
save-other-format = 其区域文件是 { $format } 格式，无法读取
save-convert-linear = 请把存档的副本转换为 Anvil（.mca）格式，例如使用 `LinearRegionFileFormatTools`
save-convert-mcr = 请用 1.13.2 或更高版本打开存档的副本，游戏会把它转换为 Anvil（.mca）格式

## What has turned spawning off in a save
save-off-by-property = server.properties 中的 `spawn-monsters`
save-off-by-rule = 游戏规则 `{ $rule }`

## Why a save is taken for a kind of server's
save-server-by-file = 其文件夹中有 { $file }
save-server-by-paper = 存档中有 Paper 特有的文件
save-server-by-default = 存档中没有其他服务端的迹象
save-server-by-level = level.dat 记录了存档由它保存

## A server's settings
save-bad-property = 无法读取这一行
save-bad-property-fix = 请写成 `键=值`，反斜杠要写成 `\\`
save-bad-yaml = 这不是有效的 YAML
save-bad-yaml-fix = 请修正它，否则服务端也无法读取；缩进只能用空格，不能用制表符

## Schematics and functions that we write
file-needs-block = 投影至少要有一个方块
file-schematic-failed = 无法生成投影：{ $cause }
file-function-failed = 无法生成函数：{ $cause }
file-bad-block-name = 位于 { $cell } 的方块，其名称无法写进命令
file-too-large-for-schem = 建筑的范围太大，无法存为 .schem
file-use-litematic = 请改存为 .litematic
file-function-part = 第 { $part } 部分，共 { $parts } 部分。请在{ $dimension }的 { $near } 附近运行，并确保从 { $from } 到 { $to } 的区块都已加载。
file-function-coordinates = 坐标是世界中的绝对坐标，与你站的位置无关。
