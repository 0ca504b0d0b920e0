"""The types of the library's JSON. scripts/make_types.py writes this file."""

from __future__ import annotations

from typing import Any

from .records import Estimate, Record


class Advertised(Record):
    sign: str
    per_hour: float
    ours: Measured


class Advice(Record):
    now: Estimate
    measure: Measured
    changes: list[Change]
    no_help: list[Change]
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    effort: Record
    engine: str
    seed: int
    warnings: list[str]


class Afk(Record):
    player: list[float]
    spawns_per_hour: Estimate
    measure: Measured
    tried: list[Tried]
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    effort: Record
    engine: str
    seed: int
    warnings: list[str]


class Alternative(Record):
    farm_for: str
    dimension: str
    biome: str
    structure: str | None
    spawns_per_hour: Estimate
    reason: str
    flag: str


class Assumption(Record):
    key: str
    value: str
    reason: str
    flag: str


class BestRoof(Record):
    placed: list[list[int]]
    helps: bool
    shape: str
    spawns_per_hour: Estimate
    measure: Measured
    before: Estimate
    skirt: Skirt
    spent: list[Spent]
    raising: list[Raising]
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    y: int
    block: str
    around: list[int]
    effort: Record
    engine: str
    seed: int
    warnings: list[str]


class BusyPlace(Record):
    at: list[int]
    spawns_per_hour: Estimate


class CapUse(Record):
    size: int
    capped_share: Estimate
    largest_overshoot: int


class Cause(Record):
    key: str
    value: Any
    per_hour: Estimate
    what: str
    check: str


class Ceiling(Record):
    spawns_per_hour: Estimate
    cap_binds_at: Estimate
    wanted_per_hour: Estimate
    drop: Measured | None
    day_and_night: DayAndNight | None


class Change(Record):
    kind: str
    what: str
    blocks: int
    dig: int
    per_hour: Estimate
    gain: Estimate
    scene: str


class ChunkCounts(Record):
    stored: int
    finished: int


class Comparison(Record):
    a: Estimate
    b: Estimate
    measure: Measured
    difference: Estimate
    ratio: Estimate | None
    significant: bool
    hours_in_game: Estimate | None
    mobs: Sides
    rules: Sides2
    effort: Record
    engine: str
    seed: int
    warnings: list[str]


class DayAndNight(Record):
    day: Estimate
    night: Estimate


class Export(Record):
    blocks: int
    materials: Record
    block_entities: int
    entities: int
    box: list[int]
    needs_machine: bool


class Extras(Record):
    maps: Maps | None
    scene: str | None
    params: list[list[Any]]
    inputs: list[str]


class Failure(Record):
    kind: str
    message: str
    source: str | None
    line: int | None


class Figures(Record):
    packs: int
    step: Record
    density: Record
    sky_pass: Record
    light_pass: Record
    real_density: Record
    combined: Record
    within: Within
    game: str
    rule_set: str
    measured: bool
    seed: int
    warnings: list[str]


class Flag(Record):
    long: str
    words: list[str]
    repeats: bool


class FoundClue(Record):
    clue: str
    speaks_for: list[str]


class Frame(Record):
    mobs: list[Seen]
    water: list[list[Any]]


class Holder(Record):
    mob: str | None
    doing: str
    at: list[int]
    mobs: Estimate
    share_of_cap: Estimate


class Inside(Record):
    spawns_per_hour: Estimate
    mobs: Record


class Inspection(Record):
    size: list[int]
    blocks: int
    palette: Record
    data_version: int | None
    kind: str
    dimension: str
    chunks: ChunkCounts
    level: Level
    farm_for: str | None
    clues: list[FoundClue]
    assumptions: list[Assumption]
    entities: Record
    structures: list[StructureBox]
    warnings: list[str]


class Key(Record):
    name: str
    about: str
    form: Record
    flag: Flag | None
    undone_by: str | None


class LayerRate(Record):
    y: int
    spawns_per_hour: Estimate


class Level(Record):
    data_version: int | None
    world_seed: int | None
    world_spawn: list[int] | None
    world_spawn_dimension: str | None
    world_border: list[float] | None
    time: int | None
    weather: str | None
    difficulty: str | None
    players: list[Player]
    damaged_player_files: int
    clock_stopped: bool
    spawning_off: bool
    mob_drops: bool | None
    superflat: bool
    server: str
    cramming: int | None
    mob_griefing: bool | None
    other_brands: list[str]
    data_packs: list[str]


class Lifetime(Record):
    mean: float
    stderr: float
    q10: int
    q50: int
    q90: int
    quantile_stderrs: list[float]


class Maps(Record):
    spawns: list[list[Any]]
    stays: list[list[Any]]
    deaths: list[list[Any]]


class Measured(Record):
    name: str
    per_hour: Estimate


class Model(Record):
    box: list[int]
    palette: list[Shape]
    players: list[list[float]]
    called: str | None
    measure: str
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    warnings: list[str]


class Newest(Record):
    game: str
    spawns_per_hour: Estimate
    drop: Measured | None
    lost: list[str]
    why: list[str]


class Observed(Record):
    name: str
    count: int
    hours: float
    expected: Estimate
    fits: bool
    causes: list[Cause]


class Outside(Record):
    spawns_per_hour: Estimate
    places: list[BusyPlace]


