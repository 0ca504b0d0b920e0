## Errors

rank-no-files = 文件夹里没有投影或场景文件
rank-no-files-fix = 请先把下载的压缩包解压到其中
rank-too-many = 文件夹里的农场或子文件夹超过了 { $most } 个
rank-too-many-fix = 请指定只含待比较农场的文件夹

## A row

rank-no-rate = 它看起来是{ $kind }，无法评估产量
rank-up-to = 未能找到它的处死方式，此数值只是产量上限
rank-stopped = 运行在轮到此文件之前已停止
rank-without-a-rate = 无产量

## The page

rank-headline = { $farms } 个文件中最好的是 { $file }：{ $rate } { $unit }
rank-none = 没有文件能评估出产量
rank-conditions = 全部在 { $game } 中运行，各自位于该类农场应在的位置。{ $simulate } 会列出对单个文件所作的假设。
rank-table-farms = 农场（从好到差）
rank-column-per-blocks = 每千方块
rank-column-alive = 存活生物
rank-column-updates = 每刻方块更新
rank-column-collected = 收集率
rank-column-for = 主要产物
rank-table-notes = 备注
rank-column-note = 说明
rank-picture = 各农场的产出
