## The steps of a tick, by the rows of data/tick/steps.tsv

phases-step-queued_tasks = 玩家操作
phases-step-functions = 命令函数
phases-step-time_sync = 时间同步
phases-step-world_border = 世界边界
phases-step-weather = 天气
phases-step-sleep = 睡眠
phases-step-spawning = 刷怪
phases-step-chunk_unload = 区块卸载
phases-step-sky_darkening = 天空亮度
phases-step-time = 设置世界时间
phases-step-scheduled_ticks = 计划刻
phases-step-chunk_ticks = 随机刻与气候
phases-step-players_chunks = 玩家区块更新
phases-step-villages = 村庄运算
phases-step-portal_cache = 传送门缓存
phases-step-block_events = 方块事件
phases-step-dimension = 维度运算
phases-step-entities = 实体
phases-step-block_entities = 方块实体
phases-step-entity_tracking = 实体追踪
phases-step-connections = 网络连接
phases-step-player_list = 玩家列表
phases-step-console = 控制台
phases-step-autosave = 自动保存

## What happens in each

phases-what-queued_tasks = 执行玩家发来的移动、点击和命令
phases-what-functions = 数据包运行每刻执行的函数
phases-what-time_sync = 每秒向客户端同步一次时间
phases-what-world_border = 正在移动的世界边界前进一步
phases-what-weather = 降雨和雷暴倒计时、增强或减弱
phases-what-sleep = 所有人都在床上时跳过夜晚
phases-what-spawning = 依次进行各类生物的生成周期，然后是幻翼
phases-what-chunk_unload = 保存并卸载队列中的区块
phases-what-sky_darkening = 按时间和天气调暗天空
phases-what-time = 游戏时间和昼夜时间各加一：新的游戏刻开始
phases-what-scheduled_ticks = 执行到期的计划刻，先方块后流体
phases-what-chunk_ticks = 玩家附近：雷击、结冰、降雪和随机刻
phases-what-players_chunks = 向客户端发送新区块和变化的方块
phases-what-villages = 更新村庄，可能开始僵尸围城
phases-what-portal_cache = 清除过期的传送门位置
phases-what-block_events = 执行等待中的事件，以及它们新添加的事件
phases-what-dimension = 末地运算末影龙战斗
phases-what-entities = 移除已卸载区块的实体；玩家和其他实体行动
phases-what-block_entities = 移除已卸载区块的方块实体；其余的运行；新加载的最后加入
phases-what-entity_tracking = 向客户端同步实体的动作
phases-what-connections = 处理每个玩家的连接，以及饥饿值和状态效果
phases-what-player_list = 不时刷新延迟
phases-what-console = 专用服务器读取管理员输入的命令
phases-what-autosave = 每 900 刻保存世界，并将无人观察的区块加入卸载队列

## The phases that players name, by the rows of data/tick/phases.tsv

phases-name-WTU = { phases-step-time }
phases-name-TT = { phases-step-scheduled_ticks }
phases-name-RTC = { phases-step-chunk_ticks }
phases-name-V = { phases-step-villages }
phases-name-BE = { phases-step-block_events }
phases-name-EU = { phases-step-entities }
phases-name-TE = { phases-step-block_entities }
phases-name-AS = { phases-step-autosave }
phases-name-NU = { phases-step-queued_tasks }
phases-name-S = { phases-step-spawning }
phases-name-CU = { phases-step-chunk_unload }

## The things of data/tick/events.tsv. Their Chinese names are accepted as input too.

phases-thing-repeater = 中继器
phases-thing-comparator = 比较器
phases-thing-redstone_torch = 红石火把
phases-thing-observer = 侦测器
phases-thing-button = 按钮
phases-thing-pressure_plate = 压力板
phases-thing-redstone_lamp = 红石灯
phases-thing-tripwire = 绊线
phases-thing-tripwire_hook = 绊线钩
phases-thing-detector_rail = 探测铁轨
phases-thing-lever = 拉杆
phases-thing-redstone_wire = 红石线
phases-thing-rail = 铁轨
phases-thing-trapdoor = 活板门
phases-thing-fence_gate = 栅栏门
phases-thing-door = 门
phases-thing-hopper = 漏斗
phases-thing-note_block = 音符盒
phases-thing-dropper = 投掷器
phases-thing-dispenser = 发射器
phases-thing-command_block = 命令方块
phases-thing-leaves = 树叶
phases-thing-fluid = 流体
phases-thing-water = 水
phases-thing-lava = 岩浆
phases-thing-falling_block = 重力方块
phases-thing-sand = 沙子
phases-thing-gravel = 沙砾
phases-thing-piston = 活塞
phases-thing-sticky_piston = 黏性活塞
phases-thing-moving_block = 移动中方块
phases-thing-moving_piston = 移动中方块
phases-thing-player = 玩家
phases-thing-mob = 生物

