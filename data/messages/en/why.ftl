## Errors

why-past-world-edge = keep coordinates within ±{ $edge }

## What keeps every attempt from getting to the cell

why-no-pass = no spawn pass runs: monsters are off, the difficulty is peaceful, or held mobs fill the cap
why-no-turn = no chunk within a pack's reach gets a turn: it is too far from the player
why-no-origin = no pack can start at this height: the columns around are lower, or solid here
