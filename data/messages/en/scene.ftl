## Why a value was assumed

scene-as-given = as given
