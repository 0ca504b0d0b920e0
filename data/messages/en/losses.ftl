## What the hoppers collect

collected-line = Its hoppers collect { $items } per hour, { $share } of what drops.
collected-column = collected

## What becomes of the rest. $count is the first of these.

leftover-count = { $per_hour } an hour ({ $share })
leftover-lies = { $count } lie where no hopper takes them, most of all at { $at }.
leftover-floats = { $count } float where no hopper takes them, most of all at { $at }.
leftover-burns = { $count } burn, most of all at { $at }.
leftover-cactus = { $count } are destroyed by a cactus, most of all at { $at }.
leftover-falls-out = { $count } fall out of the build, most of all at { $at }.
leftover-overflows = { $count } find the hoppers full, since the one at { $at } can carry no more.
leftover-picked-up = { $count } miss the hoppers, but the player picks them up, around { $at }.
leftover-beyond-portal = { $count } end up beyond the portal at { $at }, where they are not followed.
leftover-killer-missing = { $count } drop around { $at }, in a kill zone that stands for a part which the file lacks, and are not followed.

warning-hoppers-overflow = { $hoppers ->
    [one] its hoppers cannot keep up: { $offered } items an hour must pass the one at { $at }, which carries { $carried }. Split them over more lines of hoppers, each with a chest of its own
   *[other] its hoppers cannot keep up: { $offered } items an hour must pass { $hoppers } of them, such as the one at { $at }, which carry { $each } each. Split them over more lines of hoppers, each with a chest of its own
}
warning-hoppers-may-miss = { $share } of the drops are in a hopper's reach for less than 8 ticks before they are lost, around { $at }. They count as collected, but a hopper that has just moved an item misses them, so the chest gets less
warning-drops-not-followed = the drops were not followed to the hoppers, since the machine has too many updates to be played for so long

## Mobs that are lost or stuck. $what is one of the next group, and $cure one of the last.

hint-loses-mobs = it loses { $share } of its mobs: { $per_hour } { $mobs } an hour { $what }. { $cure }
hint-mobs-are-stuck = { $count } { $mobs } are stuck, most of all at { $at }, and hold { $share } of the cap. { $cure }

loss-on-the-floors = despawn on the spawning floors, most of all at { $at }
loss-despawn = despawn around { $at }
loss-in-water = despawn in the water, most of all at { $at }
loss-on-a-wall = despawn on a wall, most of all at { $at }
loss-fall-out = fall out of the build, most of all at { $at }
loss-too-old = are removed by the server for their age, most of all at { $at }
loss-explode = blow up, most of all at { $at }
loss-take-a-block = pick up a block and never despawn, most of all at { $at }

loss-cure-idle-floors = That is { $blocks } blocks from the player, and beyond 32 a mob soon stops strolling: stand nearer, or move them off the floors with water or bait
loss-cure-floors = They are slow to leave the floors: move them off with water or bait, or make the way to the edge shorter
loss-cure-stranded = Nothing there kills them or moves them on: put the kill there, carry them on with water, or take away what they stand on
loss-cure-water = The water does not carry them on: look there for still water, streams that meet, or a gap too small for them
loss-cure-wall = They climb it and stay: put the kill where they gather, or keep spiders from spawning with carpets or buttons on the floors
loss-cure-fall-out = Nothing stops them there: close the gap, or put a floor with the kill under it
loss-cure-too-far = That is { $blocks } blocks from the player, where a mob is removed at once: stand nearer, or see { $afk }
loss-cure-explode = They see the player from too near: put a block in their line of sight, or stand further off
loss-cure-take-a-block = Build that part from blocks that endermen cannot take

## A rate that falls with the hours

rate-clogs = It clogs: { $who }. In { $unit }, it gives { $first } at first, { $hour } after an hour, and about { $night } after a night of 8 hours.
rate-clogs-with = { $mobs } stay around { $at }, too near the player to despawn
rate-clogs-in-armour = { $mobs } in armour outlive the kill, and stay around { $at }, too near the player to despawn
collected-next-to-none = If it does better in the game, a part that moves its items was not set off here: one that only mobs or a player work, or that needs { $levers }.

## Places that are marked on a model

mark-clogs = { $mobs } stay around { $at }, and fill the cap as the hours pass
mark-to-light =
    { $cells ->
        [one] 1 spot at { $at } spawns { $per_hour } mobs per hour
       *[other] { $cells } spots around { $at } spawn { $per_hour } mobs per hour
    }
