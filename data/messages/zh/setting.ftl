## The kinds of build, by the column `called` of data/setting/kinds.tsv

setting-kind-general = 通用刷怪塔
setting-kind-creeper = 苦力怕农场
setting-kind-slime = 史莱姆农场
setting-kind-swamp_slime = 沼泽史莱姆农场
setting-kind-witch = 女巫农场
setting-kind-pillager = 掠夺者农场
setting-kind-guardian = 守卫者农场
setting-kind-drowned = 溺尸农场
setting-kind-enderman = 末影人农场
setting-kind-gold = 刷金塔
setting-kind-hoglin = 疣猪兽农场
setting-kind-magma_cube = 岩浆怪农场
setting-kind-ghast = 恶魂农场
setting-kind-wither_skeleton = 凋灵骷髅农场
setting-kind-blaze = 烈焰人农场
setting-kind-house = 建筑
setting-kind-sorter = 分类机或仓库
setting-kind-machine = 机器或其他类型的农场
setting-kind-iron_farm = 刷铁机
setting-kind-raid_farm = 袭击塔
setting-kind-portal_farm = 传送门刷金塔
setting-kind-shulker_farm = 潜影贝农场
setting-kind-potion_farm = 药水刷怪农场
setting-kind-spawner_trap = 刷怪笼陷阱
setting-farm-for = { $mobs }农场

## The clues, by the column `says` of data/setting/clues.tsv

setting-clue-name = 名称中有“{ $words }”
setting-clue-loot = { $place }有 { $count } 个{ $things }
setting-clue-saved_mobs = 文件中存有 { $count } 只{ $things }
setting-clue-saved_slimes = 保存的生物中混有史莱姆
setting-clue-endermite = 有一只末影螨作诱饵
setting-clue-cats = 有 { $count } 只{ $things }用来驱赶苦力怕
setting-clue-bait = 有 { $count } 个{ $things }作诱饵
setting-clue-frogs = 有 { $count } 只{ $things }用来吃小型岩浆怪
setting-clue-axolotls = 有 { $count } 只{ $things }用来击杀水生生物
setting-clue-villagers = 有 { $count } 个{ $things }，还有床
setting-clue-beds_and_lava = 有床，还有流向熔岩的水
setting-clue-no_beds = 没有床
setting-clue-spawners = 里面有 { $count } 个{ $things }
setting-clue-spawner_room = 刷怪笼周围的地面很少
setting-clue-scared_villagers = 村民旁关着一只怪物
setting-clue-potions = 发射器里有 { $count } 个{ $things }
setting-clue-brewery = 它为发射器酿造药水
setting-clue-many_portals = 有 { $count } 格{ $things }，远多于刷怪面
setting-clue-few_portals = 传送门很少
setting-clue-portals_on_floors = { $share } 的刷怪面上有传送门
setting-clue-lit_portals = 传送门之间有 { $count } 个{ $things }，只有主世界才需要这样照明
setting-clue-timber = { $share } 的方块是楼梯、木料和窗户
setting-clue-furniture = 有门窗或家具，没有红石机械
setting-clue-stairs = { $share } 的方块是楼梯，还有门窗或家具
setting-clue-storage = { $share } 的方块是漏斗、箱子和比较器
setting-clue-redstone = { $share } 的方块是红石元件和活塞
setting-clue-crops = { $share } 的方块是作物或熔炉
setting-clue-little_floor = 相对其体积，地面很少
setting-clue-no_floor = 几乎没有地面
setting-clue-water = 有 { $count } 格{ $things }，而下界放不了水
setting-clue-deep_water = 有 { $count } 格深水
setting-clue-little_water = 深水很少
setting-clue-monument = 水体的轮廓与海底神殿吻合
setting-clue-blocks = 有 { $count } 格{ $things }
setting-clue-magma_floors = { $share } 的刷怪面是岩浆块，上面只生成免疫火焰的生物
setting-clue-brick_floors = { $share } 的刷怪面是下界砖块
setting-clue-floor_block = { $share } 的刷怪面是{ $block }
setting-clue-scaffolding_floors = { $share } 的刷怪面是脚手架
setting-clue-roses_on_floors = { $share } 的刷怪面上种有凋灵玫瑰，那里只生成凋灵骷髅
setting-clue-killer_blocks = 有 { $count } 个{ $things }用来处死生物
setting-clue-mushrooms = 有 { $count } 个{ $things }，其微光下只生成沼泽史莱姆
setting-clue-hoglin_repellents = 有 { $count } 个{ $things }用来驱赶疣猪兽
setting-clue-lava_killer = 漏斗上方有熔岩，处死时可烤熟掉落物
setting-clue-fire_killer = 照亮的刷怪面下方有岩浆块或营火
setting-clue-tripwire = 刷怪面上方有绊线
setting-clue-dispensers = 有冲刷刷怪面的发射器
setting-clue-bedrock = 下方有一层平整的基岩
setting-clue-dug_out = 刷怪面是在岩石中挖出的，且有照明
setting-clue-dark = { $share } 的刷怪面白天也是暗的
setting-clue-partly_dark = 屋顶使 { $share } 的刷怪面白天也是暗的
setting-clue-daylight = 刷怪面没有遮挡阳光
setting-clue-lit = { $share } 的刷怪面有光照，多数生物无法生成
setting-clue-unlit = 刷怪面没有照明
setting-clue-torches = { $share } 的刷怪面上有火把，亮得连猪灵也无法生成
setting-clue-open_platform = 有一片没有屋顶的大平台
setting-clue-low_ceiling = { $share } 的刷怪面上方太矮，容不下僵尸
setting-clue-room_for_zombies = 空间容得下僵尸
setting-clue-no_room_for_spiders = { $share } 的刷怪面容不下蜘蛛
setting-clue-room_for_piglins = 空间容得下猪灵，但容不下更高的生物
setting-clue-room_for_slimes = 空间容得下大型史莱姆，但容不下恶魂
setting-clue-room_for_ghasts = { $share } 的刷怪面上方容得下恶魂
setting-clue-hut = { $share } 的刷怪面能放进沼泽小屋的范围
setting-clue-larger_than_hut = 刷怪面远大于一座沼泽小屋
setting-clue-whole_chunks = 刷怪面的轮廓正好是整区块
setting-clue-across_chunks = 刷怪面未按区块排布
setting-clue-too_bright = 太亮，沼泽史莱姆无法生成
setting-clue-enderman_drop = 落差 { $count } 格，足以把末影人摔死或摔到残血
setting-clue-room_for_endermen = 空间容得下末影人，且没有冲水装置
setting-clue-bait_minecart = 露天平台上方有放诱饵的矿车
setting-clue-perch = 刷怪面上方 { $count } 格处有挂机台
setting-clue-stacked_floors = 有 { $count } 层刷怪面上下堆叠
setting-loot-stored = 箱子里
setting-loot-loose = 物品展示框、矿车里或地上

