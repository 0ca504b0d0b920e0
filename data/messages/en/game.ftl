## How far a rule set can be trusted
rules-measured = checked against counts from the game
rules-only-read = only read from the game's code, not measured

## How a release differs from the rule set that stands in for it, by the rows of stand-ins.tsv
rules-differ-none = no difference is known
rules-differ-old_nether = its Nether is a single biome, without piglins, hoglins or spawn costs, and before 1.15 biome edges are straight
rules-differ-new_blocks = no difference is known but for its new blocks: the world still starts at Y 0, and block light up to 7 is allowed
