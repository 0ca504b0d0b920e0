## How far a rule set can be trusted
rules-measured = 已与游戏中的实测数据核对
rules-only-read = 仅读自游戏代码，未经实测

## How a release differs from the rule set that stands in for it, by the rows of stand-ins.tsv
rules-differ-none = 没有已知的差异
rules-differ-old_nether = 该版本的下界只有一种生物群系，没有猪灵、疣猪兽和生成势，且 1.15 之前生物群系的边界是直的
rules-differ-new_blocks = 除新方块外没有已知的差异：世界仍从 Y 0 开始，方块光照不超过 7 即可刷怪

## Releases that have no rule set
rules-none = 没有适用于 Minecraft { $release } 的规则集
rules-none-fix = 请指定 1.13 或更高的正式版；现有的规则集是 { $all }

## Blocks
game-no-state = `{ $text }` 不是方块状态
game-no-state-fix = 请写成 `名称[属性=值,属性=值]`
game-property-twice = 属性 `{ $property }` 写了两次
game-property-twice-fix = 请只保留一个
game-no-properties = 该方块没有任何属性
game-later-block = { $version } 中还没有方块“{ $block }”
game-later-block-fix = 请改用该版本的方块，或指定更高的版本

## A biome or structure of another dimension
game-elsewhere-biome = { $dimension }没有生物群系“{ $name }”
game-elsewhere-structure = { $dimension }没有结构“{ $name }”
game-elsewhere-fix-biome = 请把维度设为{ $home }，或另选一个生物群系
game-elsewhere-fix-structure = 请把维度设为{ $home }，或另选一个结构

## What a mob needs in order to spawn, besides the right light
game-asks-open-sky = 露天
game-asks-chance = 通过 { $times }/{ $in_every } 的概率判定
game-asks-special-floor = 特定的地面方块
game-asks-other-floor = 别种地面方块
game-asks-sea-level = 不低于海平面
game-asks-drowned = 在河流或深水中通过概率判定
game-asks-guardian = 上方有遮挡或通过概率判定
game-asks-slime = 在史莱姆区块或沼泽中通过概率判定
