## 生物来源

source-table = 按来源
source-column = 来源
source-name-natural = 自然生成
source-name-spawner = 刷怪笼
source-name-portal = 传送门
source-name-villagers = 村民
source-why-alone = 只计它自己的生物，不计屋顶上零散生成的
source-why-any-height = 它在任何高度的效率都相同
source-why-random-ticks = 它的传送门按游戏规则的默认速度生成僵尸猪灵
source-player-on-top = 站在顶上，因为没有找到处死点旁的位置
source-ignores-the-cap = 无论生物上限是否已满，它都会产生生物。
source-portals-elsewhere = 传送门只在主世界生成僵尸猪灵
source-no-portals = 玩家 128 格以内且在模拟距离内没有点燃的传送门
source-needs-spawn-pass = { $asked } 针对的是自然生成，而这里已将其关闭（生物另有来源的农场即是如此）
source-portals-need-spawn-pass-fix = 传送门不需要遮光、刷怪面或黑暗，{ $simulate } 会显示其生物的去向；要看自然生成，请加上 { $on }

## 投影中的刷铁机

village-why-played = 它的村民会睡觉、恐慌并生成铁傀儡；假设村民和惊吓用的怪物都不会死亡
village-moved-in = 文件中缺少 { $mobs }，因此放在建造者会放的位置，如 { $first }

## 不生成铁傀儡的村民

village-too-old = 1.14 之前铁傀儡按村庄的门生成，这未被模拟
village-not-played = 铁傀儡只由村民生成，要模拟村民请加上 { $on }
village-needs-lives = 只有使用 { $lives } 时才模拟村民
village-not-simulated = 它的村民在模拟距离之外；请用 { $player } 站得更近
village-no-villagers = 它没有村民，也没有能让村民站在旁边的床；请用 { $lures } 添加
village-needs-spawn-pass-fix = { $simulate } 会显示铁傀儡可能生成的位置和各单元变慢的原因，玩家站在附近任何位置都可以；要看自然生成，请加上 { $on }

## 单元受什么限制

village-at-best = 一个村民单元每小时最多生成 { $most } 只铁傀儡，它有 { $cells } 个单元。
village-loses = 其中损失了 { $share }，因为{ $why }。
village-no-beds = { $at } 处有村民没有床，而没睡过觉的村民不会生成铁傀儡：请给每个村民一张床
village-never-calm = { $at } 处的村民一直能看到怪物，因此无法睡觉：请不时把它遮挡 2 秒
village-no-night = 时间静止时 { $at } 处的村民无法睡觉：请用 { $time } 让昼夜交替
village-no-threat = 没有东西惊吓它的村民，也没有找到关僵尸的位置或载具：请用 { $lures } 添加
village-cause-few_villagers = { $at } 处彼此相距 10 格以内的村民不足 3 个：请增加村民
village-cause-no_sleep = { $at } 处的村民无法睡觉：每个村民夜里都要有不恐慌的时候，并能走到自己床头 2 格以内
village-cause-no_panic = { $at } 处的村民经常看不到怪物：请让它露出更久，中间不隔玻璃，且在 8 格以内（掠夺者为 15 格）
village-cause-no_place = { $at } 处的村民找不到生成铁傀儡的位置：请在水平 8 格、上下 6 格内提供更多地板
village-cause-slow_kill = 村民（如 { $at } 处的）隔着墙也能感知到还活着的上一只铁傀儡：请更快把它送到 16 格以外或处死
village-cause-in_a_wall = { $at } 处村民生成的铁傀儡有一部分在墙里并被卡住：请把靠墙的地板换成玻璃
village-cause-stray_golem = { $at } 处村民生成的铁傀儡一直活在他们 16 格以内：请遮盖陷阱外的每一格，并确认陷阱能处死它
village-cause-neighbours = 村民（如 { $at } 处的）能感知到相邻单元的铁傀儡：请让每个单元的铁傀儡与其他单元的村民保持 16 格以上
village-short-rest = 基本没有
village-short-few_villagers = 村民太少
village-short-no_sleep = 无法睡觉
village-short-no_panic = 看不到怪物
village-short-no_place = 没有生成位置
village-short-slow_kill = 上一只铁傀儡
village-short-in_a_wall = 铁傀儡卡在墙里
village-short-stray_golem = 走失的铁傀儡
village-short-neighbours = 相邻单元的铁傀儡
village-held-back = { $why }，占 { $share } 的时间
village-table = 按单元
village-column-cell = 位置
village-column-villagers = 村民
village-column-golems = 每小时铁傀儡
village-column-panic = 恐慌（%）
village-column-asleep = 睡觉（%）
village-column-held-back = 受限于

## 铁傀儡的生成位置

village-places = 铁傀儡可以生成在 { $places } 格，都不在陷阱之外。
village-places-in-walls = 铁傀儡可以生成在 { $places } 格。都不在陷阱之外，但其中 { $in_walls } 格会把它卡在墙里；图中已标出。
village-places-stray = 铁傀儡可以生成在 { $places } 格，其中 { $stray } 格在陷阱之外，如 { $first }；图中已标出。
village-map-stray = 陷阱之外
village-map-in-walls = 卡在墙里

## 结果的依据

village-counted = 刷铁机已在此版本中实测，结果相符。
village-only-read = 刷铁机只在 1.21 中实测过。此版本的铁傀儡规则读自它或相近版本的代码。
village-taken-to-work = 此版本中村民还必须有职业并且工作过，这里假设每个村民都满足。
village-by-gossip = 它的铁傀儡有 { $share } 来自村民闲聊。村民多久聊一次只是估计，因此这部分并不精确。
