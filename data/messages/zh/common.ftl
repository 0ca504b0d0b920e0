list-comma = 、
list-and = 和
list-or = { " " }或{ " " }

page-hint = 提示：{ $hint }
page-warning = 警告：{ $warning }

## What an answer rests on

page-rules = Minecraft { $game }，按 { $rule_set } 规则集（{ $trust }）
page-assumed = 假设
page-seed = 种子 { $seed }；± 为一个标准误

## What a rate counts

measure-mobs = 生物
measure-items = 物品
measure-xp = 经验值
measure-froglights = 蛙明灯
measure-per-hour = { $noun }/小时
measure-amount = { $amount } { $noun }
measure-drop-from-mobs = { $drop }（来自 { $mobs }）
measure-no-drop-from-mobs = { $mobs }（没有掉落物）

## Heads of tables

column-block = 方块
column-blocks = 方块数
column-change-with = 修改方法
column-count = 数量
column-dig = 挖掘
column-file = 文件
column-item = 物品
column-mob = 生物
column-mobs-per-hour = 生物/小时
column-per-hour = 每小时
column-setting = 设置
column-share = 占比
column-try-with = 试试
column-value = 值
column-why = 依据

## Maps, and views of a build

map-axis = { $axis }（格）
map-the-build = 建筑
map-around-player = 玩家周围
map-player = 玩家
map-farm-outline = 农场轮廓
map-circles = 圆：距玩家 24 格和 128 格，
map-circles-height = 即两个球面在 Y { $y } 的截面。
map-noise = 噪声：多数列的误差在 ±{ $error } 以内。
map-from-above = 俯视
map-from-south = 从南面看
map-from-west = 从西面看
picture-failed = 无法生成图片 `{ $name }`：{ $cause }

## The HTML report

report-warning = 警告：{ $warning }
report-scene = 场景：{ $name }
report-scene-cut = ……（其余内容见文件）
report-repeat = 复现方法
report-footer = 由 spawnlab { $version } 生成。± 为一个标准误。非 Minecraft 官方产品。
report-failed = 无法生成报告：{ $cause }

## Options of every question

options-precision-range = 精度必须在 0.001% 到 50% 之间
options-precision-fix = 试试 0.5%
options-ticks-range = 模拟时长必须在 1 到 { $most } 游戏刻之间
options-ticks-fix = 十小时是 720,000 游戏刻
