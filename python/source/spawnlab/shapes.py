"""The types of the library's JSON. scripts/make_types.py writes this file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .records import Estimate, Record


class Advertised(Record):
    sign: str
    per_hour: float
    ours: Measured


class Advice(Record):
    now: Estimate
    measure: Measured
    changes: Sequence[Change]
    plan: Sequence[Change]
    ideas: Sequence[Change]
    no_help: Sequence[Change]
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class Afk(Record):
    player: Sequence[float]
    spawns_per_hour: Estimate
    measure: Measured
    tried: Sequence[Tried]
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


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
    placed: Sequence[Sequence[int]]
    helps: bool
    shape: str
    spawns_per_hour: Estimate
    measure: Measured
    before: Estimate
    skirt: Skirt
    spent: Sequence[Spent]
    raising: Sequence[Raising]
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    y: int
    block: str
    around: Sequence[int]
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class BusyPlace(Record):
    at: Sequence[int]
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
    schematic: str | None
    difference: str | None
    flags: Sequence[str]
    settings: Record


class Choices(Record):
    mobs: Sequence[str]
    biomes: Sequence[str]
    structures: Sequence[str]


class ChunkCounts(Record):
    stored: int
    finished: int


class ChunkFromAbove(Record):
    corner: Sequence[int]
    tops: Sequence[int]
    heights: Sequence[int]


class Clogging(Record):
    mob: str
    at: Sequence[int]
    in_armour: bool
    at_first: Estimate
    after_an_hour: Estimate
    after_a_night: Estimate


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
    differences: Sequence[Difference]
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class CurvePoint(Record):
    family: str
    blocks: int
    dig: int
    per_hour: Estimate


class DayAndNight(Record):
    day: Estimate
    night: Estimate


class Design(Record):
    file: str
    family: str
    what: str
    params: Record
    per_hour: Estimate
    checked: bool
    blocks: int
    dig: int
    materials: Record
    in_containers: Record
    mobs_to_bring: Record
    at: Sequence[int]
    hours_held: float
    steps: Sequence[str]
    flags: Sequence[str]
    settings: Record


class Designs(Record):
    item: str
    want: float
    reached: bool
    reason: str | None
    designs: Sequence[Design]
    curve: Sequence[CurvePoint]
    tried: int
    game: str
    rule_set: str
    measured: bool
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class Difference(Record):
    key: str
    a: Any
    b: Any


class Export(Record):
    blocks: int
    materials: Record
    in_containers: Record
    mobs_to_bring: Record
    block_entities: int
    entities: int
    box: Sequence[int]
    needs_machine: bool
    needs_starting: bool


class Extras(Record):
    maps: Maps | None
    mapped_mobs: str | None
    marks: Sequence[Mark]
    scene: str | None
    params: Sequence[Sequence[Any]]
    inputs: Sequence[str]


class Failure(Record):
    kind: str
    message: str
    what: str
    fix: str | None
    option: str | None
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
    warnings: Sequence[str]


class Flag(Record):
    long: str
    words: Sequence[str]
    repeats: bool


class Floor(Record):
    y: int
    wet_share: float
    wet_share_stderr: float
    per_hour: Estimate


class FoundClue(Record):
    clue: str
    speaks_for: Sequence[str]


class Frame(Record):
    mobs: Sequence[Seen]
    water: Sequence[Sequence[Any]]
    blocks: Sequence[Sequence[Any]]
    moving: Sequence[Sequence[Any]]
    things: Sequence[SeenThing]
    gone: Sequence[int]
    parcels: Sequence[Parcel]


class HandedOut(Record):
    corner: Sequence[int]
    flags: Sequence[str]
    settings: Record


class Holder(Record):
    mob: str | None
    doing: str
    at: Sequence[int]
    mobs: Estimate
    share_of_cap: Estimate


class InForce(Record):
    key: str
    value: Any
    reason: str | None


class Inside(Record):
    spawns_per_hour: Estimate
    mobs: Record


class Inspection(Record):
    size: Sequence[int]
    blocks: int
    palette: Record
    data_version: int | None
    kind: str
    dimension: str
    chunks: ChunkCounts
    level: Level
    farm_for: str | None
    clues: Sequence[FoundClue]
    assumptions: Sequence[Assumption]
    entities: Record
    structures: Sequence[StructureBox]
    warnings: Sequence[str]


class Key(Record):
    name: str
    about: str
    form: Record
    flag: Flag | None
    undone_by: str | None
    has_places: bool


class LayerRate(Record):
    y: int
    spawns_per_hour: Estimate


class Leftover(Record):
    fate: str
    at: Sequence[int]
    per_hour: Estimate
    share: Estimate


class Level(Record):
    data_version: int | None
    world_seed: int | None
    world_spawn: Sequence[int] | None
    world_spawn_dimension: str | None
    world_border: Sequence[float] | None
    time: int | None
    weather: str | None
    difficulty: str | None
    players: Sequence[Player]
    damaged_player_files: int
    clock_stopped: bool
    spawning_off: bool
    mob_drops: bool | None
    superflat: bool
    server: str
    cramming: int | None
    mob_griefing: bool | None
    other_brands: Sequence[str]
    data_packs: Sequence[str]


class Lifetime(Record):
    mean: float
    stderr: float
    q10: int
    q50: int
    q90: int
    quantile_stderrs: Sequence[float]


class LikelyRange(Record):
    key: str
    least: Estimate
    most: Estimate


class Maps(Record):
    spawns: Sequence[Sequence[Any]]
    stays: Sequence[Sequence[Any]]
    deaths: Sequence[Sequence[Any]]


class Mark(Record):
    kind: str
    what: str
    at: Sequence[int]
    cells: Sequence[Sequence[int]]


class Measured(Record):
    name: str
    per_hour: Estimate


class Model(Record):
    box: Sequence[int]
    palette: Sequence[Shape]
    players: Sequence[Sequence[float]]
    heights: Sequence[int]
    corner: Sequence[int] | None
    settings: Sequence[InForce]
    choices: Choices
    called: str | None
    measure: str
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    warnings: Sequence[str]


class Newest(Record):
    game: str
    spawns_per_hour: Estimate
    drop: Measured | None
    lost: Sequence[str]
    why: Sequence[str]


class Observed(Record):
    name: str
    count: int
    hours: float
    expected: Estimate
    fits: bool
    causes: Sequence[Cause]


class Outside(Record):
    spawns_per_hour: Estimate
    places: Sequence[BusyPlace]


class Overhead(Record):
    dimension: str
    dimensions: Sequence[str]
    players: Sequence[Sequence[float]]
    around: Sequence[int]
    chunks: Sequence[ChunkFromAbove]
    palette: Sequence[str]
    built: Sequence[Sequence[int]]


class Page(Record):
    headline: str
    lines: Sequence[str]
    hints: Sequence[str]
    tables: Sequence[Table]
    pictures: Sequence[Picture]
    basis: Sequence[str]
    warnings: Sequence[str]


class Parcel(Record):
    of_mob: int
    item: str
    in_block: Sequence[int] | None
    in_thing: int | None


class Phase(Record):
    abbreviation: str
    also: str | None
    name: str
    chinese: str
    step: int


class Phases(Record):
    phases: Sequence[Phase]
    events: Sequence[TimedEvent]
    server_tick: Sequence[Step]
    game_tick: Sequence[Step]
    warnings: Sequence[str]


class Picture(Record):
    name: str
    title: str
    size: Sequence[Any]


class Place(Record):
    box: Sequence[int]
    at: Sequence[int]
    cells: int
    per_hour: Estimate
    gain: Estimate
    gain_with_worse: Estimate


class Player(Record):
    position: Sequence[float]
    dimension: str | None


class Point(Record):
    spawns_per_hour: Estimate | None
    measure: Measured | None
    from_best: Estimate | None
    ticks: int
    mobs: Record
    assumptions: Sequence[StoredAssumption]
    rule_set: str
    warnings: Sequence[str]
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
    best_so_far: Estimate | None
    work_so_far: int | None
    long_warm_up: int | None


class Raising(Record):
    at: Sequence[int]
    costs_per_hour: Estimate


class RankedFarm(Record):
    file: str
    per_hour: Estimate | None
    per_thousand_blocks: Estimate | None
    headline: Measured | None
    collected: Estimate | None
    blocks: int
    dig: int
    materials: Record
    in_containers: Record
    mobs_to_bring: Record
    mobs_alive: Estimate | None
    block_updates_per_tick: float | None
    reason: str | None
    warnings: Sequence[str]


class Ranking(Record):
    measure: str
    game: str | None
    farms: Sequence[RankedFarm]
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class Replay(Record):
    first_tick: int
    palette: Sequence[Shape]
    frames: Sequence[Frame]


class RoofCurve(Record):
    widths: Sequence[Width]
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
    assumptions: Sequence[Assumption]
    y: int
    block: str
    around: Sequence[int]
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class Rules(Record):
    game: str
    rule_set: str
    measured: bool


class Seen(Record):
    number: int
    mob: str
    at: Sequence[float]
    size: Sequence[float]
    is_dying: bool


class SeenThing(Record):
    number: int
    name: str
    is_an_item: bool
    at: Sequence[float]
    size: Sequence[float]


class Shape(Record):
    block: str
    properties: Record
    boxes: Sequence[Sequence[float]]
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
    range: LikelyRange | None
    advertised: Sequence[Advertised]
    measure: Measured
    population: Estimate
    kills_per_hour: Estimate
    xp_per_hour: Estimate
    items_per_hour: Estimate
    drops: Record
    prize: str | None
    collected: Record
    collected_share: Record
    collected_main: Measured
    collected_main_share: Estimate
    not_collected: Sequence[Leftover]
    lifetime: Lifetime | None
    lifetimes: Record
    fates: Record
    fates_by_mob: Record
    other_births: Record
    cap_holders: Sequence[Holder]
    clogging: Clogging | None
    lives_measured: bool
    reason: str | None
    layers: Sequence[LayerRate]
    floors: Sequence[Floor]
    funnel: Sequence[Stage]
    cap: CapUse
    inside: Inside | None
    outside: Outside | None
    places: Sequence[Place]
    farm_for: str | None
    source: str
    sources: Record
    village: Village | None
    spawners: Spawners | None
    alternatives: Sequence[Alternative]
    day_and_night: DayAndNight | None
    newest: Newest | None
    rests_on_assumed_lifetime: bool
    ceiling: Ceiling | None
    observed: Observed | None
    hints: Sequence[str]
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class Skirt(Record):
    blocks: int
    spawns_per_hour: Estimate


class Spawners(Record):
    at: Sequence[Sequence[int]]
    spawns_per_hour: Estimate
    rounds_per_hour: Estimate
    most_per_hour: float
    lost: Record
    limited_by: str
    what_limits_it: str


class Spent(Record):
    blocks: int
    priced: Estimate
    skirt: Estimate


class Stack(Record):
    slot: int
    item: str
    count: int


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
    box: Sequence[int]
    pieces: Sequence[Sequence[int]]


class Sweep(Record):
    best: Point | None
    tied: int
    seed: int
    shard: Shard
    assumptions: Sequence[Assumption]
    points: Sequence[Point]
    warnings: Sequence[str]


class Switch(Record):
    missed_passes: int
    perfect: bool
    autosave: int
    mobs_needed: int
    mobs_stored: int
    never_back: Sequence[str]
    timeline: Sequence[TimelineEvent]
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    leaked_per_hour: Estimate
    clean_hour_chance: Estimate
    effort: Record
    engine: str
    seed: int
    warnings: Sequence[str]


class Table(Record):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class TimedEvent(Record):
    things: Sequence[str]
    chinese: Sequence[str]
    action: str
    phase: str


class TimelineEvent(Record):
    tick: int
    phase: str
    event: str


class Trace(Record):
    ticks: int
    changes: Sequence[TracedChange]
    entities: Sequence[TracedEntity]
    containers: Sequence[TracedContainer]
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    warnings: Sequence[str]


class TracedChange(Record):
    tick: int
    phase: str
    at: Sequence[int]
    state: str


class TracedContainer(Record):
    at: Sequence[int]
    block: str
    before: Sequence[Stack]
    after: Sequence[Stack]


class TracedEntity(Record):
    tick: int
    entity: str
    at: Sequence[float]


class Tried(Record):
    player: Sequence[float]
    spawns_per_hour: Estimate
    per_hour: Estimate


class Varied(Record):
    name: str


class Village(Record):
    cells: Sequence[VillageCell]
    most_per_cell: float
    places: Sequence[Sequence[int]]
    stray: Sequence[Sequence[int]]
    in_walls: Sequence[Sequence[int]]
    what_limits_it: Sequence[str]
    rests_on: Sequence[str]


class VillageCell(Record):
    at: Sequence[int]
    villagers: int
    golems_per_hour: Estimate
    in_panic: Estimate
    asleep: Estimate
    lost: Record
    limited_by: str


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
    open_share_stderr: float
    blocks: Sequence[str]
    unreachable: str | None
    game: str
    rule_set: str
    measured: bool
    assumptions: Sequence[Assumption]
    warnings: Sequence[str]


class Width(Record):
    width: int
    blocks: int
    spawns_per_hour: Estimate
    measure: Measured


class Within(Record):
    axis: Record
    square: Record
    disc: Record
