## The kinds of build, by the column `called` of data/setting/kinds.tsv

setting-kind-general = a general mob farm
setting-kind-creeper = a creeper farm
setting-kind-slime = a slime farm
setting-kind-swamp_slime = a swamp slime farm
setting-kind-witch = a witch farm
setting-kind-pillager = a pillager farm
setting-kind-guardian = a guardian farm
setting-kind-drowned = a drowned farm
setting-kind-enderman = an enderman farm
setting-kind-gold = a gold farm
setting-kind-hoglin = a hoglin farm
setting-kind-magma_cube = a magma cube farm
setting-kind-ghast = a ghast farm
setting-kind-wither_skeleton = a wither skeleton farm
setting-kind-blaze = a blaze farm
setting-kind-house = a building
setting-kind-sorter = an item sorter or store
setting-kind-machine = a machine, or a farm of another sort
setting-kind-iron_farm = an iron farm
setting-kind-raid_farm = a raid farm
setting-kind-portal_farm = a portal gold farm
setting-kind-shulker_farm = a shulker farm
setting-kind-potion_farm = a potion farm
setting-kind-spawner_trap = a spawner trap
setting-farm-for = a farm for { $mobs }

## The clues, by the column `says` of data/setting/clues.tsv

setting-clue-name = its name says "{ $words }"
setting-clue-loot = { $count } { $things } { $place }
setting-clue-saved_mobs = { $count } { $things } saved in it
setting-clue-saved_slimes = slimes saved among its other mobs
setting-clue-endermite = an endermite as bait
setting-clue-cats = { $count } { $things } to scare creepers
setting-clue-bait = { $count } { $things } as bait
setting-clue-frogs = { $count } { $things } to eat small magma cubes
setting-clue-axolotls = { $count } { $things } to kill water mobs
setting-clue-villagers = { $count } { $things } with beds
setting-clue-beds_and_lava = beds, and water that runs to lava
setting-clue-no_beds = it has no beds
setting-clue-spawners = { $count } { $things } in it
setting-clue-spawner_room = little floor around a spawner
setting-clue-scared_villagers = a monster is kept by its villagers
setting-clue-potions = { $count } { $things } in its dispensers
setting-clue-brewery = it brews potions for its dispensers
setting-clue-many_portals = { $count } { $things }, far more than it has floors
setting-clue-few_portals = it has few portals
setting-clue-portals_on_floors = portals on { $share } of its floors
setting-clue-lit_portals = { $count } { $things } among its portals, which only the overworld needs
setting-clue-timber = { $share } of it is stairs, timber and windows
setting-clue-furniture = doors, windows or furniture, and no machinery
setting-clue-stairs = { $share } of it is stairs, and it has doors, windows or furniture
setting-clue-storage = { $share } of it is hoppers, chests and comparators
setting-clue-redstone = { $share } of it is redstone and pistons
setting-clue-crops = { $share } of it is crops or furnaces
setting-clue-little_floor = it has little floor for its size
setting-clue-no_floor = it has next to no floor
setting-clue-water = { $count } { $things }, which cannot be in the Nether
setting-clue-deep_water = { $count } cells of deep water
setting-clue-little_water = it has little deep water
setting-clue-monument = water in the outline of a monument
setting-clue-blocks = { $count } { $things }
setting-clue-magma_floors = { $share } of its floors are magma, on which only fireproof mobs spawn
setting-clue-brick_floors = { $share } of its floors are nether bricks
setting-clue-floor_block = { $share } of its floors are { $block }
setting-clue-scaffolding_floors = { $share } of its floors are scaffolding
setting-clue-roses_on_floors = wither roses on { $share } of its floors, among which only wither skeletons spawn
setting-clue-killer_blocks = { $count } { $things } to kill
setting-clue-mushrooms = { $count } { $things }, whose faint light lets only swamp slimes spawn
setting-clue-hoglin_repellents = { $count } { $things } to scare hoglins
setting-clue-lava_killer = lava over hoppers, which cooks what it kills
setting-clue-fire_killer = magma or campfires under lit floors
setting-clue-tripwire = tripwire over its floors
setting-clue-dispensers = dispensers that flush its floors
setting-clue-bedrock = a flat layer of bedrock under it
setting-clue-dug_out = lit floors dug into rock
setting-clue-dark = { $share } of its floors are dark by day
setting-clue-partly_dark = a roof that darkens { $share } of its floors by day
setting-clue-daylight = floors that nothing shields from daylight
setting-clue-lit = light on { $share } of its floors, which keeps most mobs away
setting-clue-unlit = its floors are not lit
setting-clue-torches = torches on { $share } of its floors, too bright even for piglins
setting-clue-open_platform = a wide platform with no roof
setting-clue-low_ceiling = a ceiling too low for zombies over { $share } of its floors
setting-clue-room_for_zombies = room for zombies
setting-clue-no_room_for_spiders = no room for spiders on { $share } of its floors
setting-clue-room_for_piglins = room for piglins and for nothing taller
setting-clue-room_for_slimes = room for big slimes and not for ghasts
setting-clue-room_for_ghasts = room for ghasts under { $share } of its ceilings
setting-clue-hut = { $share } of its floors fit the box of a swamp hut
setting-clue-larger_than_hut = far more floor than a hut has
setting-clue-whole_chunks = floors in the outline of whole chunks
setting-clue-across_chunks = its floors do not follow the chunks
setting-clue-too_bright = it is too bright for swamp slimes
setting-clue-enderman_drop = a drop of { $count }, which kills an enderman or nearly does
setting-clue-room_for_endermen = room for endermen, and nothing to flush them with
setting-clue-bait_minecart = a minecart for bait over an open platform
setting-clue-perch = a perch { $count } blocks over its floors
setting-clue-stacked_floors = { $count } floors, one over another
setting-loot-stored = in its chests
setting-loot-loose = in its frames, in its minecarts or on its ground

