## Errors

inspect-is-a-scene = 这是场景文件，而 `inspect` 读取的是投影和存档
inspect-is-a-scene-fix = 试试 { $simulate }，或用 { $why } 查看某一格
inspect-replay-too-long = 回放最长为 { $most } 游戏刻
