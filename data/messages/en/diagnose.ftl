## Why a rate is zero

zero-not-on-list = { $mobs } do not spawn in { $list }, but in: { $homes }
zero-wrong-light = the light level is wrong for { $mobs }
zero-cannot-use-floors = { $mobs } cannot spawn on these floors
zero-no-room = { $mobs } have no room: a block is in the way
zero-no-open-sky = { $mobs } need open sky
zero-wrong-floor = { $mobs } do not spawn on this kind of block
zero-below-sea-level = { $mobs } do not spawn below sea level
zero-shallow-water = outside rivers, { $mobs } need water more than five blocks below sea level
zero-new-moon = a swamp spawns no slimes at new moon
zero-too-high-for-slimes = it is too high for slimes, which need Y { $highest } or less in a slime chunk, or Y { $low } to { $high } in a swamp
zero-no-slime-chunk-by-seed = chunk { $x } { $z } is no slime chunk with the seed { $seed }
zero-no-slime-chunk-given = chunk { $x } { $z } is not among the slime chunks that are given
zero-lit-for-slimes = { $reason }, and its light keeps all other mobs away
zero-monsters-off-by = no monsters spawn, since { $by }
zero-monsters-off = monsters are turned off
zero-player-too-far = you are { $blocks } blocks away from the nearest floor, at { $floor }, and mobs spawn only within 128
zero-beyond-despawn-range = you stand too far away for this server, which removes every mob more than { $blocks } blocks from a player
zero-peaceful = the difficulty is peaceful
zero-cap-always-full = the mob cap is always full
zero-no-floor = there is no floor with room above it, and no water, in the chunks around the player
zero-every-floor-fails = every floor fails a check, most often this: { $check }
zero-no-origin = no pack can start within reach of a floor: its chunk gets no turn, or all origins are solid
zero-none-seen = none was seen in this run; a finer { $precision } runs longer
zero-mobs-need = { $mobs } need { $needs }

## Hints, where nothing spawns

hint-with-monsters-on = with monsters on it gives { $gives } per hour ({ $setting })
hint-slime-chunks = in slime chunks it would give { $per_hour } slimes an hour ({ $setting })
hint-nearest-slime-chunk = { $hint }; the nearest with this seed is chunk { $x } { $z }, which starts at X { $west } Z { $north }
hint-saved-in-mid-flush = if it was saved in mid-flush, { $mobs } would spawn with the water gone, { $per_hour } mobs an hour: { $setting }
hint-needs-night = { $mobs } would spawn at night, { $per_hour } mobs an hour: { $setting }
hint-work-out-setting = to have its dimension, biome and structure worked out from its blocks, add { $setting }
hint-find-a-place = { $afk } looks for a place where the player has floors in range
hint-ask-why = { $why } gives each mob's reason at one floor, such as { $floor }

## Hints, where mobs spawn and a drop is missing

hint-drops-are-off = mobs leave no items and no experience, since the game rule `doMobLoot` is off; see { $setting }
hint-needs-a-players-kill = it gives no { $items }, since only a player's kill does; for the rate with a sword, add { $setting }
hint-nothing-drops-it = it gives no { $items }, since { $reason }
hint-anger-is-no-kill = it gives no experience, gold ingots or swords: from 1.21.5 the death of an angry zombified piglin is no player's kill, unless a player has hit it
hint-bait-is-ignored = no mob goes for its { $bait }, since `{ $switch }` is off; see { $setting }

## Hints for a higher rate