## Why it is taken for that kind, in that dimension and biome

setting-two-reasons = { $first }; { $second }
setting-no-clues = nothing in it points to another kind
setting-floors-would-do = its mob could use the floors
setting-dimension-implied = that of the biome or structure that you gave
setting-dimension-by-clue = it is { $kind }: { $clue }
setting-dimension-by-kind = it is { $kind }
setting-biome-of-dimension = the usual one there
setting-biome-saved = from the file
setting-biome-of-structure = a usual one for its structure
setting-biome-swamp = its clues point to a swamp, where slimes join the mix
setting-biome-of-kind = the usual one for { $kind }
setting-biome-of-mob = { $mobs } are commonest there
setting-water-was-out = { $dispensers ->
    [one] 1 dispenser had water out when it was saved
   *[other] { $dispensers } dispensers had water out when it was saved
}

## Its structure, by data/setting/structures.tsv, and its chunks

setting-box-swamp_hut = a hut's box of 7 × 7 × 9
setting-box-monument = a monument's box of 58 × 23 × 58
setting-box-pillager_outpost = an outpost's box, 72 wide
setting-box-fortress = a fortress
setting-structure-fitted = { $structure }, laid over { $share } of its floors
setting-slime-chunks = { $chunks ->
    [one] its floors fill 1 chunk; or give { $seed }
   *[other] its floors fill { $chunks } chunks; or give { $seed }
}
setting-under-nether-roof = it stands under the Nether's roof, which every column reaches up to
setting-cut-out-of-ground = it was cut out of the ground and would leak, so its lowest { $layers } layers are walled in

## Where it stands

setting-at-saved = where it was saved from
setting-at-frames = its item frames keep the place that it was saved from
setting-at-highest = as high as it fits
setting-at-nether-bedrock = its layer of bedrock is the Nether's roof
setting-at-bedrock = its bedrock is the bottom of the world
setting-at-sea-level = just above the sea, as most farms are; lower is faster
setting-at-void = over the void such farms are built as low as they go
setting-at-nether-roof = on the Nether's roof, where nothing else spawns
setting-at-deepslate = its deepslate gives way to stone, as it does above Y 0
setting-at-slime-depth = dug down to the bedrock, since slimes need Y 39 or less
setting-at-swamp-height = swamp slimes need Y 51 to 69
setting-at-structure-height = at the height where its structure is found
setting-at-given-structure = so that its floors lie in the structure that you gave
setting-at-lined-up = { $height }; its floors are lined up with the chunks
setting-at-slime-chunks = { $place }, and moved onto slime chunks of your seed
setting-sign-says = a sign says "{ $text }"