## What they do

phases-action-toggles = 开启或关闭
phases-action-switches_on = 开启
phases-action-switches_off = 关闭
phases-action-takes_power = 切换激活状态
phases-action-fires = 发射物品
phases-action-runs_command = 执行命令
phases-action-updates_distance = 更新与原木的距离
phases-action-flows = 流动
phases-action-falls = 发现失去支撑并下落
phases-action-starts_moving = 开始伸出或收回
phases-action-plays = 发声
phases-action-lands = 移动并到位
phases-action-lands_early = 因黏性活塞收到短脉冲而提前到位
phases-action-passes_items = 传输物品
phases-action-acts = 移动，或放置、破坏、使用方块
phases-action-walks = 移动或消失
phases-action-spawns = 自然生成

## The page of `phases`

phases-unknown-version = 只知道 { $known } 的游戏刻顺序和区块加载机制，不知道 { $version } 的
phases-unknown-version-fix = 请使用 { $version }
phases-basis = 仅适用于 Minecraft 1.13.2。结论由阅读游戏规则得出，未在实际游戏中观测
phases-headline = 一个游戏刻依次运行 { $phases }
phases-when = { $thing }在 { $phase }（{ $name }）{ $action }，即 { $all } 个阶段中的第 { $number } 个
phases-when-instant = { $thing }{ $action }：瞬时，在触发它的阶段内完成
phases-instant = 瞬时
phases-server-table = 服务端循环
phases-game-table = 游戏刻：内容相同，从游戏时间增加处分界
phases-phase-table = 各阶段
phases-event-table = 事件
phases-column-step = 步骤
phases-column-name = 名称
phases-column-phase = 阶段
phases-column-what = 发生什么
phases-column-chinese = 中文
phases-column-things = 对象

## Its pictures

phases-order-title = 服务端循环与游戏刻
phases-order-note = 同样的 24 个步骤；游戏刻从设置世界时间开始
phases-server-tick = 服务端循环
phases-game-tick = 游戏刻（GT）
phases-strip-title = 游戏刻的各个阶段
phases-strip-note = 刷怪与区块卸载在游戏刻的最后

## A mob switch's layout

switch-long-chain = { $hoppers } 个漏斗所需的区块超过了 { $most } 个的上限
switch-no-chunks-fix = 为每个区块添加一个 `[[chunks]]` 表
switch-empty-name = 这个区块的名称为空
switch-empty-name-fix = 给它起个名字
switch-name-twice = 有两个区块用了这个名称
switch-name-twice-fix = 给其中一个改名
switch-too-many-hoppers = { $hoppers } 个漏斗超过了 { $most } 个的上限
switch-too-many-moving = { $moving } 个加载器和时钟超过了 { $most } 个的上限
switch-interval = 模拟伪和平时，每个游戏刻都要有一个生成周期
switch-interval-fix = 去掉 `spawn_interval`

## Its timeline

switch-chunks = { $chunks } 个区块
switch-queued = 自动保存将 { $chunks } 加入卸载队列
switch-unloaded = 处理卸载队列：卸载 { $chunks }
switch-event-loads = 等待中的方块事件加载了 { $chunk }
switch-hopper-loads = { $from } 中的漏斗加载了 { $chunk }
switch-hopper-loads-late = { $from } 中的漏斗加载了 { $chunk }，后者的漏斗要等到下一刻
switch-mobs-leave = { $mobs } 只生物不再计入生物上限
switch-blocked = 不刷怪，生物计数为 { $count }
switch-spawns = 刷怪！生物计数为 { $count }

## The page of `switch`

switch-perfect = 完美：没有漏掉任何生成周期
switch-store-lost = 存怪区块不再加载：每次自动保存间的 { $passes } 个生成周期全部漏掉
switch-leaks = 有泄漏：每次自动保存间的 { $passes } 个生成周期中漏掉 { $missed } 个
switch-mobs = { $mobs } 只生物
switch-store = 这些玩家需要存放 { $needed }，现有 { $stored } 只。
switch-store-short = 这些玩家需要存放 { $needed }，现有 { $stored } 只，还差 { $missing }。
switch-clocks = 假设各时钟同步，且与自动保存处于最不利的时序。
switch-unreached = { $chunk } 不再加载：下次自动保存前没有任何东西能加载它。
switch-no-event = { $chunk } 不再加载：它卸载时没有等待中的方块事件。
switch-leak = 每小时漏刷 { $rate } 只生物，一小时内完全不刷怪的概率为 { $percent }%。
switch-rows-left-out = （{ $json } 会给出全部事件）
switch-table = 从第 N 刻的自动保存起
switch-column-tick = 游戏刻

