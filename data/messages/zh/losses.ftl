## What the hoppers collect

collected-line = 漏斗每小时收集 { $items }，占掉落物的 { $share }。
collected-column = 收集到

## What becomes of the rest. $count is the first of these.

leftover-count = 每小时有 { $per_hour } 个（{ $share }）
leftover-lies = { $count }落在漏斗吸不到的地方，以 { $at } 处最多。
leftover-floats = { $count }漂在漏斗吸不到的水中，以 { $at } 处最多。
leftover-burns = { $count }被烧毁，以 { $at } 处最多。
leftover-cactus = { $count }被仙人掌销毁，以 { $at } 处最多。
leftover-falls-out = { $count }掉出建筑，以 { $at } 处最多。
leftover-overflows = { $count }因漏斗已满而进不去：{ $at } 处的漏斗已达传输上限。
leftover-picked-up = { $count }没有进入漏斗，但会在 { $at } 附近被玩家捡起。
leftover-beyond-portal = { $count }到了 { $at } 处传送门的另一侧，不再追踪。
leftover-killer-missing = { $count }掉落在 { $at } 附近的处死区；该处死区代替的是文件中缺少的部分，因此不再追踪。

warning-hoppers-overflow = { $hoppers ->
    [one] 漏斗来不及传输：每小时有 { $offered } 个物品要经过 { $at } 处的漏斗，而它只能传输 { $carried } 个。请分成多条漏斗链，各接一个箱子
   *[other] 漏斗来不及传输：每小时有 { $offered } 个物品要经过 { $hoppers } 个漏斗（如 { $at } 处的），而每个只能传输 { $each } 个。请分成多条漏斗链，各接一个箱子
}
warning-hoppers-may-miss = { $share } 的掉落物在漏斗的吸取范围内停留不到 8 刻，就在 { $at } 附近损失。它们被计为已收集，但冷却中的漏斗会漏掉它们，所以箱子里实际会更少
warning-drops-not-followed = 机器的方块更新太多，无法运行那么久，因此没有追踪掉落物是否进入漏斗

## Mobs that are lost or stuck. $what is one of the next group, and $cure one of the last.

hint-loses-mobs = 损失了 { $share } 的生物：每小时有 { $per_hour } 只{ $mobs }{ $what }。{ $cure }
hint-mobs-are-stuck = 有 { $count } 只{ $mobs }被卡住，以 { $at } 处最多，占生物上限的 { $share }。{ $cure }

loss-on-the-floors = 在刷怪平台上消失，以 { $at } 处最多
loss-despawn = 在 { $at } 附近消失
loss-in-water = 在水中消失，以 { $at } 处最多
loss-on-a-wall = 在墙上消失，以 { $at } 处最多
loss-fall-out = 掉出建筑，以 { $at } 处最多
loss-too-old = 因存在过久被服务器移除，以 { $at } 处最多
loss-explode = 自爆，以 { $at } 处最多
loss-take-a-block = 拿起方块后不再消失，以 { $at } 处最多

loss-cure-idle-floors = 那里距玩家 { $blocks } 格，而生物在 32 格外很快就不再游走：请站近一些，或用水流、诱饵把它们带离平台
loss-cure-floors = 它们离开平台太慢：请用水流或诱饵把它们带走，或缩短到平台边缘的距离
loss-cure-stranded = 那里没有东西击杀或带走它们：请把处死装置放在那里、用水流把它们送走，或拆掉它们落脚的方块
loss-cure-water = 水流没有把它们送走：请检查那里是否有静水、对冲的水流，或对它们来说太小的开口
loss-cure-wall = 它们爬上墙后就停在那里：请在它们聚集处击杀，或在平台上放地毯或按钮来阻止蜘蛛生成
loss-cure-fall-out = 那里没有东西挡住它们：请堵上缺口，或在下方加一层带处死装置的地板
loss-cure-too-far = 那里距玩家 { $blocks } 格，生物会被立即清除：请站近一些，或参见 { $afk }
loss-cure-explode = 它们在近处看到了玩家：请用方块挡住视线，或站远一些
loss-cure-take-a-block = 请改用末影人拿不起的方块建造那一部分

## A rate that falls with the hours

rate-clogs = 农场会逐渐堵塞：{ $who }。以{ $unit }计，起初为 { $first }，一小时后为 { $hour }，挂机一夜（8 小时）后约为 { $night }。
rate-clogs-with = { $mobs }停留在 { $at } 附近，离玩家太近而不会消失
rate-clogs-in-armour = 穿盔甲的{ $mobs }没有被杀死，停留在 { $at } 附近，离玩家太近而不会消失
collected-next-to-none = 如果它在游戏里收集得更好，说明有个搬运物品的部件在这里没有启动：它只由生物或玩家触发，或需要 { $levers }。

## Places that are marked on a model

mark-clogs = { $mobs }停留在 { $at } 附近，时间一长会占满上限
mark-to-light = { $at } 附近的 { $cells } 个位置每小时生成 { $per_hour } 只生物
