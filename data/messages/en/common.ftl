list-comma = ,{ " " }
list-and = { " " }and{ " " }
list-or = { " " }or{ " " }

page-hint = Hint: { $hint }
page-warning = warning: { $warning }

## What an answer rests on

page-rules = Minecraft { $game }, by the { $rule_set } rule set ({ $trust })
page-assumed = Assumed
page-seed = Seed { $seed }; a ± is one standard error

## What a rate counts

measure-mobs = mobs
measure-items = items
measure-xp = experience points
measure-froglights = froglights
measure-per-hour = { $noun } per hour
measure-amount = { $amount } { $noun }
measure-drop-from-mobs = { $drop } from { $mobs }
measure-no-drop-from-mobs = no items from { $mobs }

## Heads of tables

column-block = block
column-blocks = blocks
column-change-with = change with
column-count = count
column-dig = dig
column-file = file
column-item = item
column-mob = mob
column-mobs-per-hour = mobs per hour
column-per-hour = per hour
column-setting = setting
column-share = share
column-try-with = try with
column-value = value
column-why = why

## Maps, and views of a build

map-axis = { $axis } (blocks)
map-the-build = the build
map-around-player = Around the player
map-player = player
map-farm-outline = outline of the farm
map-circles = Circles: 24 and 128 blocks from the player,
map-circles-height = where those spheres cut Y { $y }.
map-noise = Noise: most columns are within ±{ $error }.
map-from-above = From above
map-from-south = From the south
map-from-west = From the west
picture-failed = the picture `{ $name }` cannot be made: { $cause }

## The HTML report

report-warning = Warning: { $warning }
report-scene = Scene: { $name }
report-scene-cut = … (the rest is in the file)
report-repeat = To repeat this
report-footer = Made with spawnlab { $version }. A ± is one standard error. Not an official Minecraft product.
report-failed = the report cannot be made: { $cause }

## Options of every question

options-precision-range = the precision must be from 0.001% to 50%
options-precision-fix = try 0.5%
options-ticks-range = a run must be from 1 to { $most } ticks long
options-ticks-fix = ten hours are 720,000