hint-name-the-farm = cap full in { $share } of ticks: name your farm's box with { $farm }, to see what competes with it
hint-cap-taken-outside = cap full in { $share } of ticks: mobs outside the farm take it up; { $cure }
hint-kill-faster = cap full in { $share } of ticks: kill faster
hint-time-a-mob = for the farm's own rate, time a mob from its spawn to its death, at 20 ticks a second, and give that as { $lifetime }
hint-player-cap-full = the own cap of player { $player }, at { $feet }, is full in { $share } of ticks, which stops the chunks that only this player is near
hint-crowded = { $share } of the mobs that could spawn do not, because { $because }
hint-build-lower = build lower, since packs start anywhere in a column's height: its lowest block is at Y { $y }, and it would give { $gains }
hint-build-lower-at-most = build lower, since packs start anywhere in a column's height: its lowest block is at Y { $y }, and it would spawn up to { $gains }
hint-rate-at-height = { $rate } mobs an hour at Y { $y }
hint-gain-at-height = { $times } times as fast at Y { $y }
hint-both-heights = { $first }, and { $second }
hint-floors-out-of-range = { $share } of the floor is too near the player or the world spawn, or out of view: try { $afk }
hint-floors-fail = { $share } of the attempts on the floors fail because { $because }
hint-raised-columns = { $columns ->
    [one] { $columns } column is raised by blocks at Y { $heights }, such as { $example }: with nothing above Y { $roof_y } the farm would give up to { $gain } more
   *[other] { $columns } columns are raised by blocks at Y { $heights }, such as { $example }: with nothing above Y { $roof_y } the farm would give up to { $gain } more
}
hint-heights = { $low } to { $high }
hint-wider-roof = packs cannot start in the open columns around: a wider roof would add up to { $gain }; see { $roof }
hint-under-empty-section = the floor under { $floor } lies directly under a section without blocks, where the game may guess the light and give another rate: put any block in the 16 layers above it

## What follows "because" in those hints

hint-because-too-far = they are over 128 blocks from the player; { $afk } finds a better place
hint-because-sky-light = sky light gets in; close the walls or widen the roof
hint-because-light = it is too bright there
hint-because-blocks = a block is in the mob's way; wide and tall mobs need more room
hint-because-fluid = water or lava is in the mob's way
hint-because-spawn-cost = the biome's spawn cost is too high; kill faster, or spread the floors
hint-because-other-mobs = another mob is in the way; clear the floors faster

## What stops the mobs outside a farm

cure-light = light up the places where they spawn
cure-drain = drain the water
cure-cover = cover the floors with slabs or carpet
cure-torches-stop-some = { $cure }; torches stop some of them, but not { $mobs }
cure-torches-stop-none = { $cure }, since torches do not stop { $mobs }

## Why a count from the game does not fit, and how to find out

cause-count-takes-no-time = a count must take some time
cause-night = it was counted by night
cause-day-and-night = daylight gets to the floors, and it was counted over day and night
cause-day = daylight gets to the floors, and it was counted by day
cause-daylight-check = stand on the floors at noon: F3 should show a sky light of 0. Or count again by night
cause-lifetime = its mobs live for { $ticks } ticks
cause-lifetime-check = time a few mobs from their spawn to their death, and look for stuck ones
cause-held-mobs = { $mobs } mobs in caves, or held somewhere else, take up the cap
cause-held-mobs-check = look at the M of `SC:` on F3 while the farm is empty. If it falls when you fly high above the ground, they are in caves; if not, they are held, as in a boat or a trap
cause-height = its lowest block is at Y { $y }
cause-height-check = read its Y on F3, and look for blocks over it, such as a perch, a tree or an island
cause-mob-cap = the server's cap is { $cap } monsters
cause-mob-cap-check = look up `spawn-limits.monsters` in bukkit.yml, or ask an operator
cause-spawn-interval = the server spawns monsters only once in { $ticks } ticks
cause-spawn-interval-check = look up `ticks-per.monster-spawns` in bukkit.yml, or ask an operator
cause-light = a torch, lava or another light reaches the floors
cause-light-check = stand on each floor: F3 should show a block light of 0. Look for torches that were left from building
cause-peaceful = the difficulty is Peaceful
cause-peaceful-check = look in the options, or run `/difficulty`
cause-out-of-range = no player is within 128 blocks of the floors, or each is within 24
cause-out-of-range-check = read your place on F3, and hold it against the player's here. Height counts too
cause-monsters-off = a game rule or the server has turned monsters off
cause-monsters-off-check = see whether monsters come anywhere else at night, or ask an operator
cause-slow-server = the game gets through only { $tps } of its 20 ticks a second
cause-slow-server-check = run `/tick query` or `/tps`; F3 should show under 50 ms a tick
