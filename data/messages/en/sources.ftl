## Sources of mobs

source-table = By source
source-column = source
source-name-natural = natural spawning
source-name-spawner = spawners
source-name-portal = portals
source-name-villagers = villagers
source-why-alone = only its own mobs count, and not strays on its roof
source-why-any-height = its mobs come at the same rate at any height
source-why-random-ticks = its portals make zombified piglins, at the game rule's usual speed
source-player-on-top = on top of it, since no place by a kill was found
source-ignores-the-cap = Its mobs come whether or not the mob cap is full.
source-portals-elsewhere = portals make zombified piglins only in the Overworld
source-no-portals = no lit portal is within 128 blocks of the player, and inside the simulation distance
source-needs-spawn-pass = { $asked } is about natural spawning, which is off here, as it is for a farm whose mobs come from elsewhere
source-portals-need-spawn-pass-fix = portals need no roof, floor or darkness, and { $simulate } shows where their mobs go; for natural spawns, add { $on }

## An iron farm in a schematic

village-why-played = its villagers sleep, panic and make golems; they and their monster are taken to be kept alive
village-moved-in = it was saved without { $mobs }, so those are put where its builder would put them, such as { $first }

## Villagers that make nothing

village-too-old = before 1.14 golems came by a village's doors, which is not simulated
village-not-played = iron golems come only from villagers, which are played with { $on }
village-needs-lives = villagers are played only with { $lives }
village-not-simulated = its villagers are beyond the simulation distance; stand nearer with { $player }
village-no-villagers = it has no villagers, and no bed by which one could stand; add them with { $lures }
village-needs-spawn-pass-fix = { $simulate } shows where golems can appear and what slows each cell, and its player may stand anywhere near; for natural spawns, add { $on }

## What holds a cell back

village-at-best = A cell of villagers makes at most { $most } golems an hour, and it has { $cells }.
village-loses = It loses { $share } of that because { $why }.
village-no-beds = a villager at { $at } has no bed, and one that has not slept makes no golem: give each its own
village-never-calm = the villagers at { $at } always see their monster, and so cannot sleep: hide it now and then, for 2 seconds
village-no-night = the villagers at { $at } cannot sleep while the time stands still: let the days pass with { $time }
village-no-threat = nothing scares its villagers, and no pen or seat for a zombie was found: add one with { $lures }
village-cause-few_villagers = fewer than 3 villagers are within 10 blocks of each other at { $at }: add more
village-cause-no_sleep = the villagers at { $at } cannot sleep: each must be calm at night, and get within 2 blocks of the head of its bed
village-cause-no_panic = the villagers at { $at } often cannot see their monster: show it for longer, with no glass between, and within 8 blocks, or 15 for a pillager
village-cause-no_place = the villagers at { $at } find no place for a golem: give them more floor within 8 blocks to the side and 6 up or down
village-cause-slow_kill = villagers such as those at { $at } sense their last golem while it lives, through any wall: get it 16 blocks away or dead sooner
village-cause-in_a_wall = golems of the villagers at { $at } appear partly inside a wall, and stick there: make the floor along the walls of glass
village-cause-stray_golem = a golem of the villagers at { $at } stays alive within 16 blocks of them: cover each cell outside the trap, and see that the trap kills
village-cause-neighbours = villagers such as those at { $at } sense the golems of the next cell: keep each cell's golems 16 blocks from the others' villagers
village-short-rest = nothing much
village-short-few_villagers = too few villagers
village-short-no_sleep = no sleep
village-short-no_panic = no monster in sight
village-short-no_place = no place for a golem
village-short-slow_kill = its last golem
village-short-in_a_wall = golems in a wall
village-short-stray_golem = a stray golem
village-short-neighbours = the next cell's golems
village-held-back = { $why }, { $share } of the time
village-table = By cell
village-column-cell = at
village-column-villagers = villagers
village-column-golems = golems per hour
village-column-panic = in panic, %
village-column-asleep = asleep, %
village-column-held-back = held back by

## Where golems appear

village-places = Golems can appear in { $places } cells, and none is outside the trap.
village-places-in-walls = Golems can appear in { $places } cells. None is outside the trap, but in { $in_walls } a wall holds the golem; the map marks them.
village-places-stray = Golems can appear in { $places } cells, of which { $stray } are outside the trap, such as { $first }; the map marks them.
village-map-stray = outside the trap
village-map-in-walls = in a wall

## What the answer rests on

village-counted = Iron farms were counted in this version, and agree.
village-only-read = Iron farms were counted only in 1.21. This version's golem rules were read from its code, or from that of one near it.
village-taken-to-work = In this version a villager must also have a job and work at it, which each is taken to do.
village-by-gossip = { $share } of its golems come of gossip. How often villagers choose to talk is a guess, so that part is rough.
