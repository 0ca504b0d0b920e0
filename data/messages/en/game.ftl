## How far a rule set can be trusted
rules-measured = checked against counts from the game
rules-only-read = only read from the game's code, not measured

## How a release differs from the rule set that stands in for it, by the rows of stand-ins.tsv
rules-differ-none = no difference is known
rules-differ-old_nether = its Nether is a single biome, without piglins, hoglins or spawn costs, and before 1.15 biome edges are straight
rules-differ-new_blocks = no difference is known but for its new blocks: the world still starts at Y 0, and block light up to 7 is allowed

## Releases that have no rule set
rules-none = there is no rule set for Minecraft { $release }
rules-none-fix = name a release from 1.13 on; the rule sets are { $all }

## Blocks
game-no-state = `{ $text }` is not a block state
game-no-state-fix = write it as name[property=value,property=value]
game-property-twice = the property `{ $property }` is given twice
game-property-twice-fix = keep one
game-no-properties = this block has no properties
game-later-block = block `{ $block }` does not exist in { $version }
game-later-block-fix = use a block of that version, or a later version

## A biome or structure of another dimension
game-elsewhere-biome = the biome `{ $name }` does not exist in the { $dimension }
game-elsewhere-structure = the structure `{ $name }` does not exist in the { $dimension }
game-elsewhere-fix-biome = set the dimension to { $home }, or choose another biome
game-elsewhere-fix-structure = set the dimension to { $home }, or choose another structure

## What a mob needs in order to spawn, besides the right light
game-asks-open-sky = open sky
game-asks-chance = a chance of { $times } in { $in_every }
game-asks-special-floor = a special floor
game-asks-other-floor = another kind of floor
game-asks-sea-level = sea level or above
game-asks-drowned = luck, in a river or deep water
game-asks-guardian = a roof, or luck
game-asks-slime = luck, in a slime chunk or a swamp
