## The page

compare-no-difference = No significant difference: B − A is { $difference } { $unit }
compare-b-is-better = B beats A by { $difference } { $unit }
compare-b-is-worse = B gives { $difference } { $unit } less than A
compare-with-ratio = { $verdict } ({ $ratio } times A)
compare-side = { $side }, { $name }: { $rate } { $unit }
compare-side-rules = { $side }: { $rules }
compare-within-error = That is within three standard errors of zero; a finer { $precision } can show a smaller difference.
compare-count-seconds = In the game, once each has settled, count it for { $time } seconds to show it.
compare-count-minutes = In the game, once each has settled, count it for { $time } minutes to show it.
compare-count-hours = In the game, once each has settled, count it for { $time } hours to show it.

## Its tables and its map

compare-table-differences = What differs, beside their blocks
compare-column-what = what
compare-height = Y of the lowest block
compare-table-assumed = Assumed for { $side }
compare-table-mobs = By mob, per hour
compare-map = Where B and A differ
compare-map-subtitle = A: { $a } · B: { $b }
compare-map-unit = B − A, mobs per hour in the column
