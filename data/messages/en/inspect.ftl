## Errors

inspect-is-a-scene = is a scene, and `inspect` reads schematics and worlds
inspect-is-a-scene-fix = try { $simulate }, or { $why } for one cell
inspect-replay-too-long = a replay has at most { $most } ticks