## Why it is taken for that kind, in that dimension and biome

setting-two-reasons = { $first }；{ $second }
setting-no-clues = 没有线索指向其他种类的农场
setting-floors-would-do = 该生物也能在这些刷怪面上生成
setting-dimension-implied = 你给出的生物群系或结构位于该维度
setting-dimension-by-clue = 它是{ $kind }：{ $clue }
setting-dimension-by-kind = 它是{ $kind }
setting-biome-of-dimension = 该维度最常用的生物群系
setting-biome-saved = 文件中有记录
setting-biome-of-structure = 其结构常见于该生物群系
setting-biome-swamp = 线索指向沼泽，那里还会生成史莱姆
setting-biome-of-kind = { $kind }通常建在这里
setting-biome-of-mob = { $mobs }在这里最常见
setting-water-was-out = 保存时有 { $dispensers } 个发射器正放着水

## Its structure, by data/setting/structures.tsv, and its chunks

setting-box-swamp_hut = 沼泽小屋 7 × 7 × 9 的范围
setting-box-monument = 海底神殿 58 × 23 × 58 的范围
setting-box-pillager_outpost = 掠夺者前哨站 72 格宽的范围
setting-box-fortress = 下界要塞的范围
setting-structure-fitted = { $structure }，覆盖了 { $share } 的刷怪面
setting-slime-chunks = 刷怪面占满了 { $chunks } 个区块；也可以用 { $seed } 给出种子
setting-under-nether-roof = 它位于下界顶层之下，每一列的高度都算到顶层基岩
setting-cut-out-of-ground = 它是从地下截取出来的，会发生泄漏，因此把最低的 { $layers } 层围了起来

## Where it stands

