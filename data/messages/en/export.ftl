## Errors

export-whole-save = a whole save cannot be exported
export-too-wide = the box is too wide to be exported
export-too-wide-fix = keep it within 400 blocks a side
export-no-blocks = the scene has no blocks
export-mixed-versions = it has chests or mobs from both { $oldest } and { $newest }, which one file cannot hold
export-mixed-versions-fix = load the older part in the newer game, and save it again
