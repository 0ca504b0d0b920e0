## How far a rule set can be trusted
rules-measured = 已与游戏中的实测数据核对
rules-only-read = 仅读自游戏代码，未经实测

## How a release differs from the rule set that stands in for it, by the rows of stand-ins.tsv
rules-differ-none = 没有已知的差异
rules-differ-old_nether = 该版本的下界只有一种生物群系，没有猪灵、疣猪兽和生成势，且 1.15 之前生物群系的边界是直的
rules-differ-new_blocks = 除新方块外没有已知的差异：世界仍从 Y 0 开始，方块光照不超过 7 即可刷怪