## Its picture

switch-title = 伪和平时序
switch-chain-title = 伪和平时序：{ $hoppers } 个漏斗
switch-note-perfect = 完美
switch-note-missed = 每次自动保存有 { $missed } 游戏刻的刷怪空档期
switch-key-loaded = 已加载
switch-key-loaded-here = 在此加载
switch-key-queued = 等待卸载
switch-key-unloaded = 已卸载
switch-key-blocked = 达到刷怪上限
switch-key-spawns = 刷怪
switch-lane-store = { $chunk } · 存怪区块
switch-lane-loader = { $chunk } · 区块加载器
switch-lane-pass = 刷怪
switch-tick = 游戏刻 { $tick }

## The page of `figures`

figure-bad-packs = 生物群的数量必须在 2 到 { $most } 之间
figure-headline = 生成算法的图表，基于 { $packs } 个生物群
figure-on-origin = 落回起点的尝试：抽样 { $sampled }%，精确值 { $exact }%。

## Its charts

figure-sampled = 抽样
figure-exact = 精确值
figure-overworld = 主世界
figure-nether = 下界
figure-end = 末地
figure-four-attempts = { $packs } 组，每组四次刷怪尝试
figure-real-sizes = 按{ $biome }群系的权重与群数量
figure-x-offset = X轴：距刷怪初始点（格）
figure-z-offset = Z轴：距刷怪初始点（格）
figure-never-sampled = 从未抽到
figure-never-passes = 从不成功
figure-block-light = 方块光照
figure-along-axis = 单轴
figure-in-square = 正方形
figure-in-disc = 圆形
figure-pass-rate = 成功率（%）
figure-step-title = 单次游走概率分布
figure-step-note = X轴与Z轴各移动两个随机数之差
figure-step-length = 单轴移动距离（格）
figure-chance = 概率（%）
figure-sky-title = 天空光照成功率
figure-sky-note = 光照判定的第一次随机，与昼夜无关
figure-sky-light = 天空光照
figure-level-title = 亮度成功率
figure-level-note = 第二次随机：取方块光照与变暗后的天空光照的较大值
figure-light-level = 亮度
figure-density-title = 游走概率热图
figure-density-log-title = 游走概率热图（对数刻度）
figure-density-real-title = 实际群数量下的游走概率热图
figure-combined-title = 天空光照与方块光照的综合成功率
figure-combined-note = 晴朗的午夜，两次随机均通过
figure-within-note = 每组四次刷怪尝试；点为抽样，线为精确值
figure-within-title = 距刷怪初始点一定范围内的刷怪尝试
figure-distance = 距刷怪初始点（格）
figure-share = 占全部刷怪尝试（%）

## Its diagrams

figure-column-note = 每个游戏刻，在区块的 256 列中等概率选取一列
figure-column-title = 刷怪初始点：坐标选取
figure-column-picked = 选中的一列
figure-column-possible = 其他可选的列
figure-height-note = 从世界底部到最高方块上方一格，等概率选取
figure-height-note-opaque = 从世界底部到最高遮光方块上方一格，等概率选取
figure-height-title = 刷怪初始点：高度选取
figure-x = X轴（格）
figure-y = 高度
figure-path-note = 每次移动都从上一个位置出发，高度不变
figure-path-title = 单组游走示意图
figure-origin = 刷怪初始点
figure-attempts = 各次刷怪尝试
figure-placement-note = 适用于地面生成的怪物；之后再判断光照与碰撞箱
figure-placement-title = 刷怪条件判断
figure-needs-room = 不是完整方块，不是红石电源，没有流体，不是铁轨
figure-above = 上方一格
figure-chosen = 选中位置
figure-below = 下方一格
figure-needs-floor = 有完整上表面，且不是基岩或屏障
figure-mobs-note = 涵盖所有群系与结构
figure-mobs-title = 生物生成参数
figure-z = Z轴（格）
figure-possible-origin = 可能的刷怪初始点
figure-stone = 石头
figure-glass = 玻璃
figure-open-ground = 露天地形
figure-void-farm = 虚空中的刷怪塔，上方另有方块
figure-least-pack = 群最小数量
figure-greatest-pack = 群最大数量
figure-chunk-limit = 单区块上限
