## Errors

export-whole-save = a whole save cannot be exported
export-too-wide = the box is too wide to be exported
export-too-wide-fix = keep it within 400 blocks a side
export-no-blocks = the scene has no blocks
export-mixed-versions = it has chests or mobs from both { $oldest } and { $newest }, which one file cannot hold
export-mixed-versions-fix = load the older part in the newer game, and save it again

## The page

export-headline = Wrote { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } in { $files } { $files ->
        [one] file
       *[other] files
    }
export-corner = Its lowest corner belongs at { $corner }.
export-data = It has the data of { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }, such as chests and dispensers, and { $entities } { $entities ->
        [one] entity
       *[other] entities
    }.
export-needs-machine = The scene's timers, kill zones and lures are no blocks: add a clock, a killer and the bait.
export-table-materials = Materials
export-needs-starting = The scene's levers, buckets and acts are not in the file: after pasting it, switch it on as the scene does.

## A shopping list

materials-in-all = Its materials are { $stacks } { $stacks ->
        [one] stack
       *[other] stacks
    }, which fit in { $boxes } { $boxes ->
        [one] shulker box
       *[other] shulker boxes
    }.
materials-bring = Bring { $mobs }.
materials-mobs = { $count } { $mobs }
materials-column-boxes = = shulker boxes
materials-column-stacks = + stacks
materials-column-single = + items
materials-column-held = into containers
