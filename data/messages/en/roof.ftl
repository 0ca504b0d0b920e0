## Errors

roof-too-wide = a roof is at most { $most } wide
roof-no-floor = there is no floor in reach to put a roof around
roof-no-floor-fix = run { $simulate } for the reason, or give { $y } and { $around }
roof-past-world-edge = keep coordinates within ±{ $edge }
roof-around-too-much = the roof would go around more than { $most } blocks a side
roof-around-too-much-fix = name one farm's rectangle with { $around }

## Shapes

roof-shape-even-rim = an even rim around the floors
roof-shape-cut-rim = a rim with its corners cut
roof-shape-by-packs = the columns from which most packs get to a floor
roof-shape-diamond = a diamond
roof-shape-disc = a disc
roof-shape-square = a square
roof-shape-skirt = a square skirt

## Both pages

roof-no-help = No roof helps: the farm gives { $rate } { $unit } as it stands, and no more with one
roof-which = The roof: { $y } { $block } { $around }
roof-in-words = The roof is of { $block }, at Y { $y }.
roof-subtitle = { $name } · Minecraft { $release } · { $block } at Y { $y }
roof-files-at-farm = roof.mcfunction and roof.litematic hold { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }; place the schematic at the farm's own origin
roof-files-at-zero = roof.mcfunction and roof.litematic hold { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }; place the schematic at 0 0 0

## The rate by width

roof-nothing-spawns = Nothing spawns at any width of roof: { $simulate } says why
roof-good-widths = Width { $width_95 } ({ $blocks_95 } { $blocks_95 ->
        [one] block
       *[other] blocks
    }) gives 95% of the best rate, and width { $width_99 } ({ $blocks_99 } { $blocks_99 ->
        [one] block
       *[other] blocks
    }) gives 99%
roof-best = The best is { $rate } { $unit }.
roof-best-with-gain = The best is { $rate } { $unit }, { $gain } times that with no extension.
roof-reach = No pack gets further than { $reach } blocks, so nothing is gained beyond that from the floors.
roof-interpolated = The narrowest and the widest roof were played in full; those between are scaled to them.
roof-table-widths = By width
roof-column-width = width
roof-column-of-best = of the best
roof-picture-widths = What a roof extension is worth
roof-plot-rates = Simulated and smoothed; the band is two standard errors
roof-axis-width = width of the extension (blocks)
roof-label-good-width = { $share }: { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    }
roof-plot-reach = Exact: the gain ends at { $reach }
roof-axis-further = share of attempts that get further
roof-axis-distance = blocks from the origin, along X or Z
roof-label-reach = 0 at { $reach }

## The best roof for a number of blocks

roof-best-shape = { $rate } { $unit } with the best { $blocks } { $blocks ->
        [one] roof block
       *[other] roof blocks
    }: { $shape }
roof-against-skirt = As it stands the farm gives { $before } { $unit }. With a square skirt of { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } it gives { $rate } { $unit }.
roof-blocks-left = The other { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } would add nothing.
roof-table-spent = By blocks spent, in { $unit }
roof-series-best = best shape
roof-series-skirt = square skirt
roof-table-raising = Blocks that cost spawns by raising a column, dearest first ({ $blocks } in all)
roof-column-lost = mobs per hour lost
roof-map = What a roof block is worth in each column
roof-map-unit = mobs per hour added
roof-map-placed = placed
roof-map-raised = raised by a block above
roof-picture-spent = Rate against blocks spent
roof-axis-blocks = roof blocks
