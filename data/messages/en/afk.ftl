## Errors

afk-no-blocks = the scene has no blocks to stand near

## The page

afk-headline = Stand at { $spot } for { $rate } { $unit }
afk-nothing-spawns = Nothing spawns wherever the player stands: { $simulate } says why.
afk-now = Where the player stands now, at { $spot }, it is { $rate } { $unit }.
afk-already-best = That is where the player stands now: no other place is clearly better.
afk-fresh-run = The rate is from a fresh run at that place, with no block added to stand on.
afk-no-clear-gain = That run shows no clear gain, so staying is as good.
afk-table-tried = Places simulated in the search

## Its picture

afk-picture = Rate by where the player stands
afk-picture-subtitle = { $name } · predicted from one run's spawns per floor · the red dot is the place chosen, white ones were also tried
afk-from-above = From above, at the best Y of each place
afk-from-south = From the south, at the best Z of each place
