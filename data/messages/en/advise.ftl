## A change, in full

advise-stand = stand at { $feet }
advise-lower = build it { $down } blocks lower, with its lowest block at Y { $deepest }
advise-lower-in-pit = build it { $down } blocks lower, with its lowest block at Y { $deepest }, in an open pit of { $dig } blocks
advise-chunk-borders = build it with its middle at X { $x } Z { $z }, across other chunk borders
advise-widen-roof = widen the roof at Y { $y } to { $width } blocks around the floors
advise-clear-overhead = take away { $blocks } { $blocks ->
        [one] block
       *[other] blocks
    } over the farm, from { $min } to { $max }
advise-lamps = take away { $lamps } { $lamps ->
        [one] lamp
       *[other] lamps
    } whose light gets to the floors, such as the one at { $first }
advise-sky-leak = close { $cells } { $cells ->
        [one] cell
       *[other] cells
    } through which sky light gets in, such as { $first }
advise-slab-outside = put slabs on { $cells } { $cells ->
        [one] floor cell
       *[other] floor cells
    } outside the farm, such as { $first }
advise-slab-other-mobs = put slabs on { $cells } { $cells ->
        [one] floor cell
       *[other] floor cells
    } on which only other mobs spawn, such as { $first }
advise-slab-in-the-open = put slabs on { $cells } { $cells ->
        [one] floor cell
       *[other] floor cells
    } that lie in the open, such as { $first }
advise-spiders = lay a carpet on every third cell of every third row, to keep out spiders
advise-add-floor = add a floor on top, and raise the roof with it
advise-remove-floor = take out a floor, and lower the roof with it
advise-clock = let the water out for { $wet } ticks in every { $period }
advise-clock-items = put { $items } { $items ->
        [one] item
       *[other] items
    } in { $clocks ->
        [one] the hopper clock
       *[other] each of { $clocks } hopper clocks, such as the one
    } at { $at }, in place of { $before }
advise-clock-repeaters = set { $repeaters ->
        [one] the repeater at { $first }
       *[other] { $repeaters } repeaters, along the line from { $first } to { $last },
    } to a delay of { $delay }
advise-cover-stray = keep golems off the { $cells } cells outside the trap, such as { $first }: put a bottom slab there, or glass under any water
advise-glass-by-walls = make the floor along the walls of glass, so that no golem appears in a wall: { $cells } blocks, such as { $first }
advise-cells-apart = rebuild its { $cells } cells so far apart that no golem comes within { $blocks } blocks of another cell's villagers
advise-golem-drop = let the golems fall { $blocks } blocks further, out of their villagers' senses, by raising all from Y { $y } up
advise-longer-drop = make the drop { $blocks } blocks longer, by raising all from Y { $y } up

## A kind of change, in two or three words

advise-short-lower = build lower
advise-short-chunk-borders = cross chunk borders
advise-short-stand = stand elsewhere
advise-short-roof = widen the roof
advise-short-overhead = clear the sky
advise-short-lamps = put out lamps
advise-short-sky-leak = close a leak
advise-short-cover = cover floors
advise-short-spiders = keep out spiders
advise-short-add-floor = add a floor
advise-short-remove-floor = remove a floor
advise-short-clock = change the clock
advise-short-walls = glass by the walls
advise-short-cells-apart = move the cells apart
advise-short-drop = lengthen the drop

## The page

advise-headline = The best change gives { $rate } { $unit }: { $change }
advise-nothing-helps = Nothing that was tried helps
advise-now = As it stands the farm gives { $rate } { $unit }.
advise-gives-nothing = It gives nothing as it is; { $simulate } says why.
advise-cap-full = Its cap is full in { $share } of ticks, so only a faster kill can raise its rate.
advise-one-is-enough = After the first change, no other gives a clear gain.
advise-together = The gains of single changes do not add up. The { $steps } steps of the plan together give { $rate } { $unit }.
advise-idea = it would give { $rate } { $unit } if you could { $change }, but its own parts cannot do that. { $design } builds farms that can
advise-saved = each change is saved as a scene, as a whole schematic, and as the blocks that differ, with red glass for those to take away
advise-no-clear-gain = None of the usual changes gives a gain that stands out from the error.

## Its tables and its picture

advise-table-helps = What to change
advise-table-plan = The plan: each step on top of those before
advise-column-dig = of them to dig
advise-the-plan = the whole plan
advise-table-no-help = Tried, with no clear gain
advise-column-change = change
advise-column-gain = gain
advise-picture = What each change gives
advise-as-it-stands = as it stands