## Where its player stands

setting-player = { $place }; { $share } of the floors are in range
setting-player-at-kill = at the kill
setting-player-amid-pit = on the block amid its pit, which the angry mobs fall into
setting-player-at-hole = by the killing hole over its hoppers
setting-player-on-ladder = the top of its ladder
setting-player-on-scaffolding = the top of its scaffolding
setting-player-on-platform = its platform, high over the rest
setting-player-picked = it has no AFK spot, so a good one was picked
setting-player-away-from-strays = it has no AFK spot, so one was picked from which stray mobs despawn

## Its flushing

setting-dispensers = { $count ->
    [one] 1 dispenser
   *[other] { $count } dispensers
}
setting-trapdoors = { $count ->
    [one] 1 trapdoor
   *[other] { $count } trapdoors
}
setting-flush = { $gates } flush its floors, at the pace that you gave
setting-flush-in-turns = { $gates } flush its floors, in 2 turns, at the pace that you gave
setting-wet-ticks = wet for { $wet } of { $period } ticks
setting-nothing-flushes = no dispenser or trapdoor was found that could flush the floors
setting-nothing-flushes-fix = say where the water goes with { $timers }

## How it is switched on

setting-machine-runs = it has a machine, which runs as in the game
setting-was-switched-off = { $count ->
    [one] it was saved switched off, and works once this lever is thrown
   *[other] it was saved switched off, and works once these levers are thrown
}
setting-dispensers-were-empty = they face its floors and were saved empty, so each gets a bucket
setting-clock-was-empty = the hopper clock at { $at } was saved empty, and nothing says how many items it had
setting-ticks-were-lost = { $count ->
    [one] the part at { $at } was saved in mid-change, and gets the tick that it lost
   *[other] { $count } parts were saved in mid-change, such as the one at { $at }, and get the ticks that they lost
}
setting-observers-were-dead = its clock of two observers stands still until one is placed anew
setting-observers-placed = { $count ->
    [one] the observer at { $at }
   *[other] { $count } observers, the first at { $at }
}

## Its bait

setting-bait-count = { $count } { $bait }
setting-bait-saved = the file has { $bait }
setting-bait-for-seats = an empty seat by the floors is meant for { $bait }
setting-bait-is-player = it has no turtle egg, so the player is the bait
setting-bait-lives = they move, strike and are struck, as they were saved
setting-provoke = every { $seconds } seconds, if under a quarter of the zombified piglins are after you, you hit the nearest calm one

## Its kill

setting-lives-simulated = each mob is played from its spawn to its drops
setting-kill-below = it has no killer, and { $share } of its mobs drop out of it there
setting-kill-by-sword = { $share } of its mobs end up waiting there, for the player's sword
setting-kill-missing = { $share } of its mobs end up waiting there, with nothing to kill them
setting-sword-looting = a sword does the killing, and a farmer's has Looting III
setting-sword-swung = you swing a diamond sword with Sweeping Edge III every 13 ticks, at the nearest mob in reach
setting-sword-no-gap = no place was found from which a blow gets at most of the waiting mobs, so they are taken as killed at once
setting-sword-at-kill = mobs that die anywhere else get no blow from the sword
setting-sword-beyond-portal = { $drops } drop only in a player's kill, so one is taken to wait beyond its portal

## The parts that are not simulated, by data/setting/parts.tsv

setting-part-wither = a wither

## Beside Looting, where no key gives it

setting-no-player-kills = the build kills its mobs, so there is no sword. Choose a level to have a player kill them
setting-sword-kills = a player makes the kills, and his sword has this level
