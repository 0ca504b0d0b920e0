## Errors

rank-no-files = the folder has no schematic or scene file
rank-no-files-fix = unzip your downloads into it
rank-too-many = the folder has more than { $most } farms or folders
rank-too-many-fix = give a folder that has only the farms to rank

## A row

rank-no-rate = it looks like { $kind }, which gets no rate
rank-up-to = its kill was not found, so this is only the most that it could give
rank-stopped = the run was stopped before this file
rank-without-a-rate = no rate

## The page

rank-headline = The best of { $farms } { $farms ->
        [one] file
       *[other] files
    } is { $file }: { $rate } { $unit }
rank-none = No file has a rate
rank-conditions = All were run in { $game }, each where its kind of farm belongs. { $simulate } lists what is assumed for one.
rank-table-farms = Farms, the best first
rank-column-per-blocks = per 1,000 blocks
rank-column-alive = mobs alive
rank-column-updates = block updates a tick
rank-column-collected = collected
rank-column-for = of what it is for
rank-table-notes = Notes
rank-column-note = note
rank-picture = What each farm gives
