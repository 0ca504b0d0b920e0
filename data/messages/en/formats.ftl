## Files of another kind, edition or age. Each follows the file's name
file-zip = is a zip archive
file-zip-fix = unpack it, and name the schematic or world inside
file-other-kind = is not a Java Edition schematic or save file, whatever its name says
file-other-kind-fix = give a .litematic, .schem, .schematic or .nbt file, or a world folder
file-bedrock = is from Bedrock Edition, whose mobs spawn by other rules
file-bedrock-fix = only Java Edition can be simulated
file-no-nbt = is compressed, but holds no NBT
file-no-nbt-fix = give a schematic, a world folder or a scene
file-no-schematic = is NBT, but not a schematic
file-no-schematic-fix = give a Litematica, Sponge, structure or MCEdit file, or a world's folder
file-empty = has no region with any cells
file-empty-fix = select the build, and save it again
file-old-litematic = is from Litematica for 1.12, whose block names mean other blocks today
file-old-litematic-fix = load it in a later Litematica, and save it again
file-old-structure = is from before 1.13, when block names meant other blocks
file-old-structure-fix = load it in a later game, and save it again

## Files past a limit
file-unpacks-too-large = unpacks to more than the limit of { $most } MB
file-too-many-tags = has more NBT tags than the limit of { $most }
file-too-many-cells = with a region of { $size } it is past the limit of { $cells } cells in { $regions } regions
file-too-large-fix = save a smaller part of the build
file-too-large = is larger than { $most } MB

## Damaged files. A $cause is a library's own English, which other languages leave out
damaged = is damaged: { $what }
damaged-fix = save or download it again
damaged-stream = it is cut off or corrupt ({ $cause })
damaged-shape = { $cause }
damaged-length = it is cut off, or a length in it is wrong
damaged-list = a list has items of no type
damaged-tag = { $tag } is no type of NBT tag
damaged-depth = its NBT is nested more than { $most } deep
damaged-longs = an array has { $longs } longs where its size and palette need { $needed }
damaged-palette-index = it uses entry { $index } of a palette of { $palette }
damaged-palette-entry = its palette has no entry { $number }
damaged-no-palette = it has no palette, or no blocks
damaged-states = it has more than 65,536 block states
damaged-cells = it holds { $cells } cells where its size needs { $needed }
damaged-size = its size is { $size }
damaged-triple = a size or position is not three numbers
damaged-block = the block at { $cell } is outside its size or its palette
damaged-region-outside = a region lies outside the world
damaged-section-outside = a section lies outside the world
damaged-cut-off = the file is cut off
damaged-chunk-length = it claims a length of { $length } bytes
damaged-lz4 = its LZ4 data is cut off, corrupt or too large

## Saves that are not read
save-no-world = is no world: it has neither a level.dat nor region files
save-no-world-fix = name the world's own folder, such as saves/MyWorld
save-custom-dimension = is a data pack's dimension, whose rules are not known
save-custom-dimension-fix = name the world's own folder
save-compression = has a compression that the game itself does not write (type { $kind })
save-compression-fix = save the world with the standard region format
save-other-format = holds regions in the { $format } format, which is not read
save-convert-linear = convert a copy of the world to Anvil (.mca), as LinearRegionFileFormatTools does
save-convert-mcr = open a copy of it in 1.13.2 or later, which converts it to Anvil (.mca)

## What has turned spawning off in a save
save-off-by-property = `spawn-monsters` in server.properties
save-off-by-rule = the game rule `{ $rule }`

## Why a save is taken for a kind of server's
save-server-by-file = its folder has { $file }
save-server-by-paper = the world has Paper's own files
save-server-by-default = the save has no sign of another
save-server-by-level = level.dat says that it saved the world

## A server's settings
save-bad-property = this line cannot be read: { $cause }
save-bad-property-fix = write it as key=value, and a backslash as \\
save-bad-yaml = this is not valid YAML: { $cause }
save-bad-yaml-fix = mend it, as the server needs too; indent with spaces, and never with tabs

## Schematics and functions that we write
file-needs-block = a schematic needs a block
file-schematic-failed = the schematic cannot be made: { $cause }
file-function-failed = the function cannot be made: { $cause }
file-bad-block-name = the block at { $cell } has a name that no command takes
file-too-large-for-schem = the box around the build is too large for a .schem
file-use-litematic = write it as a .litematic
file-function-part = Part { $part } of { $parts }. Run it in the { $dimension }, near { $near }, with all chunks from { $from } to { $to } loaded.
file-function-coordinates = The coordinates are the world's own, wherever you stand.
