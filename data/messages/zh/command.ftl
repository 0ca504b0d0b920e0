## Flags that cannot be read

command-write-positive = 请填写大于 0 的数
command-write-whole = 请填写整数
command-write-time = 请写成 `2`、`2h`、`30m`、`1h30m` 或 `90s`
command-write-percent = 分不清是比例还是百分数；若是百分数，请写成 { $number }%
command-write-pair = 请在两者之间写上 =
command-write-seed = 请填写不小于 0 的整数；世界种子应写在 `--world-seed` 中
command-write-coordinate = 请填写 ±30,000,000 以内的数
command-key-twice = { $first } 和 { $second } 都给出了 `{ $key }`
command-keep-one = 请只保留一个

## In place of clap's own complaints, in every language but English

usage-error = 错误：{ $complaint }。用法见 `--help`
usage-bad-value = `{ $flag }` 不能是 `{ $value }`
usage-bad-value-because = `{ $flag }` 不能是 `{ $value }`：{ $cause }
usage-unknown = 无法识别 `{ $word }`
usage-missing = 还需要给出 `{ $flag }`
usage-conflict = `{ $flag }` 不能与 `{ $other }` 同时使用
usage-wrong-values = `{ $flag }` 的值太少或太多
usage-no-command = 请给出一个命令，例如 `simulate`

## While it runs

command-bar = { $bar }，还需 { $time }
command-so-far = 目前每小时 { $rate } 只生物
command-so-far-with-items = 目前每小时 { $rate } 只生物、{ $items } 个物品
command-design-so-far = 目前最好的设计每小时产出 { $best }，工作量 { $work } 格
command-best-so-far = 现状每小时 { $now }，目前最好的尝试为 { $best }
command-stopped-with-rates = 已提前停止。{ $rates }。
command-stopped-part-way = 已停止：共 { $total } 步，完成了 { $done } 步。
command-stopped-at-once = 已停止，尚无任何结果。
command-long-warm-up = 生物存活太久，每批模拟都要先预热 { $ticks } 游戏刻，可能需要等一会儿。
command-press-enter = 按回车键关闭。
command-error = 错误：{ $error }
command-no-threads = 无法启动线程：{ $cause }
command-no-threads-fix = 请试试 `--threads 1`
command-no-point = 没有一个取值组合能搭建出来；第一个的原因是：{ $first }

## Saving

command-saved = 已保存到 { $folder }：{ $files }
command-files-of-data = { $files } 个数据文件
command-wrote = 已写入 { $path }
command-font-lacks = 图片字体缺少“{ $letters }”，PNG 中会显示为问号；用 `--svg` 可以保留
command-kept-file = 已有一个不是本次运行写入的同名文件，现保留为 { $path }
command-kept-export = 已有一个从别的文件导出的同名文件，现保留为 { $path }
command-kept-part = 旧函数中被修改过的一部分已保留为 { $path }
command-no-output = 无法写入标准输出：{ $cause }
command-no-json = 无法生成 JSON：{ $cause }
command-exists = 已经存在
command-exists-fix = 请移走它，或另选一个文件夹
command-is-input = 属于本次运行的输入，输入绝不会被改写
command-other-file = 请另选一个文件名
command-other-folder = 请用 `--out` 另选一个文件夹
command-not-ours = 已经存在，而且不是 spawnlab 写入后未改动的文件
command-not-ours-fix = 请另选一个文件名；如果不再需要这个文件，也可以先删除它
command-report-has-no-place = 使用 `--json` 时不写文件，报告无处保存
command-report-has-no-place-fix = 请加上 `--out 文件夹`
command-scene-is-text = 用的是原理图的扩展名，但场景是文本文件
command-scene-is-text-fix = 请以 `.toml` 结尾；要写出原理图，请用 `spawnlab export`
command-export-kind = 不是可以导出的文件类型
command-export-kind-fix = 请以 `.litematic`、`.schem` 或 `.mcfunction` 结尾
