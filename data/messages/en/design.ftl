## Errors

design-write-want = write one item and a count, as in `gunpowder=10000`
unknown-design-item = no design gives `{ $name }`
design-item-fix = ask for one of { $all }
design-gold-fix = a gold farm drops nuggets, of which nine make an ingot: ask for `gold_nugget`
design-own-key = `{ $key }` is for the design to choose
design-own-key-fix = leave it out. { $highest } and { $lowest } limit where the farm is built
design-not-a-hut = only a witch farm takes a structure: one swamp hut, 7 by 9 and 7 high
design-not-a-hut-fix = give its box, as in { $example }
design-too-old = our farm for { $items } needs { $since } or later
design-other-family = the farms that are tried for { $items } are: { $all }
design-heights-crossed = the lowest Y, { $lowest }, is over the highest, { $highest }

## A design, in a few words

design-family-creeper = { $towers ->
        [one] a creeper tower
       *[other] { $towers } creeper towers
    } of { $floors } { $floors ->
        [one] floor
       *[other] floors
    }{ $pillars ->
        [0] {""}
       *[other] , with pillars against spiders
    }
design-family-general = { $towers ->
        [one] a general tower
       *[other] { $towers } general towers
    } of { $floors } { $floors ->
        [one] floor
       *[other] floors
    }
design-family-slime = a slime farm of { $floors } { $floors ->
        [one] floor
       *[other] floors
    }
design-family-gold = a gold farm of { $floors } { $floors ->
        [one] floor
       *[other] floors
    }, { $width } wide
design-family-witch = a witch farm of { $floors } { $floors ->
        [one] floor
       *[other] floors
    }
design-family-enderman = an enderman farm { $width } wide, { $by_sword ->
        [0] whose fall kills
       *[other] for the sword
    }
design-family-iron = an iron farm of { $cells } { $cells ->
        [one] cell
       *[other] cells
    }

## How to build it

design-step-paste = Put its lowest corner at { $corner }. Any X and Z will do that are whole chunks from there.
design-step-paste-hut = Put its lowest corner at { $corner }, so that its cobblestone floors fill the hut's box. To have it made for your own hut, give { $structure }.
design-place-creeper = Build it over the sea, or light up the ground and the caves within 128 blocks of the booth. Fill the dispensers last.
design-place-general = { design-place-creeper }
design-place-slime = Its floors must fill a slime chunk, with no ground over them. Light up the ground and the caves within 128 blocks of the booth.
design-place-gold = Build it on the Nether's roof, over nether wastes.
design-place-witch = Take the hut down, and wall the pit against the swamp's water. Light up the ground and the caves within 128 blocks of the booth. Fill the dispensers last.
design-place-enderman = Build it in the End, more than 128 blocks from any land, with no bridge nearby for endermen to teleport to. Get the endermite from a pearl, and name it.
design-place-iron = Keep other beds and villagers away. Name each zombie. The first golem comes once the villagers have slept.
design-step-lever = Throw the lever at { $at }.
design-step-stand = Stand at { $feet }.
design-step-swing = Stand at { $feet }, and swing through the window every 13 ticks, with a diamond sword that has Sweeping Edge III, Mending and Looting { $looting }. That makes you hungry: keep eating, or have a beacon of Regeneration.

## What stops a higher rate

design-limit-budget = it would take more blocks than { $budget } allows
design-limit-digging = it needs a pit, which { $no_digging } forbids
design-limit-heights = a farm that gives so many does not fit from Y { $lowest } to Y { $highest }
design-limit-lowest = it cannot be built below Y { $lowest }
design-limit-cap = the mob cap is full, so more floors give no more. A second farm with a player of its own has another cap
design-limit-hoppers = its lines of hoppers carry no more
design-limit-returns = a larger farm of this kind gives hardly more
design-gives-nothing = no design gives any in that world
design-largest-creeper = a taller tower would not fit within 128 blocks of the player
design-largest-general = { design-largest-creeper }
design-largest-slime = one slime chunk has room for no more floors
design-largest-gold = { design-largest-enderman }
design-largest-witch = one swamp hut has room for only three floors
design-largest-enderman = this is our widest floor
design-largest-iron = a longer row of cells would not all be loaded around one player

## The page

design-headline = { $rate } { $unit } from { $what }: { $work }
design-short = No design reaches { $want }. The best gives { $rate } { $unit }, from { $what }: { $work }
design-stopped = Stopped before a design reached { $want }. The best so far gives { $rate } { $unit }, from { $what }: { $work }
design-stopped-at-once = Stopped before any design was tried
design-none = No design gives { $want } { $unit }
design-blocks = { $blocks } blocks, and no digging
design-blocks-and-pit = { $blocks } blocks, in a pit of { $dig }
design-what-stops = What stops it: { $reason }.
design-table-designs = Designs, the cheapest first
design-column-farm = farm
design-column-hours = hours to fill its chests
design-table-steps = To build { $file }
design-column-step = step
design-table-materials = Materials of { $file }
design-rate-is-fresh = each rate is what reaches the chests, by a fresh run of the file
design-rate-it-again = each rate is what reaches the chests, by a fresh run of the file: `{ $command }`
design-tried = { $tried } { $tried ->
        [one] farm was
       *[other] farms were
    } tried
design-picture = What more work gives, in { $items }
design-picture-key = the best of the farms that were tried, and the designs by their numbers
design-axis-work = blocks to place and to dig
design-label-ordered = ordered