setting-at-saved = 保存时所在的位置
setting-at-frames = 物品展示框记录了保存时的位置
setting-at-highest = 放在世界容得下的最高处
setting-at-nether-bedrock = 其中的基岩层就是下界顶层
setting-at-bedrock = 其中的基岩就是世界底部
setting-at-sea-level = 与多数农场一样略高于海平面；建得越低越快
setting-at-void = 这类农场建在虚空上方，越低越好
setting-at-nether-roof = 建在下界顶层之上，那里别处不会刷怪
setting-at-deepslate = 其中的深板岩向上过渡为石头，与 Y 0 以上的地层一致
setting-at-slime-depth = 一直挖到基岩，因为史莱姆只在 Y 39 及以下生成
setting-at-swamp-height = 沼泽史莱姆只在 Y 51 到 69 生成
setting-at-structure-height = 放在其结构通常生成的高度
setting-at-given-structure = 使刷怪面落在你给出的结构内
setting-at-lined-up = { $height }；刷怪面已与区块对齐
setting-at-slime-chunks = { $place }，并已移到你的种子的史莱姆区块上
setting-sign-says = 告示牌上写着“{ $text }”

## Where its player stands

setting-player = { $place }；{ $share } 的刷怪面在刷怪范围内
setting-player-at-kill = 站在处死点旁
setting-player-amid-pit = 坑中央的方块上，被激怒的生物会掉进坑里
setting-player-at-hole = 站在漏斗上方的处死坑旁
setting-player-on-ladder = 站在梯子顶端
setting-player-on-scaffolding = 站在脚手架顶端
setting-player-on-platform = 站在高处的挂机平台上
setting-player-picked = 建筑中没有挂机点，因此选了一个较好的位置
setting-player-away-from-strays = 建筑中没有挂机点，因此选了一个能让走散的生物自然消失的位置

## Its flushing

setting-dispensers = { $count } 个发射器
setting-trapdoors = { $count } 个活板门
setting-flush = { $gates }按你给出的节奏冲刷刷怪面
setting-flush-in-turns = { $gates }按你给出的节奏分 2 批轮流冲刷刷怪面
setting-wet-ticks = 每 { $period } 游戏刻中 { $wet } 刻有水
setting-nothing-flushes = 没有找到能冲刷刷怪面的发射器或活板门
setting-nothing-flushes-fix = 请用 { $timers } 说明水放在哪里

## How it is switched on

setting-machine-runs = 它带有红石机器，按游戏中的方式运行
setting-was-switched-off = 保存时处于关闭状态，扳动这 { $count } 个拉杆后即可工作
setting-dispensers-were-empty = 它们朝向刷怪面，但保存时是空的，因此各放入一个桶
setting-clock-was-empty = { $at } 处的漏斗时钟保存时是空的，无从得知原有多少物品
setting-ticks-were-lost = 有 { $count } 个元件（如 { $at } 处）保存时正在变化，已补上丢失的计划刻
setting-observers-were-dead = 两个侦测器组成的时钟已停止，需重新放置其中一个
setting-observers-placed = { $count } 个侦测器，第一个在 { $at }

## Its bait

setting-bait-count = { $count } 个{ $bait }
setting-bait-saved = 文件中有 { $bait }
setting-bait-for-seats = 刷怪面旁的空载具是留给 { $bait }的
setting-bait-is-player = 没有海龟蛋，因此以玩家为诱饵
setting-bait-lives = 它们按保存时的状态移动、攻击和受击
setting-provoke = 每隔 { $seconds } 秒，若追你的僵尸猪灵不足四分之一，你就打一下最近的未激怒的那只

## Its kill

setting-lives-simulated = 每只生物都从生成一直模拟到掉落物品
setting-kill-below = 建筑中没有处死装置，{ $share } 的生物从这里掉出农场
setting-kill-by-sword = { $share } 的生物最终聚在这里，等玩家用剑击杀
setting-kill-missing = { $share } 的生物最终聚在这里，但没有装置处死它们
setting-sword-looting = 生物由剑击杀，而挂机用的剑通常附有抢夺 III
setting-sword-swung = 你每 13 游戏刻用附有横扫之刃 III 的钻石剑砍一次够得着的最近的生物
setting-sword-no-gap = 没有找到能砍到大多数等候生物的位置，因此视为它们立即被击杀
setting-sword-at-kill = 死在别处的生物不算被剑击杀
setting-sword-beyond-portal = { $drops }只在玩家击杀时掉落，因此假设传送门另一侧有玩家等候

## The parts that are not simulated, by data/setting/parts.tsv

setting-part-wither = 凋灵

## Beside Looting, where no key gives it

setting-no-player-kills = 生物由装置杀死，不用剑。选择一个等级即改为由玩家击杀
setting-sword-kills = 由玩家击杀，剑的抢夺为此等级