class Page(Record):
    headline: str
    lines: list[str]
    hints: list[str]
    tables: list[Table]
    pictures: list[Picture]
    basis: list[str]
    warnings: list[str]


class Phase(Record):
    abbreviation: str
    also: str | None
    name: str
    chinese: str
    step: int


class Phases(Record):
    phases: list[Phase]
    events: list[TimedEvent]
    server_tick: list[Step]
    game_tick: list[Step]
    warnings: list[str]


class Picture(Record):
    name: str
    title: str
    size: list[Any]


class Place(Record):
    box: list[int]
    at: list[int]
    cells: int
    per_hour: Estimate
    gain: Estimate
    gain_with_worse: Estimate


class Player(Record):
    position: list[float]
    dimension: str | None


class Point(Record):
    spawns_per_hour: Estimate | None
    measure: Measured | None
    from_best: Estimate | None
    ticks: int
    mobs: Record
    assumptions: list[StoredAssumption]
    rule_set: str
    warnings: list[str]
    error: str | None


class PointRate(Record):
    measure: Measured
    resolved: bool


class Progress(Record):
    done: int
    total: int
    so_far: Estimate | None
    measure_so_far: Estimate | None
    items_so_far: Estimate | None
    xp_so_far: Estimate | None
    long_warm_up: int | None


class Raising(Record):
    at: list[int]
    costs_per_hour: Estimate


class Replay(Record):
    frames: list[Frame]


class RoofCurve(Record):
    widths: list[Width]
    width_for_95: int
    width_for_99: int
    helps: bool
    best: Estimate
    measure: Measured
    is_interpolated: bool
    reach: int
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    y: int
    block: str
    around: list[int]
    effort: Record
    engine: str
    seed: int
    warnings: list[str]


class Rules(Record):
    game: str
    rule_set: str
    measured: bool


class Seen(Record):
    mob: str
    at: list[float]
    size: list[float]
    is_dying: bool


class Shape(Record):
    block: str
    boxes: list[list[float]]
    fluid: str | None
    fluid_height: float


class Shard(Record):
    number: int
    of: int


class Sides(Record):
    a: Record
    b: Record


class Sides2(Record):
    a: Rules
    b: Rules


class Simulation(Record):
    spawns_per_hour: Estimate
    mobs: Record
    riders: Record
    ticks: int
    spawns: int
    warm_up_ticks: int
    headline: Measured
    advertised: list[Advertised]
    measure: Measured
    population: Estimate
    kills_per_hour: Estimate
    xp_per_hour: Estimate
    items_per_hour: Estimate
    drops: Record
    prize: str | None
    lifetime: Lifetime | None
    lifetimes: Record
    fates: Record
    fates_by_mob: Record
    other_births: Record
    cap_holders: list[Holder]
    lives_measured: bool
    reason: str | None
    layers: list[LayerRate]
    funnel: list[Stage]
    cap: CapUse
    inside: Inside | None
    outside: Outside | None
    places: list[Place]
    farm_for: str | None
    alternatives: list[Alternative]
    day_and_night: DayAndNight | None
    newest: Newest | None
    rests_on_assumed_lifetime: bool
    ceiling: Ceiling | None
    observed: Observed | None
    hints: list[str]
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    effort: Record
    engine: str
    seed: int
    warnings: list[str]


class Skirt(Record):
    blocks: int
    spawns_per_hour: Estimate


class Spent(Record):
    blocks: int
    priced: Estimate
    skirt: Estimate


class Stage(Record):
    check: str
    meaning: str
    of: str
    share: Estimate
    reached: Estimate


class Step(Record):
    step: int
    name: str
    chinese: str
    phase: str | None
    what: str


class StoredAssumption(Record):
    key: str
    value: str
    reason: str
    shown_as: str | None
    changed_with: str | None


class StructureBox(Record):
    kind: str
    box: list[int]
    pieces: list[list[int]]


class Sweep(Record):
    best: Point | None
    tied: int
    seed: int
    shard: Shard
    assumptions: list[Assumption]
    points: list[Point]
    warnings: list[str]


class Switch(Record):
    missed_passes: int
    perfect: bool
    autosave: int
    mobs_needed: int
    mobs_stored: int
    never_back: list[str]
    timeline: list[TimelineEvent]
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    leaked_per_hour: Estimate
    clean_hour_chance: Estimate
    effort: Record
    engine: str
    seed: int
    warnings: list[str]


class Table(Record):
    title: str
    columns: list[str]
    rows: list[list[str]]


class TimedEvent(Record):
    things: list[str]
    chinese: list[str]
    action: str
    phase: str


class TimelineEvent(Record):
    tick: int
    phase: str
    event: str


class Tried(Record):
    player: list[float]
    spawns_per_hour: Estimate
    per_hour: Estimate


class Varied(Record):
    name: str


class Why(Record):
    sky_light: int
    block_light: int
    light_level: int
    biome: str
    list: str
    highest_origin: int
    mobs: Record
    checks: Record
    obstacles: Record
    open_share: float
    blocks: list[str]
    unreachable: str | None
    game: str
    rule_set: str
    measured: bool
    assumptions: list[Assumption]
    warnings: list[str]


class Width(Record):
    width: int
    blocks: int
    spawns_per_hour: Estimate
    measure: Measured


class Within(Record):
    axis: Record
    square: Record
    disc: Record
