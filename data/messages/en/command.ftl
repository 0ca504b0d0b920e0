## Flags that cannot be read

command-write-positive = write a number above 0
command-write-whole = write a whole number
command-write-time = write it as 2, 2h, 30m, 1h30m or 90s
command-write-percent = that could be a share or a percentage: write { $number }% if it is the latter
command-write-pair = write it with an = between the two
command-write-seed = write a whole number from 0 up; a world's seed goes in --world-seed
command-write-coordinate = write a number within ±30,000,000
command-key-twice = `{ $key }` is given by both { $first } and { $second }
command-keep-one = keep one

## In place of clap's own complaints, in every language but English

usage-error = error: { $complaint }. See --help
usage-bad-value = `{ $flag }` cannot be `{ $value }`
usage-bad-value-because = `{ $flag }` cannot be `{ $value }`: { $cause }
usage-unknown = `{ $word }` is not known here
usage-missing = `{ $flag }` is needed too
usage-conflict = `{ $flag }` does not go with `{ $other }`
usage-wrong-values = `{ $flag }` has too few values, or too many
usage-no-command = name a command, such as `simulate`

## While it runs

command-bar = { $bar }, { $time } left
command-so-far = So far { $rate } mobs per hour
command-so-far-with-items = So far { $rate } mobs and { $items } items per hour
command-design-so-far = The best design so far gives { $best } per hour, for { $work } blocks of work
command-best-so-far = { $now } per hour as it stands, and { $best } with the best try so far
command-stopped-with-rates = Stopped early. { $rates }.
command-stopped-part-way = Stopped after { $done } of { $total } steps.
command-stopped-at-once = Stopped before anything was known.
command-long-warm-up = Mobs stay so long that each batch first warms up for { $ticks } ticks, which may take a while.
command-press-enter = Press Enter to close.
command-error = error: { $error }
command-no-threads = threads cannot be started: { $cause }
command-no-threads-fix = try --threads 1
command-no-point = no point could be built; the first says: { $first }

## Saving

command-saved = Saved in { $folder }: { $files }
command-files-of-data = { $files } files of data
command-wrote = Wrote { $path }
command-font-lacks = the pictures' font lacks { $letters }, so a PNG shows ? for each; --svg keeps them
command-kept-file = a file that this run did not write was in its way, and is kept as { $path }
command-kept-export = an export of another file was in the way, and is kept as { $path }
command-kept-part = an edited part of an older function is kept as { $path }
command-no-output = standard output cannot be written: { $cause }
command-no-json = the JSON cannot be made: { $cause }
command-exists = exists already
command-exists-fix = move it, or name another folder
command-is-input = is part of this run's input, which is never written to
command-other-file = name another file
command-other-folder = name another folder with --out
command-not-ours = is there already, and is not as spawnlab wrote it
command-not-ours-fix = name another file, or delete this one if you do not need it
command-report-has-no-place = with --json no file is written, so the report has no place
command-report-has-no-place-fix = add --out DIR
command-scene-is-text = is named as a schematic, but a scene is text
command-scene-is-text-fix = end its name in .toml; `spawnlab export` writes a schematic
command-export-kind = is no kind of file that can be written
command-export-kind-fix = end its name in .litematic, .schem or .mcfunction
