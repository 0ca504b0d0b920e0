## Errors

afk-no-blocks = 场景中没有方块，无从选择挂机点
