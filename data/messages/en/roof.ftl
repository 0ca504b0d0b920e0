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
