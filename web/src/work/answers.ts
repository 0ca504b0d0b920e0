/** The types of the library's JSON. scripts/make_types.py writes this file. */

export interface Advertised {
  /** What the sign says. */
  sign: string;
  /** Its number. */
  per_hour: number;
  /** Ours, of what the sign names; or if it names nothing, of what the headline counts. */
  ours: Measured;
}

export interface Advice {
  /** What it gives as it stands. */
  now: Estimate;
  /** The same, with the measure's name. */
  measure: Measured;
  /** The changes that help, the best first. */
  changes: Array<Change>;
  /** Those that are best together, each made on top of those before. */
  plan: Array<Change>;
  /** What would help, but cannot be made of this build's parts. */
  ideas: Array<Change>;
  /** Those that were tried, and show no clear gain. */
  no_help: Array<Change>;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Afk {
  /** Where the feet go. */
  player: [number, number, number];
  /** In the farm, from a fresh run at that place. */
  spawns_per_hour: Estimate;
  /** The same in the measure, which the places are judged by. */
  measure: Measured;
  /** The places that were simulated in the search. The scene's own is first. */
  tried: Array<Tried>;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Alternative {
  /** The value of the key `for` that gives it. */
  farm_for: string;
  /** Where it would stand. */
  dimension: string;
  /** The biome there. */
  biome: string;
  /** The structure that it would stand in. */
  structure: string | null;
  /** Of the mob that it would be for. Unless a lifetime was given, this is the ceiling. */
  spawns_per_hour: Estimate;
  /** The clue that speaks most for it. */
  reason: string;
  /** How a user asks for it. */
  flag: string;
}

export type Answer = Simulation | PointRate | Observed | Advice | Designs | Ranking | Why | RoofCurve | BestRoof | Afk | Comparison | Sweep | Varied | Inspection | Export | HandedOut | Overhead | Model | Replay | Figures | Phases | Switch | Trace | string | null | Array<string> | Array<Key>;

export interface Assumption {
  /** The scene key that changes it. */
  key: string;
  /** [`Self::shown`] in English, whatever the answer's language, since scripts read it. */
  value: string;
  /** The clue that it rests on. */
  reason: string;
  /** How a user gives another value. */
  flag: string;
}

export interface BestRoof {
  /** Where to put the blocks, in the order to build them. They are fewer than the budget if no other column is open within a pack's reach, and none if no roof helps. */
  placed: Array<Cell>;
  /** Whether a roof gives clearly more than the farm as it stands. */
  helps: boolean;
  /** What they make, as a sentence has it: "a diamond". */
  shape: string;
  /** All mobs, with those blocks, as simulated once built. */
  spawns_per_hour: Estimate;
  /** The same in the measure. */
  measure: Measured;
  /** With none. */
  before: Estimate;
  /** With a square skirt instead. */
  skirt: Skirt;
  /** Both roofs, from no blocks to all of them. */
  spent: Array<Spent>;
  /** Blocks above the roof, which cost spawns by raising their columns. The worst is first. */
  raising: Array<Raising>;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** Its height. */
  y: number;
  /** As it is typed in the scene's release. */
  block: string;
  /** The rectangle that it goes around, as X1 Z1 X2 Z2. */
  around: [number, number, number, number];
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface BusyPlace {
  /** Its busiest cell. */
  at: Cell;
  /** Of the whole section. */
  spawns_per_hour: Estimate;
}

export interface CapUse {
  /** The global cap. */
  size: number;
  /** The share of spawn passes that began with a cap full. */
  capped_share: Estimate;
  /** The furthest that the count went past it. */
  largest_overshoot: number;
}

export interface Cause {
  /** The scene key that differs. */
  key: string;
  /** The value that explains the count. Null if no one value does. */
  value: unknown;
  /** What the farm gives with it. */
  per_hour: Estimate;
  /** It in a player's words. */
  what: string;
  /** How to find out in the game. */
  check: string;
}

export interface Ceiling {
  /** Of all mobs in the farm. */
  spawns_per_hour: Estimate;
  /** The lifetime, in ticks, at which mobs spawning at that rate would on average fill what those outside the farm leave of the cap. */
  cap_binds_at: Estimate;
  /** Of the mob that the farm is for. */
  wanted_per_hour: Estimate;
  /** Of the drop that the headline leads with, if every mob is killed. */
  drop: Measured | null;
  /** Set where the hour matters. */
  day_and_night: DayAndNight | null;
}

export type Cell = [number, number, number];

export interface Change {
  /** Its sort. */
  kind: ChangeKind;
  /** What to do. */
  what: string;
  /** The blocks to place, to take away and to dig out. */
  blocks: number;
  /** Those of them that are ground to dig out. */
  dig: number;
  /** What the farm gives with it. */
  per_hour: Estimate;
  /** That, less what it gives without it. */
  gain: Estimate;
  /** The text of a scene with the change made. */
  scene: string;
  /** What the litematic of the whole changed farm is called; from the command, its path. Only a change that helps has one. */
  schematic: string | null;
  /** The same for the litematic of the blocks that change, if any do. */
  difference: string | null;
  /** The words to give `simulate` after the file. */
  flags?: Array<string>;
  /** The same as scene keys, each with its value as [`Scene::set`] takes it. */
  settings?: Record<string, string>;
}

export type ChangeKind = "lower" | "chunk_borders" | "stand" | "roof" | "overhead" | "lamps" | "sky_leak" | "cover" | "spiders" | "add_floor" | "remove_floor" | "clock" | "drop" | "walls" | "cells_apart";

export interface Choices {
  /** For the keys `for` and `measure`. */
  mobs: Array<string>;
  /** For `measure`. */
  items: Array<string>;
  /** Those of its dimension. */
  biomes: Array<string>;
  /** Those that have mobs of their own. */
  structures: Array<string>;
}

export interface ChunkCounts {
  /** All that are in its files. */
  stored: number;
  /** Those that the game has generated to the end. */
  finished: number;
}

export interface ChunkFromAbove {
  /** Its lowest X and Z. */
  corner: [number, number];
  /** For each column, the highest block with air over it, by its index in the palette. X changes fastest. */
  tops: Array<number>;
  /** The Y of those. */
  heights: Array<number>;
}

export interface Clogging {
  /** The commonest of the mobs that stay. */
  mob: string;
  /** Where most of those are. */
  at: Cell;
  /** Whether most of them wear armour. */
  in_armour: boolean;
  /** In the first minutes. */
  at_first: Estimate;
  /** An hour after the start. */
  after_an_hour: Estimate;
  /** Eight hours after the start. It is worked out from how fast mobs got stuck in the run. */
  after_a_night: Estimate;
}

export interface Comparison {
  /** The first scene's rate. */
  a: Estimate;
  /** The second's. */
  b: Estimate;
  /** What both are judged by, with the second's rate. */
  measure: Measured;
  /** B − A. */
  difference: Estimate;
  /** B / A, unless A gives nothing. */
  ratio: Estimate | null;
  /** Whether the difference is over three standard errors. */
  significant: boolean;
  /** How long each must be counted in the game for the difference to stand out as clearly. */
  hours_in_game: Estimate | null;
  /** Each side's rates by mob. */
  mobs: Sides;
  /** Each side's version. */
  rules: Sides2;
  /** What sets them apart, beside their blocks. */
  differences: Array<Difference>;
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface CurvePoint {
  /** As in a [`Design`]. */
  family: string;
  /** To place. */
  blocks: number;
  /** To dig out. */
  dig: number;
  /** In the chests. */
  per_hour: Estimate;
}

export interface DayAndNight {
  /** From the end of dawn to the start of dusk. */
  day: Estimate;
  /** From the end of dusk to the start of dawn. */
  night: Estimate;
}

export interface Design {
  /** What its litematic is called; from the command, its path. */
  file: string;
  /** Such as `creeper`. */
  family: string;
  /** It in a few words. */
  what: string;
  /** The parameters with which the template `real-FAMILY` gives it. */
  params: Record<string, number>;
  /** By a fresh run of the file itself. */
  per_hour: Estimate;
  /** False if the search was stopped before that run. The rate is then that of a short one. */
  checked: boolean;
  /** The blocks to place. */
  blocks: number;
  /** The blocks to dig out, for an open pit in level ground just above the sea. */
  dig: number;
  /** By the game's name for each item, the commonest first, with what the containers hold. */
  materials: Record<string, number>;
  /** Those of them that go into containers. */
  in_containers: Record<string, number>;
  /** The bait, villagers and other mobs that live in the build. */
  mobs_to_bring: Record<string, number>;
  /** Where its lowest corner belongs. */
  at: Cell;
  /** About how long its chests take to fill. */
  hours_held: number;
  /** Where to build it, and how to start it. */
  steps: Array<string>;
  /** The words to give `simulate` after the file. */
  flags: Array<string>;
  /** The same as scene keys, each with its value as [`Scene::set`] takes it. */
  settings: Record<string, string>;
}

export interface Designs {
  /** What was ordered. */
  item: string;
  /** How many of it. */
  want: number;
  /** Whether the designs give that many. If not, there is at most one: the fastest that was found. */
  reached: boolean;
  /** What stops it, if they do not. */
  reason: string | null;
  /** The cheapest first, by the blocks to place and to dig. */
  designs: Array<Design>;
  /** The farms that were tried, and that no cheaper one beats. */
  curve: Array<CurvePoint>;
  /** How many were tried. */
  tried: number;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Difference {
  /** A scene key, or `height` for the Y of the lowest block. */
  key: string;
  /** Its value for the first scene. Null if it has none. */
  a: unknown;
  /** The same for the second. */
  b: unknown;
}

export type Dimension = "overworld" | "nether" | "end";

export type Doing = "on_the_floors" | "standing" | "clinging" | "in_water" | "falling" | "dying" | "outside";

export type DropFate = "lies" | "floats" | "burns" | "cactus" | "falls_out" | "overflows" | "picked_up" | "beyond_portal" | "killer_missing";

export type Effort = { precision: number; } | { ticks: number; };

export type Engine = "fast" | "reference";

export interface Estimate {
  /** The best value. */
  mean: number;
  /** One standard error of `mean`: the truth lies within two of them 19 times in 20. */
  stderr: number;
}

export interface Export {
  /** How many blocks it has. */
  blocks: number;
  /** The items to gather, by the game's name for each, the commonest first. */
  materials: Record<string, number>;
  /** Those of them that go into containers. */
  in_containers: Record<string, number>;
  /** The bait, villagers and other mobs that live in the build. */
  mobs_to_bring: Record<string, number>;
  /** The chests, dispensers, signs and the like whose data it has. */
  block_entities: number;
  /** Its minecarts, golems and the like, without their riders. */
  entities: number;
  /** Where it stands in the scene. */
  box: [number, number, number, number, number, number];
  /** The scene has timers, triggers, kill zones or lures, which the builder must still make. */
  needs_machine: boolean;
  /** The scene throws levers, fills dispensers or has other acts, which the builder must do himself. */
  needs_starting: boolean;
}

export interface Extras {
  maps: Maps | null;
  /** The mobs that the map of spawns counts. */
  mapped_mobs: string | null;
  /** The places to go and look at. */
  marks: Array<Mark>;
  /** The text of a scene with all that was assumed, and with the best roof if that was asked for. */
  scene: string | null;
  /** The scene's parameters, each with its value as text. */
  params: Array<[string, string]>;
  /** The files that the answer was made from, which must not be written to. */
  inputs: Array<string>;
}

export interface Failure {
  /** The name of an `ErrorKind`. */
  kind: string;
  /** With its place and its fix. */
  message: string;
  /** It without those two. */
  what: string;
  /** How to mend it. */
  fix: string | null;
  /** The option of the question that is at fault. */
  option: string | null;
  /** The file at fault. */
  source: string | null;
  /** Counted from 1. */
  line: number | null;
}

export interface Figures {
  /** How many were sampled. */
  packs: number;
  /** One step of a pack along an axis, from −5 to 5. */
  step: Record<string, unknown>;
  /** Where the attempts of four-attempt packs land, in rows of Z from −20 to 20. */
  density: Record<string, unknown>;
  /** The first draw of the darkness test, by sky light. */
  sky_pass: Record<string, unknown>;
  /** The second, by light level. */
  light_pass: Record<string, unknown>;
  /** As `density`, with the pack sizes of the dimension's plain biome. */
  real_density: Record<string, unknown>;
  /** Both draws on a clear midnight, in rows of block light. */
  combined: Record<string, unknown>;
  /** How near to their origin attempts stay. */
  within: Within;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** The seed of the sampling. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Flag {
  /** Without its dashes. */
  long: string;
  /** The names of the words that follow it. */
  words: Array<string>;
  /** Each use adds an item to the key's list or table. */
  repeats: boolean;
}

export interface Floor {
  /** Of the mobs' feet. */
  y: number;
  /** The share of the time that a spot of it is under water, on average. */
  wet_share: number;
  /** It is 0 where the machine repeats, since the share is then exact. */
  wet_share_stderr: number;
  /** The mobs of all kinds that spawn on it. */
  per_hour: Estimate;
}

export type Form = { kind: "switch"; } | { kind: "whole"; } | { kind: "number"; } | { kind: "text"; } | { kind: "path"; } | { kind: "choice"; names: Array<string>; } | { kind: "numbers"; names: Array<string>; } | { kind: "points"; } | { kind: "names"; } | { kind: "other"; };

export interface FoundClue {
  /** What was found. */
  clue: string;
  /** The kinds of build that it speaks for, the most favoured first. */
  speaks_for: Array<string>;
}

export interface Frame {
  /** Those of the farm. */
  mobs: Array<Seen>;
  /** The cells whose water has changed since the frame before, each with how much of it is full. */
  water: Array<[Cell, number]>;
  /** The cells whose block has, each with its index in the replay's palette. Water counts as air. */
  blocks: Array<[Cell, number]>;
  /** The blocks that pistons are moving, each with its lowest corner and that index. */
  moving: Array<[[number, number, number], number]>;
  /** Those that have come or moved since the frame before. */
  things: Array<SeenThing>;
  /** The numbers of those that have gone. */
  gone: Array<number>;
  /** The drops that have fallen, or passed to another holder. */
  parcels: Array<Parcel>;
}

export interface HandedOut {
  /** Where its lowest corner belongs. */
  corner: Cell;
  /** The words to give `simulate` after the file. */
  flags: Array<string>;
  /** The same as scene keys, each with its value as [`Scene::set`] takes it. */
  settings: Record<string, string>;
}

export interface Holder {
  /** What most of them are. `None` for a mix. */
  mob: string | null;
  /** What they do. */
  doing: Doing;
  /** The cell in which most of them have their feet. */
  at: Cell;
  /** How many there are on average. */
  mobs: Estimate;
  /** The same as a share of the cap. */
  share_of_cap: Estimate;
}

export interface InForce {
  /** As a scene file has it. */
  key: string;
  /** Its places are those from before the scene's `move_by`. Null if it is best left out. */
  value: unknown;
  /** Set if there is something to say of where it comes from. */
  reason: string | null;
}

export interface Inside {
  /** Of all mobs. */
  spawns_per_hour: Estimate;
  /** The same by mob, the commonest first. */
  mobs: Record<string, Estimate>;
}

export interface Inspection {
  /** Along X, Y and Z. */
  size: [number, number, number];
  /** How many blocks there are, without air. */
  blocks: number;
  /** The same by the file's own names, the commonest first. */
  palette: Record<string, number>;
  /** That of the game which wrote it. */
  data_version: number | null;
  /** Its format, such as `litematic 6` or `world`. */
  kind: string;
  /** The one that was looked at. */
  dimension?: Dimension;
  /** Its chunks. */
  chunks?: ChunkCounts;
  /** What the save says of its world. */
  level?: Level;
  /** A mob, or `general`. `None` if it is no natural-spawn farm. */
  farm_for?: string | null;
  /** Those that were found. */
  clues?: Array<FoundClue>;
  /** Its setting. */
  assumptions?: Array<Assumption>;
  /** The saved mobs and other entities. */
  entities: Record<string, number>;
  /** The items in its containers. */
  items: Record<string, number>;
  /** A save's own, or those that a schematic is taken to stand in. */
  structures: Array<StructureBox>;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Key {
  /** As a scene file has it. */
  name: string;
  /** One line of help, in English. */
  about: string;
  /** What its value looks like. */
  form: Form;
  /** `None` if the command sets it only by its name. */
  flag: Flag | null;
  /** A value that undoes what is assumed for it, as [`Scene::set`](crate::Scene::set) takes it. */
  undone_by: string | null;
  /** Each list of three or six numbers in it is a place or a box, which moves with the farm. */
  has_places: boolean;
}

export interface LayerRate {
  /** Of the mobs' feet. */
  y: number;
  /** Of all mobs. */
  spawns_per_hour: Estimate;
}

export interface Leftover {
  /** That fate. */
  fate: DropFate;
  /** The cell in which most of them meet it. */
  at: Cell;
  /** How many they are. */
  per_hour: Estimate;
  /** The same as a share of what drops. */
  share: Estimate;
}

export interface Level {
  data_version: number | null;
  world_seed: number | null;
  world_spawn: [number, number, number] | null;
  world_spawn_dimension: Dimension | null;
  /** Its centre's X and Z, and its size. */
  world_border: [number, number, number] | null;
  time: number | null;
  weather: string | null;
  difficulty: string | null;
  /** The single player, or else each one that a server remembers. */
  players: Array<Player>;
  damaged_player_files: number;
  clock_stopped: boolean;
  spawning_off: boolean;
  mob_drops: boolean | null;
  superflat: boolean;
  server: string;
  cramming: number | null;
  mob_griefing: boolean | null;
  /** The mod loaders and unknown servers that have opened it. */
  other_brands: Array<string>;
  /** Those that are turned on, and are not the game's own. */
  data_packs: Array<string>;
}

export interface Lifetime {
  /** The best value. */
  mean: number;
  /** One standard error of `mean`: the truth lies within two of them 19 times in 20. */
  stderr: number;
  /** One life in ten is no longer than this. */
  q10: number;
  /** The median. */
  q50: number;
  /** One in ten is longer. */
  q90: number;
  /** The standard errors of those three. */
  quantile_stderrs: [number, number, number];
}

export interface LikelyRange {
  /** The scene key whose value is not known. */
  key: string;
  /** The lowest and the highest value that were tried, besides the assumed one. */
  values: [string, string];
  /** The least that any of the three gives per hour. */
  least: Estimate;
  /** The most. */
  most: Estimate;
}

export interface Maps {
  /** Spawns per hour. In the farm, only of the mobs that the measure counts. */
  spawns: Array<[Cell, Estimate]>;
  /** The mobs that are there, on average. Empty unless lives are simulated. */
  stays: Array<[Cell, Estimate]>;
  /** Kills per hour. The same holds. */
  deaths: Array<[Cell, Estimate]>;
}

export interface Mark {
  /** Its sort. */
  kind: MarkKind;
  /** What happens there. */
  what: string;
  /** The cell to point at. */
  at: Cell;
  /** All of its cells. */
  cells: Array<Cell>;
}

export type MarkKind = "never_flushes" | "never_dries" | "stuck" | "loses_mobs" | "loses_drops" | "to_light";

export interface Measured {
  /** A mob, an item, or `mobs`, `items` or `xp` for all of those. */
  name: string;
  /** In the farm. */
  per_hour: Estimate;
}

export type MobSource = "natural" | "spawner" | "portal" | "villagers";

export interface Model {
  /** The cells that are given. */
  box: [number, number, number, number, number, number];
  /** Air is the first. */
  palette: Array<Shape>;
  /** Where their feet are. */
  players: Array<[number, number, number]>;
  /** The lowest and the highest Y of its world. */
  heights: [number, number];
  /** The lowest corner of the build. A save has none. */
  corner: Cell | null;
  /** Each key that has a value. */
  settings: Array<InForce>;
  /** What some of those can be in its version. */
  choices: Choices;
  /** What a schematic was taken for: "a gold farm". */
  called: string | null;
  /** The mob or item that it is judged by, or `mobs`, `items` or `xp`. */
  measure: string;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Newest {
  /** That version. */
  game: string;
  /** Of the farm's mob, and to be held against the headline: a ceiling if that is one. */
  spawns_per_hour: Estimate;
  /** The item that the headline counts, or all items. `None` for a ceiling. */
  drop: Measured | null;
  /** The items that it no longer gives there, and `xp` if it gives no experience. */
  lost: Array<string>;
  /** Why it gives none of those, or none of its mobs. */
  why: Array<string>;
}

export interface Observed {
  /** What was counted: a mob, an item, or `mobs`, `items` or `xp`. */
  name: string;
  /** How many there were. */
  count: number;
  /** How long that took. */
  hours: number;
  /** What so long a count should give. The error includes its own luck. */
  expected: Estimate;
  /** Whether the count is within three errors of that, or within 1%. */
  fits: boolean;
  /** If it does not: the changes to the scene that would each make it fit. Those that give the count come first, and among them the likeliest. */
  causes: Array<Cause>;
}

export interface Outside {
  /** Of all mobs. */
  spawns_per_hour: Estimate;
  /** The sections of 16×16×16 that take the most. */
  places: Array<BusyPlace>;
}

export interface Overhead {
  dimension: Dimension;
  /** All that the save has. */
  dimensions: Array<Dimension>;
  /** The feet of those that were saved in this one. */
  players: Array<[number, number, number]>;
  /** The X and Z of its middle. */
  around: [number, number];
  /** The finished chunks. */
  chunks: Array<ChunkFromAbove>;
  /** Each block that is seen. Air is the first. */
  palette: Array<string>;
  /** The cells that a player has most likely built. */
  built: Array<Cell>;
}

export interface Page {
  /** The answer, in a sentence. */
  headline: string;
  /** What else belongs to the answer. */
  lines: Array<string>;
  hints: Array<string>;
  tables: Array<Table>;
  pictures: Array<Picture>;
  /** What the answer rests on: the rule set, the effort, the seed. */
  basis: Array<string>;
  warnings: Array<string>;
}

export interface Parcel {
  /** That mob's number. */
  of_mob: number;
  /** The game's name for the drop. */
  item: string;
  /** Set if it is in a hopper, a chest or the like. */
  in_block: Cell | null;
  /** Otherwise, the number of the item or the minecart. */
  in_thing: number | null;
}

export interface Phase {
  /** As players write it, such as `TT`. */
  abbreviation: string;
  /** Another abbreviation that is in use. */
  also: string | null;
  /** What the abbreviation stands for. */
  name: string;
  /** The same in Chinese, whatever the answer's language. */
  chinese: string;
  /** Its place in the server's own tick, from 1. */
  step: number;
}

export interface Phases {
  /** The phases that players name, in order. */
  phases: Array<Phase>;
  /** Those of the thing that was asked about, or else all. */
  events: Array<TimedEvent>;
  /** Every step, in the server's own order. */
  server_tick: Array<Step>;
  /** The same steps, cut where the game time goes up. */
  game_tick: Array<Step>;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Picture {
  /** Its file's name, without the extension. */
  name: string;
  /** Its heading. */
  title: string;
  size: [number, number];
}

export interface Place {
  /** The box around the cells of their feet. */
  box: [number, number, number, number, number, number];
  /** One of those cells, near their middle. */
  at: Cell;
  /** How many there are to light up or cover. */
  cells: number;
  /** The mobs that spawn there. */
  per_hour: Estimate;
  /** What the farm gains per hour, in its measure, if none does. */
  gain: Estimate;
  /** The same if none does in the worse places either. */
  gain_with_worse: Estimate;
}

export interface Player {
  /** Where the feet are. */
  position: [number, number, number];
  /** `None` in a data pack's dimension. */
  dimension: string | null;
}

export interface Point {
  /** The value of each varied name: a number if it reads as one, and else text. */
  values: Record<string, unknown>;
  /** In the farm. `None` if the point could not be built. */
  spawns_per_hour: Estimate | null;
  /** What it is judged by. `None` if it could not be built. */
  measure: Measured | null;
  /** Its measure less the best point's. The points share their luck as far as they are alike, so this can be far surer than either rate. `None` if the two have different measures. */
  from_best: Estimate | null;
  /** The game ticks that were counted. */
  ticks: number;
  /** The same rate by mob. */
  mobs: Record<string, Estimate>;
  /** What was assumed for it, where that is not what the sweep has. */
  assumptions: Array<StoredAssumption>;
  /** The one that it ran on. */
  rule_set: string;
  /** Why to trust it less. */
  warnings: Array<string>;
  /** Why it could not be built. */
  error: string | null;
}

export interface PointRate {
  measure: Measured;
  /** Whether the run saw enough to give a rate and not only a bound. */
  resolved: boolean;
}

export interface Progress {
  /** The pieces of work that are done: batches, widths of a roof, or points of a sweep. */
  done: number;
  /** How many are expected. It may grow, since a run to a precision learns how much it needs. */
  total: number;
  /** The mobs per hour in the farm so far, once there is an error bar for them. */
  so_far: Estimate | null;
  /** The same of what the scene is judged by. */
  measure_so_far: Estimate | null;
  /** The same of all items. */
  items_so_far: Estimate | null;
  /** The same of experience. */
  xp_so_far: Estimate | null;
  /** In a search for a change or a place: the measure with the best that has been tried. */
  best_so_far: Estimate | null;
  /** In a search for a design: the blocks to place and to dig for that best one. */
  work_so_far: number | null;
  /** The game ticks that each batch plays before it counts, if they are more than an hour's. */
  long_warm_up: number | null;
}

export interface Raising {
  /** Where it is. */
  at: Cell;
  /** What the farm would gain if the column ended at the roof. */
  costs_per_hour: Estimate;
}

export interface RankedFarm {
  /** Its path. */
  file: string;
  /** Of the measure. */
  per_hour: Estimate | null;
  /** The same for each thousand blocks that it has. */
  per_thousand_blocks: Estimate | null;
  /** What `simulate` leads with for it. */
  headline: Measured | null;
  /** What its hoppers collect of that, if it has any. */
  collected: Estimate | null;
  /** The blocks to place. */
  blocks?: number;
  /** The blocks to dig out, for an open pit in level ground just above the sea. */
  dig?: number;
  /** By the game's name for each item, the commonest first, with what the containers hold. */
  materials?: Record<string, number>;
  /** Those of them that go into containers. */
  in_containers?: Record<string, number>;
  /** The bait, villagers and other mobs that live in the build. */
  mobs_to_bring?: Record<string, number>;
  /** The monsters that the game must move, on average. */
  mobs_alive: Estimate | null;
  /** The blocks and fluids that change in a tick, on average, as its machine runs with no mobs. */
  block_updates_per_tick: number | null;
  /** Why it has no rate, gives nothing, or has only a ceiling. */
  reason: string | null;
  /** Why to trust its rate less. */
  warnings: Array<string>;
}

export interface Ranking {
  /** The mob or item that they are ranked by: the one that all are farms for, or else `items`. */
  measure: string;
  /** The release that all were run in. `None` if no file could be read. */
  game: string | null;
  /** The best first, and last those that have no rate. */
  farms: Array<RankedFarm>;
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Replay {
  /** The tick of the first frame, from the moment at which the farm was built. */
  first_tick: number;
  /** The blocks that the frames name by their index. */
  palette: Array<Shape>;
  /** One for each tick. */
  frames: Array<Frame>;
}

export interface RoofCurve {
  /** From 0, which is the farm as it stands, up. Their rates are smoothed over their neighbours. */
  widths: Array<Width>;
  /** The least width that gives 95% of the best rate. */
  width_for_95: number;
  /** The same for 99%. */
  width_for_99: number;
  /** Whether any width, tried or wider, gives clearly more than the farm as it stands. If not, both of those are 0. */
  helps: boolean;
  /** The mean of the widths that are tied for the highest rate, in the measure. */
  best: Estimate;
  /** The same, with the measure's name. */
  measure: Measured;
  /** Only the narrowest and the widest roof were played in full, with lives or with the whole save. */
  is_interpolated: boolean;
  /** No pack gets further than this from its origin. */
  reach: number;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** Its height. */
  y: number;
  /** As it is typed in the scene's release. */
  block: string;
  /** The rectangle that it goes around, as X1 Z1 X2 Z2. */
  around: [number, number, number, number];
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Rules {
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
}

export interface Seen {
  /** It tells it from all other mobs of the replay. */
  number: number;
  /** The game's name for it. */
  mob: string;
  /** Where its feet are. */
  at: [number, number, number];
  /** Its width and height. */
  size: [number, number];
  /** It is dead, and its body has yet to go. */
  is_dying: boolean;
}

export interface SeenThing {
  /** It tells it from all other things of the replay. */
  number: number;
  /** The game's name for it, or for what it is if it is an item. */
  name: string;
  /** Whether it is one. */
  is_an_item: boolean;
  /** The middle of its underside. */
  at: [number, number, number];
  /** Its width and height. */
  size: [number, number];
}

export interface Shape {
  /** The game's name for the block. */
  block: string;
  /** Such as `facing`, each with its value. */
  properties: Record<string, string>;
  /** Its collision boxes, as the lowest X, Y and Z and then the highest, from its cell's corner. */
  boxes: Array<[number, number, number, number, number, number]>;
  /** `water` or `lava`. */
  fluid: string | null;
  /** How much of the cell that fills. */
  fluid_height: number;
}

export interface Shard {
  /** Which part it is. */
  number: number;
  /** How many there are. */
  of: number;
}

export interface Sides {
  /** The first scene's. */
  a: Record<string, Estimate>;
  /** The second's. */
  b: Record<string, Estimate>;
}

export interface Sides2 {
  /** The first scene's. */
  a: Rules;
  /** The second's. */
  b: Rules;
}

export interface Simulation {
  /** All hostile spawns, inside the farm's box and outside it. */
  spawns_per_hour: Estimate;
  /** The same by mob, the commonest first. */
  mobs: Record<string, Estimate>;
  /** The riders and mounts that come with the farm's mobs, and are not among them. */
  riders: Record<string, Estimate>;
  /** The game ticks that were counted. */
  ticks: number;
  /** The spawns that were counted. */
  spawns: number;
  /** The ticks played before each batch, and not counted. */
  warm_up_ticks: number;
  /** What the first figure of the answer counts. A count from the game is taken to be of the same. */
  headline: Measured;
  /** Set if the rate rests on a value that cannot be known. The answer then leads with this. */
  range: LikelyRange | null;
  /** The rates that its builder wrote on its signs. */
  advertised: Array<Advertised>;
  /** What it is judged by. */
  measure: Measured;
  /** The monsters alive that count for the cap, without those held elsewhere. */
  population: Estimate;
  /** Slimes that others split into count too. */
  kills_per_hour: Estimate;
  /** Points of experience. Only a player's kills give any. */
  xp_per_hour: Estimate;
  /** All of `per_hour` together. */
  items_per_hour: Estimate;
  /** By the game's name for each item, the commonest first. */
  drops: Record<string, Estimate>;
  /** The item that the farm is built for, if it is for one mob and that item drops. */
  prize: string | null;
  /** What the hoppers take in and can carry away, per hour, in the order of `drops`. */
  collected?: Record<string, Estimate>;
  /** The same as a share of what drops. */
  collected_share?: Record<string, Estimate>;
  /** What they take of the farm's main item, or of all items. */
  collected_main?: Measured;
  /** That as a share of what drops. */
  collected_main_share?: Estimate;
  /** What becomes of the rest of that, the most first. */
  not_collected?: Array<Leftover>;
  /** Of the mobs that spawned in the farm. `None` if none of them left. */
  lifetime?: Lifetime | null;
  /** Its mean by mob, the longest first. */
  lifetimes?: Record<string, Estimate>;
  /** The lives that end in each way, per hour. A death has the name of the game's damage type. */
  fates?: Record<string, Estimate>;
  /** The same for each mob by itself, the commonest first. */
  fates_by_mob?: Record<string, Record<string, Estimate>>;
  /** The mobs per hour that came of a `split`, of a `conversion` or as a `reinforcement`, and not of the spawn pass. */
  other_births?: Record<string, Estimate>;
  /** Who takes up the cap, the largest group first. Empty unless pictures were worked out. */
  cap_holders?: Array<Holder>;
  /** Set if its rate falls as the hours pass, because some mobs stay. */
  clogging?: Clogging | null;
  /** Whether lives were checked against counts from the game in this version. */
  lives_measured?: boolean;
  /** Why nothing spawns, or nothing of what the farm is for, if that is so. */
  reason: string | null;
  /** The heights at which mobs spawned, lowest first. */
  layers: Array<LayerRate>;
  /** The farm's own floors, lowest first, with those that are always under water. */
  floors: Array<Floor>;
  /** Where origins and attempts are lost, check by check. */
  funnel: Array<Stage>;
  /** How full the mob cap was. */
  cap: CapUse;
  /** Set if the scene has a `farm` box. */
  inside: Inside | null;
  /** Set if the scene has a `farm` box. */
  outside: Outside | null;
  /** With a `farm` box, the places outside it that take most of the cap, the worst first. */
  places: Array<Place>;
  /** A mob, or `general`. `None` if it is no farm that gets a rate. */
  farm_for: string | null;
  /** What makes most of its mobs. */
  source: MobSource;
  /** The farm's spawns by what made them, the most first: `natural`, `spawner`, `portal` or `villagers`. */
  sources: Record<string, Estimate>;
  /** Set if villagers make iron golems. */
  village: Village | null;
  /** Set if a spawner block is at work. */
  spawners: Spawners | null;
  /** Other settings that fit a schematic's clues, likeliest first. */
  alternatives: Array<Alternative>;
  /** Set where the clock runs and the hour matters. */
  day_and_night: DayAndNight | null;
  /** Set if a schematic gives another rate in the newest version than in its own. */
  newest: Newest | null;
  /** The rate says more about the lifetime that was assumed than about the farm. Lead with the ceiling. */
  rests_on_assumed_lifetime: boolean;
  /** Set for a schematic or a save. */
  ceiling: Ceiling | null;
  /** For the answer of [`diagnose`](crate::diagnose), so that it is shown with this one. */
  observed: Observed | null;
  /** What to change. */
  hints: Array<string>;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort: Effort;
  /** The default is the fast engine. */
  engine: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Skirt {
  /** The blocks that it takes. */
  blocks: number;
  /** The farm's rate with it. */
  spawns_per_hour: Estimate;
}

export interface Spawners {
  /** Where each is. */
  at: Array<Cell>;
  /** Their mobs. */
  spawns_per_hour: Estimate;
  /** The rounds that made a mob. */
  rounds_per_hour: Estimate;
  /** The mobs that their delays allow, if no try failed. */
  most_per_hour: number;
  /** The mobs per hour of those that each cause takes, the worst first: `blocks`, `fluid`, `light`, `own_rule`, `other_mobs`, `limit` or `mobs_on_top`. */
  lost: Record<string, Estimate>;
  /** The worst of those that a builder can help, or else `delay`. */
  limited_by: string;
  /** The same in words, with what to do about it. */
  what_limits_it: string;
}

export interface Spent {
  /** The blocks placed so far. */
  blocks: number;
  /** With the best shape. */
  priced: Estimate;
  /** With a square skirt. */
  skirt: Estimate;
}

export interface Stack {
  /** Counted from 0. */
  slot: number;
  /** The game's name for it. */
  item: string;
  /** At least 1. */
  count: number;
}

export interface Stage {
  /** The check's name. The last stage is `spawned`, and holds what is left. */
  check: string;
  /** What it means to end here. */
  meaning: string;
  /** `origins` or `attempts`. */
  of: string;
  /** The share of all of those that end here. */
  share: Estimate;
  /** The share of all of those that get this far. */
  reached: Estimate;
}

export interface Step {
  /** Its place in the server's own tick, from 1. */
  step: number;
  /** What it is called. */
  name: string;
  /** The same in Chinese, whatever the answer's language. */
  chinese: string;
  /** The abbreviation of the phase that it is, if players have one. */
  phase: string | null;
  /** What happens in it. */
  what: string;
}

export interface StoredAssumption {
  /** The scene key. */
  key: string;
  /** As [`Scene::set`](crate::Scene::set) takes it. */
  value: string;
  /** The clue that it rests on. */
  reason: string;
  /** The value as a table shows it, and the key that changes it, where they are not the usual. */
  shown_as?: string | null;
  changed_with?: string | null;
}

export interface StructureBox {
  /** Such as `swamp_hut`. */
  kind: string;
  /** X1 Y1 Z1 X2 Y2 Z2. */
  box: [number, number, number, number, number, number];
  /** If there are any, its mobs spawn only in these parts of the box, or on nether bricks in a fortress. */
  pieces?: Array<[number, number, number, number, number, number]>;
}

export interface Sweep {
  /** The point with the highest rate. `None` if none could be built. */
  best: Point | null;
  /** How many are within two standard errors of it, itself included. */
  tied: number;
  /** The seed of every point's sampling. */
  seed: number;
  /** The part of the sweep that this is. */
  shard: Shard;
  /** Those of the first point that could be built. */
  assumptions: Array<Assumption>;
  points: Array<Point>;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Switch {
  /** The most spawn passes that run between one autosave and the next. */
  missed_passes: number;
  /** Whether that is none. */
  perfect: boolean;
  /** The ticks between autosaves. */
  autosave: number;
  /** The mobs that the store must hold. */
  mobs_needed: number;
  /** The mobs that it does. */
  mobs_stored: number;
  /** The chunks that matter and are never loaded again. */
  never_back: Array<string>;
  /** What happens from the autosave on. */
  timeline: Array<TimelineEvent>;
  /** The release that was asked for, such as `1.20.1`. */
  game?: string;
  /** The rule set that serves it. */
  rule_set?: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured?: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions?: Array<Assumption>;
  /** Of all mobs. */
  leaked_per_hour?: Estimate;
  /** The chance that an hour passes with no spawn. */
  clean_hour_chance?: Estimate;
  /** How long to simulate. The default is until the standard error is 0.5% of the rate. */
  effort?: Effort;
  /** The default is the fast engine. */
  engine?: Engine;
  /** The seed of the sampling, which is not the world's. The default is 1. */
  seed?: number;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Table {
  title: string;
  /** Each column's name. One that starts with `>` holds numbers, and is set to the right. */
  columns: Array<string>;
  rows: Array<Array<string>>;
}

export interface TimedEvent {
  /** The blocks or entities, by their English names. */
  things: Array<string>;
  /** The same by their Chinese names. Either can be asked about. */
  chinese: Array<string>;
  /** What each of them does. */
  action: string;
  /** An abbreviation, or `instant` for what happens inside whichever phase sets it off. */
  phase: string;
}

export interface TimelineEvent {
  /** The autosave is in tick 0. */
  tick: number;
  /** The abbreviation of its phase. */
  phase: string;
  /** What happens. */
  event: string;
}

export interface Trace {
  /** The ticks that it covers: those that were asked for, or fewer if the rows passed their limit. */
  ticks: number;
  /** In the game's order, within a tick too. */
  changes: Array<TracedChange>;
  /** By tick, and then the oldest first. Empty unless they were asked for. */
  entities: Array<TracedEntity>;
  /** Those that hold something before the first tick or after the last. */
  containers: Array<TracedContainer>;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** Reasons to trust it less. */
  warnings: Array<string>;
}

export interface TracedChange {
  /** An act has the number of the tick that follows it. */
  tick: number;
  /** `player`, `block_ticks`, `fluid_ticks`, `block_events`, `entities` or `block_entities`. */
  phase: string;
  /** The cell. */
  at: Cell;
  /** Such as `lever[face=floor,facing=north,powered=true]`, with the properties sorted. */
  state: string;
}

export interface TracedContainer {
  /** The cell. */
  at: Cell;
  /** The game's name for the block. */
  block: string;
  /** What it holds before the first tick. */
  before: Array<Stack>;
  /** What it holds after the last. */
  after: Array<Stack>;
}

export interface TracedEntity {
  /** Counted from 0. */
  tick: number;
  /** The game's name for its kind. */
  entity: string;
  /** Its feet. */
  at: [number, number, number];
}

export interface Tried {
  /** Where the feet were. */
  player: [number, number, number];
  /** In the farm. */
  spawns_per_hour: Estimate;
  /** The same in the measure. */
  per_hour: Estimate;
}

export interface Varied {
  /** The key or parameter. */
  name: string;
  /** As they would be written in the scene file. */
  values: Array<string>;
}

export interface Village {
  /** Each room of villagers. */
  cells: Array<VillageCell>;
  /** The golems that one cell makes in an hour at best, in this version. */
  most_per_cell: number;
  /** The cells in which a golem can appear. */
  places: Array<Cell>;
  /** Those of them from which it does not get to its death. */
  stray: Array<Cell>;
  /** Those in which a wall holds it. */
  in_walls: Array<Cell>;
  /** What costs it most, in words, with what to do about it. */
  what_limits_it: Array<string>;
  /** What was counted in the game, what was only read, and what is a guess. */
  rests_on: Array<string>;
}

export interface VillageCell {
  /** Where the first of them is. */
  at: Cell;
  /** How many they are. */
  villagers: number;
  /** The golems that they make. */
  golems_per_hour: Estimate;
  /** The share of the time for which they panic. */
  in_panic: Estimate;
  /** The share of the time for which they are in bed. */
  asleep: Estimate;
  /** The share of its time that each cause takes, the worst first: `few_villagers`, `no_sleep`, `no_panic`, `no_place`, `slow_kill`, `in_a_wall`, `stray_golem` or `neighbours`. */
  lost: Record<string, Estimate>;
  /** The worst of those, or `rest` if none takes a tenth. */
  limited_by: string;
}

export interface Why {
  /** Before the time of day darkens it. */
  sky_light: number;
  /** From torches and the like. */
  block_light: number;
  /** The greater of the two at this hour. */
  light_level: number;
  /** The cell's biome. */
  biome: string;
  /** The biome or structure whose mobs spawn here. */
  list: string;
  /** The highest Y at which a pack can start in this column. */
  highest_origin: number;
  /** For each mob of that list, the chance that one attempt passes, with no other mob about. Where water comes and goes, it is the mean over the whole cycle. */
  mobs: Record<string, number>;
  /** For each, the checks that are not certain, in order, with the chance of passing them. */
  checks: Record<string, Record<string, number>>;
  /** For each, the part of its own rule that it can never pass here, if that is what stops it. */
  obstacles: Record<string, string | null>;
  /** The share of the cycle in which any mob can spawn here. It is 0 or 1 where nothing changes. */
  open_share: number;
  /** It is 0 unless the machine never repeats, and was watched for a while. */
  open_share_stderr: number;
  /** Below, at and above the cell, when it is at its best for spawning; as is the light. */
  blocks: [string, string, string];
  /** What keeps every attempt from getting here. */
  unreachable: string | null;
  /** The release that was asked for, such as `1.20.1`. */
  game: string;
  /** The rule set that serves it. */
  rule_set: string;
  /** Whether that rule set was checked against counts from the game, and not only read. */
  measured: boolean;
  /** What the input did not say, and what was taken for it. */
  assumptions: Array<Assumption>;
  /** Why to trust it less. */
  warnings: Array<string>;
}

export interface Width {
  /** In blocks. */
  width: number;
  /** The blocks that it takes. */
  blocks: number;
  /** In the farm. */
  spawns_per_hour: Estimate;
  /** What it is judged by. */
  measure: Measured;
}

export interface Within {
  /** Along one axis. */
  axis: Record<string, unknown>;
  /** Along both. */
  square: Record<string, unknown>;
  /** As the crow flies. */
  disc: Record<string, unknown>;
}
