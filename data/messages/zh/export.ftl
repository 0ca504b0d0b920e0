## Errors

export-whole-save = 无法导出整个存档
export-too-wide = 范围太大，无法导出
export-too-wide-fix = 请将边长控制在 400 格以内
export-no-blocks = 场景中没有方块
export-mixed-versions = 其中的箱子或生物分别来自 { $oldest } 和 { $newest }，无法存入同一个文件
export-mixed-versions-fix = 请在新版游戏中加载较旧的部分，再重新保存
