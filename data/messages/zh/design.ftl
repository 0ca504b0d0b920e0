## Errors

design-write-want = 请写出一种物品和数量，例如 `gunpowder=10000`
unknown-design-item = 没有哪种设计产出 `{ $name }`
design-item-fix = 请从这些物品中选择：{ $all }
design-gold-fix = 刷金塔掉落的是金粒，九个合成一个金锭：请改用 `gold_nugget`
design-own-key = `{ $key }` 由设计自行决定
design-own-key-fix = 请去掉它。可用 { $highest } 和 { $lowest } 限定建造高度
design-not-a-hut = 只有女巫塔可以指定结构：一座 7×9、高 7 格的沼泽小屋
design-not-a-hut-fix = 请给出它的范围，例如 { $example }
design-too-old = 我们的{ $items }农场需要 { $since } 或更高版本
design-other-family = 可产出{ $items }的农场类型有：{ $all }
design-heights-crossed = 最低高度 { $lowest } 高于最高高度 { $highest }

## A design, in a few words

design-family-creeper = { $towers } 座 { $floors } 层的苦力怕塔{ $pillars ->
        [0] {""}
       *[other] （带防蜘蛛立柱）
    }
design-family-general = { $towers } 座 { $floors } 层的通用刷怪塔
design-family-slime = { $floors } 层的史莱姆农场
design-family-gold = { $floors } 层、宽 { $width } 格的刷金塔
design-family-witch = { $floors } 层的女巫塔
design-family-enderman = 宽 { $width } 格的末影人农场（{ $by_sword ->
        [0] 摔落处死
       *[other] 用剑处死
    }）
design-family-iron = { $cells } 个单元的刷铁机

## How to build it

design-step-paste = 把最低角放在 { $corner }。X 和 Z 可按整区块平移。
design-step-paste-hut = 把最低角放在 { $corner }，使圆石刷怪层正好占满小屋的范围。若要按你自己的小屋设计，请给出 { $structure }。
design-place-creeper = 请建在海上，或照亮挂机亭 128 格内的地面和洞穴。最后再往发射器里放水桶。
design-place-general = { design-place-creeper }
design-place-slime = 刷怪层须正好占满一个史莱姆区块，上方不能有地层。请照亮挂机亭 128 格内的地面和洞穴。
design-place-gold = 请建在下界荒地上方的下界顶层。
design-place-witch = 拆掉小屋，并给坑砌墙挡住沼泽的水。请照亮挂机亭 128 格内的地面和洞穴。最后再往发射器里放水桶。
design-place-enderman = 请建在末地，距任何陆地 128 格以上，附近不要留下可供末影人传送的桥。末影螨须由末影珍珠生成，并为它命名。
design-place-iron = 附近不要有其他床和村民。请给每只僵尸命名。村民睡过觉之后才会生成第一只铁傀儡。
design-step-lever = 拉动 { $at } 处的拉杆。
design-step-stand = 站在 { $feet }。
design-step-swing = 站在 { $feet }，用带横扫之刃 III、经验修补和 { $looting } 级抢夺的钻石剑，每 13 游戏刻朝窗口挥一次。这会消耗饥饿值：请持续进食，或使用生命恢复信标。

## What stops a higher rate

design-limit-budget = 所需方块会超出 { $budget } 允许的方块数
design-limit-digging = 它需要挖坑，而 { $no_digging } 不允许
design-limit-heights = 能达到该产量的农场放不进 Y { $lowest } 到 Y { $highest } 之间
design-limit-lowest = 它不能建在 Y { $lowest } 以下
design-limit-cap = 生物上限已满，再加刷怪层也不会增产。另建一座农场并由另一名玩家挂机，才有新的上限
design-limit-hoppers = 它的漏斗线已经运不了更多物品
design-limit-returns = 这类农场再加大也几乎不会增产
design-gives-nothing = 在这样的世界里，没有哪种设计有产出
design-largest-creeper = 再高的塔就超出玩家 128 格的范围了
design-largest-general = { design-largest-creeper }
design-largest-slime = 一个史莱姆区块已放不下更多刷怪层
design-largest-gold = { design-largest-enderman }
design-largest-witch = 一座沼泽小屋只放得下三层
design-largest-enderman = 这已是我们最宽的刷怪平台
design-largest-iron = 单元再多，就无法都处在一名玩家的加载范围内

## The page

design-headline = { $what }可达 { $rate } { $unit }：{ $work }
design-short = 没有设计能达到 { $want }。最好的是{ $what }，产出 { $rate } { $unit }：{ $work }
design-stopped = 尚未找到达到 { $want } 的设计就已停止。目前最好的是{ $what }，产出 { $rate } { $unit }：{ $work }
design-stopped-at-once = 尚未尝试任何设计就已停止
design-none = 没有设计能达到 { $want } { $unit }
design-blocks = { $blocks } 个方块，无需挖掘
design-blocks-and-pit = { $blocks } 个方块，需挖掘 { $dig } 格
design-what-stops = 瓶颈：{ $reason }。
design-table-designs = 设计方案（工作量从少到多）
design-column-farm = 农场
design-column-hours = 装满箱子的小时数
design-table-steps = 如何建造 { $file }
design-column-step = 步骤
design-table-materials = { $file } 的材料
design-rate-is-fresh = 每项产量都是进入箱子的数量，由重新运行文件得出
design-rate-it-again = 每项产量都是进入箱子的数量，由重新运行文件得出：`{ $command }`
design-tried = 共尝试了 { $tried } 种农场
design-picture = 工作量与{ $items }产量
design-picture-key = 曲线是尝试过的最佳农场，数字是各设计方案
design-axis-work = 放置和挖掘的方块数
design-label-ordered = 目标
