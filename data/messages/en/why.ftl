## Errors

why-past-world-edge = keep coordinates within ±{ $edge }

## What keeps every attempt from getting to the cell

why-no-pass = no spawn pass runs: monsters are off, the difficulty is peaceful, or held mobs fill the cap
why-no-turn = no chunk within a pack's reach gets a turn: it is too far from the player
why-no-origin = no pack can start at this height: the columns around are lower, or solid here

## The page

why-nothing-spawns = Nothing can spawn at { $cell }: { $reason }
why-either = { $first }, or { $second }
why-unreachable = Mobs would pass at { $cell }, but { $reason }
why-spawn-at-times = These can spawn at { $cell }, in the { $share } of the time that it is dry and clear: { $mobs }
why-spawn = These can spawn at { $cell }: { $mobs }
why-blocks = Blocks: { $below } below, { $feet } at the feet, { $head } at the head
why-light = Light: sky { $sky }, block { $block }, which is level { $level } at this hour
why-light-at-midnight = Light: sky { $sky }, block { $block }, which is level { $level } at midnight, the hour that these chances are for
why-biome = Biome: { $biome }
why-biome-with-other-mobs = Biome: { $biome }, but the mobs are those of the { $list }
why-column-and-player = The column's highest origin is Y { $y }; the player is { $distance } blocks away

## Its table

why-table = One attempt here, with no other mob about (exact)
why-column-packs = of packs
why-column-passes = passes
why-column-checks = checks
why-passes-all = passes every check
why-fails = fails: { $reason }
why-loses = { $share } lost: { $reason }
why-needs = it needs { $needs }
why-next-check = { $first }; { $second }
