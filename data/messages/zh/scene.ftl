## Why a value was assumed

scene-as-given = 按给定值
