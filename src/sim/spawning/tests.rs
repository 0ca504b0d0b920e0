//! The rules against the game's own samples, and each difference between the rule sets.

use super::*;
use crate::engine::{Effort, Engine, Job, Outcome, simulate};
use crate::game::{Game, Weather};
use crate::montecarlo::Seed;
use crate::scene::Scene;
use crate::world::{Bounds, Cell, Light};

impl Site {
    /// A scene from its keys and its commands.
    pub fn of(keys: &str, build: &str) -> Self {
        let scene = Scene::parse(&format!("build = '''\n{build}\n'''\n{keys}"), "test");
        scene
            .and_then(|scene| Self::new(scene.build()?))
            .unwrap_or_else(|error| panic!("{error}"))
    }
}

const CELL: Cell = Cell::new(0, 64, 0);
/// A dark room around [`CELL`].
const ROOM: &str = "fill -9 63 -9 9 69 9 stone hollow";

fn site(version: &str, keys: &str, build: &str) -> Site {
    Site::of(
        &format!("version = '{version}'\nplayers = [[0, 100, 0]]\n{keys}"),
        build,
    )
}

fn id(site: &Site, mob: &str) -> u8 {
    site.world
        .game
        .mobs
        .iter()
        .position(|own| own.is_called(mob))
        .unwrap() as u8
}

fn chance_at(site: &Site, mob: &str, cell: Cell) -> f64 {
    site.odds(cell, id(site, mob)).0.overall
}

/// The chance that an attempt at [`CELL`] passes, in each of two versions.
fn chances(versions: [&str; 2], mob: &str, keys: &str, build: &str) -> [f64; 2] {
    versions.map(|version| chance_at(&site(version, keys, build), mob, CELL))
}

fn weight(version: &str, list: &str, mob: &str) -> u32 {
    let game = Game::named(version);
    let entries = &game
        .lists
        .lists
        .iter()
        .find(|own| own.name == list)
        .unwrap()
        .entries;
    entries
        .iter()
        .filter(|entry| game.mob(entry.mob).name == mob)
        .map(|entry| entry.weight)
        .sum()
}

fn outcome(site: &Site) -> Outcome {
    simulate(site, Job::for_test(Engine::Fast, Effort::Ticks(20_000), 1)).unwrap()
}

#[test]
fn light_is_the_games_in_every_sampled_cell() {
    let samples = [
        (
            include_str!("../../../tests/samples/light-1.13.2.toml"),
            include_str!("../../../tests/samples/light-1.13.2.tsv"),
        ),
        (
            include_str!("../../../tests/samples/light-1.21.toml"),
            include_str!("../../../tests/samples/light-1.21.tsv"),
        ),
    ];
    for (scene, rows) in samples {
        let world = Scene::parse(scene, "sample")
            .unwrap()
            .build()
            .unwrap()
            .world;
        assert!(rows.lines().count() > 100);
        for row in rows
            .lines()
            .skip(1)
            .map(|row| row.split('\t').collect::<Vec<_>>())
        {
            let first = Cell::from([0, 1, 2].map(|axis| row[axis].parse().unwrap()));
            let cells = Bounds::between(first, first.offset(row[3].len() as i32 - 1, 0, 0));
            let light = Light::settle(&world, cells);
            let levels = cells.cells().map(|cell| light.at(cell));
            let found: (String, String) = levels
                .map(|at| (format!("{:x}", at.sky), format!("{:x}", at.block)))
                .unzip();
            assert_eq!(
                (found.0.as_str(), found.1.as_str()),
                (row[3], row[4]),
                "from {first}"
            );
        }
    }
}

#[test]
fn players_set_the_chunks_and_the_cap() {
    let cases: [(&str, &[i32], i32, usize, u32); 9] = [
        ("1.13.2", &[0], 10, 225, 71),
        ("1.13.2", &[0], 4, 81, 71),
        ("1.13.2", &[0, 0], 10, 225, 86),
        ("1.13.2", &[0, 0], 4, 81, 121),
        ("1.13.2", &[0, 1], 10, 240, 86),
        ("1.13.2", &[0, 8], 10, 345, 111),
        ("1.13.2", &[0, 16], 10, 450, 141),
        ("1.21", &[0], 8, 195, 70),
        ("1.21", &[0, 0], 2, 25, 70),
    ];
    for (version, chunks, view, eligible, stops) in cases {
        let players: Vec<_> = chunks
            .iter()
            .map(|&x| [f64::from(16 * x) + 8.5, 30.0, 8.5])
            .collect();
        let site = Site::of(
            &format!("version = '{version}'\nplayers = {players:?}\nview_distance = {view}"),
            "",
        );
        assert_eq!(
            (site.chunks.len(), site.cap.stops_pass),
            (eligible, stops),
            "{version} {chunks:?} {view}"
        );
    }
}

#[test]
fn spectators_widen_the_view_in_1_13_only() {
    let keys = "view_distance = 3\nspectators = [[64, 64, 0]]";
    assert_eq!(
        ["1.13.2", "1.21"].map(|version| site(version, keys, "").chunks.len()),
        [77, 49]
    );
}

#[test]
fn the_border_stops_chunks_and_attempts() {
    let site = site(
        "1.13.2",
        "world_border = { center = [0, 0], size = 8 }",
        ROOM,
    );
    assert_eq!(site.chunks.len(), 4);
    let at = |mob, x| chance_at(&site, mob, CELL.offset(x, 0, 0));
    assert_eq!(
        [
            at("zombie", 3),
            at("zombie", 4),
            at("spider", 2),
            at("spider", 3)
        ],
        [1.0, 0.0, 1.0, 0.0]
    );
}

#[test]
fn the_open_sky_goes_by_hour_and_weather() {
    let open = |keys| chances(["1.13.2", "1.21"], "zombie", keys, "setblock 0 63 0 stone");
    assert_eq!(open(""), [17.0 / 64.0; 2]);
    assert_eq!(open("weather = 'thunder'\ntime = 6000"), [51.0 / 256.0; 2]);
    assert_eq!(open("time = 6000"), [0.0; 2]);
}

#[test]
fn bogged_and_trial_chambers_come_with_1_21() {
    assert_eq!(
        ["1.20.6", "1.21"].map(|version| weight(version, "swamp", "skeleton") == 100),
        [true, false]
    );
    assert_eq!(
        ["1.20.6", "1.21"].map(|version| weight(version, "swamp", "bogged") > 0),
        [false, true]
    );
    let has = |version| {
        Game::named(version)
            .lists
            .structures
            .iter()
            .any(|kind| kind.name == "trial_chambers")
    };
    assert_eq!(["1.20.6", "1.21"].map(has), [false, true]);
}

#[test]
fn slimes_change_their_boxes_in_1_19_3_and_1_20_5() {
    let slime = |version| {
        Game::named(version)
            .mobs
            .iter()
            .find(|mob| mob.name == "slime")
            .unwrap()
    };
    assert_eq!(
        ["1.20.4", "1.20.6"].map(|version| slime(version).block_box.height),
        [2.04, 2.08]
    );
    assert_eq!(
        ["1.20.4", "1.20.6"].map(|version| slime(version).sizes[1].height),
        [1.0404, 1.04]
    );
    let wet = format!("{ROOM}\nsetblock 1 64 0 lava");
    assert_eq!(
        chances(
            ["1.19.2", "1.20.4"],
            "magma_cube",
            "dimension = 'nether'",
            &wet
        ),
        [0.0, 1.0]
    );
}

#[test]
fn the_nether_changes_its_light_rule_in_1_19_and_1_19_3() {
    // Block light 10, and then 3.
    let bright = format!("{ROOM}\nsetblock 4 64 0 torch");
    let dim = format!("{ROOM}\nsetblock 6 64 5 torch");
    assert_eq!(
        chances(
            ["1.19.2", "1.20.4"],
            "wither_skeleton",
            "dimension = 'nether'",
            &bright
        ),
        [1.0, 0.0]
    );
    assert_eq!(
        chances(
            ["1.18.2", "1.19.2"],
            "wither_skeleton",
            "dimension = 'nether'",
            &dim
        ),
        [0.0, 1.0]
    );
}

#[test]
fn scaffolding_is_a_floor_up_to_1_19_2() {
    for block in ["scaffolding[distance=0]", "chorus_flower"] {
        assert_eq!(
            chances(
                ["1.19.2", "1.20.4"],
                "zombie",
                "",
                &format!(
                    "{ROOM}\nfill 0 62 0 0 62 0 stone\nsetblock 0 63 0 {block}\nfill -9 60 -9 9 \
                     62 9 stone"
                )
            ),
            [1.0, 0.0]
        );
    }
}

#[test]
fn mangroves_and_the_deep_dark_come_with_1_19() {
    for biome in ["mangrove_swamp", "deep_dark"] {
        assert_eq!(
            ["1.18.2", "1.19.2"]
                .map(|version| Game::named(version).lists.biome_named(biome).is_ok()),
            [false, true]
        );
    }
    assert_eq!(
        chances(
            ["1.19.2", "1.21"],
            "slime",
            "biome = 'mangrove_swamp'",
            ROOM
        ),
        [0.5; 2]
    );
}

#[test]
fn the_world_and_its_light_change_with_1_18() {
    const VERSIONS: [&str; 2] = ["1.16.5", "1.18.2"];
    assert_eq!(
        VERSIONS.map(|version| *site(version, "", ROOM)
            .pack_origins()
            .origin_heights(CELL)
            .start()),
        [0, -64]
    );
    assert_eq!(
        chances(
            VERSIONS,
            "zombie",
            "",
            &format!("{ROOM}\nsetblock 6 64 5 torch")
        ),
        [5.0 / 8.0, 0.0]
    );
    assert_eq!(
        chances(
            VERSIONS,
            "zombie",
            "",
            &format!("{ROOM}\nsetblock 1 64 0 enchanting_table")
        ),
        [1.0, 0.0]
    );
    assert_eq!(
        chances(VERSIONS, "pillager", "time = 6000", "setblock 0 63 0 stone"),
        [0.0, 1.0]
    );
    assert_eq!(
        chances(VERSIONS, "pillager", "time = 6000", "setblock 0 63 0 sand"),
        [1.0, 1.0]
    );
    assert_eq!(
        VERSIONS.map(|version| weight(version, "warm_ocean", "drowned") > 0),
        [false, true]
    );
    assert_eq!(
        VERSIONS.map(|version| site(version, "view_distance = 3", "").chunks.len()),
        [25, 49]
    );
    let high_desert = |version| {
        let site = site(version, "", "fillbiome -32 128 -32 32 200 32 desert");
        site.world.game.lists.list(site.list_at(CELL)).name
    };
    assert_eq!(VERSIONS.map(high_desert), ["desert", "plains"]);
}

#[test]
fn each_player_has_a_cap_from_1_18() {
    let keys = |version| {
        format!(
            "version = '{version}'\ndimension = 'end'\nlifetime = 300\nplayers = [[0, 30, 0], \
             [900, 30, 0]]"
        )
    };
    let alive = |version| {
        outcome(&Site::of(
            &keys(version),
            "fill -24 0 -24 24 0 24 end_stone",
        ))
        .population
        .mean
    };
    assert!(alive("1.16.5") > 135.0 && alive("1.18.2") < 75.0);
}

#[test]
fn the_global_cap_is_tested_once_a_tick_from_1_21_2() {
    // Mobs held elsewhere count for the global cap alone.
    let keys = |version| {
        format!("version = '{version}'\ndimension = 'end'\nheld_mobs = 65\nplayers = [[0, 30, 0]]")
    };
    let peak = |version| {
        outcome(&Site::of(
            &keys(version),
            "fill -24 0 -24 24 0 24 end_stone",
        ))
        .peak
    };
    assert!(peak("1.21") == 73 && peak("1.21.4") > 90);
}

#[test]
fn fortress_lists_are_one_in_1_16_and_from_1_21_5() {
    let keys =
        "dimension = 'nether'\nstructures = [{ kind = 'fortress', box = [-9, 60, -9, 9, 70, 9] }]";
    let goes_on = |version| {
        let site = site(version, keys, "setblock 0 63 0 nether_bricks");
        let [bricks, air] = [CELL, CELL.up(1)].map(|cell| site.list_at(cell));
        site.spawn_lists()
            .check_same_list(site.world.game.lists.list(air).entries[0], air, bricks)
            .is_ok()
    };
    assert_eq!(
        ["1.16.5", "1.18.2", "1.21.4", "1.21.7"].map(goes_on),
        [true, false, false, true]
    );
}

#[test]
fn packs_cross_biome_edges_from_1_21_5() {
    let crosses = |version| {
        let site = site(version, "", "");
        let [plains, forest] =
            ["plains", "forest"].map(|name| site.world.game.lists.biome_named(name).unwrap());
        site.spawn_lists()
            .check_same_list(
                site.world.game.lists.list(plains).entries[0],
                plains,
                forest,
            )
            .is_ok()
    };
    assert_eq!(["1.21.4", "1.21.7"].map(crosses), [false, true]);
}

#[test]
fn a_hut_comes_before_a_monument() {
    let keys = "structures = [{ kind = 'monument', box = [0, 64, 0, 1, 65, 1] }, { kind = \
                'swamp_hut', box = [0, 64, 0, 1, 65, 1] }]";
    let site = site("1.16.5", keys, "");
    assert_eq!(
        site.world.game.lists.list(site.list_at(CELL)).name,
        "swamp_hut"
    );
}

#[test]
fn sea_level_and_the_pale_garden_come_with_1_21_2() {
    // The roof is below the old sea level and above the new.
    let tank = |version| {
        chance_at(
            &site(version, "dimension = 'nether'", "fill 0 40 0 0 45 0 water"),
            "drowned",
            Cell::new(0, 42, 0),
        )
    };
    assert_eq!(["1.21", "1.21.4"].map(tank), [1.0 / 40.0, 0.0]);
    assert_eq!(weight("1.21.4", "pale_garden", "creeper"), 100);
}

#[test]
fn the_end_the_world_spawn_and_two_mobs_change_with_1_21_11() {
    const VERSIONS: [&str; 2] = ["1.21.7", "1.21.11"];
    assert_eq!(
        chances(
            VERSIONS,
            "enderman",
            "dimension = 'end'",
            "setblock 0 63 0 stone"
        ),
        [1.0, 17.0 / 32.0]
    );
    assert_eq!(
        chances(VERSIONS, "enderman", "dimension = 'end'", ROOM),
        [1.0, 1.0]
    );
    assert_eq!(
        chances(
            VERSIONS,
            "enderman",
            "dimension = 'end'\nworld_spawn = [0, 64, 0]",
            ROOM
        ),
        [0.0, 1.0]
    );
    assert_eq!(
        VERSIONS.map(|version| Game::named(version)
            .rules
            .clock
            .darkening(12_035, Weather::Clear)),
        [0, 1]
    );
    for (biome, mob) in [("desert", "parched"), ("plains", "zombie_horse")] {
        assert_eq!(
            VERSIONS.map(|version| weight(version, biome, mob) > 0),
            [false, true]
        );
    }
    let on = |mob, build| chance_at(&site("1.21.11", "", build), mob, CELL);
    assert_eq!(
        [on("parched", "setblock 0 63 0 sand"), on("parched", ROOM)],
        [17.0 / 64.0, 0.0]
    );
    assert_eq!(
        [
            on("zombie_horse", "setblock 0 63 0 grass_block"),
            on("zombie_horse", ROOM)
        ],
        [17.0 / 64.0, 0.0]
    );
}

#[test]
fn babies_grow_with_26_1() {
    let baby = |version| {
        Game::named(version)
            .mobs
            .iter()
            .find(|mob| mob.name == "husk")
            .unwrap()
            .sizes[0]
    };
    assert_eq!(
        ["1.21.11", "26.1"].map(|version| 2.0 * baby(version).half_width),
        [0.3, 0.49]
    );
}

#[test]
fn bamboo_stands_off_centre_by_its_place() {
    // A stalk in the middle of its cell would be clear of a spider next to it. Of the sixteen
    // offsets, only the two that lean furthest reach it.
    let lone = |z: &i32| {
        let build = format!("fill -3 63 -22 3 63 22 stone\nsetblock 1 64 {z} bamboo");
        chance_at(&site("1.21", "", &build), "spider", Cell::new(0, 64, *z)) == 0.0
    };
    let leaning: Vec<i32> = (-20..=20).filter(lone).collect();
    assert_eq!(leaning, [-20, -19, -18, 12, 15]);
}

#[test]
fn a_piston_head_reaches_into_the_cell_behind_it() {
    let beside = |state: &str| {
        let build = format!("{ROOM}\nsetblock 0 64 -1 piston_head[{state}]");
        chances(["1.13.2", "1.21"], "zombie", "", &build)
    };
    assert_eq!(beside("facing=north,short=false"), [0.0; 2]);
    assert_eq!(beside("facing=north,short=true"), [1.0; 2]);
    assert_eq!(beside("facing=south,short=false"), [1.0; 2]);
}

#[test]
fn powder_snow_is_no_floor_and_has_room_only_for_strays() {
    let stop = |mob, build: &str| {
        let site = site("1.21", "", &format!("setblock 0 63 0 stone\n{build}"));
        site.odds(CELL, id(&site, mob)).1.err()
    };
    assert_eq!(stop("stray", ""), None);
    assert_eq!(
        stop("stray", "setblock 0 63 0 powder_snow"),
        Some(Check::Floor)
    );
    let drift = "fill 0 64 0 0 65 0 powder_snow";
    assert_eq!(stop("skeleton", drift), Some(Check::Room));
    // Even the top of a drift is in its own shade, so a stray there does not see the sky.
    assert_eq!(stop("stray", drift), Some(Check::OwnRule));
}

#[test]
fn slimes_grow_with_the_difficulty_and_the_age_of_the_world() {
    let growth = |keys| site("1.21", keys, "").slime_growth;
    assert_eq!(growth("difficulty = 'normal'"), 0.0);
    assert_eq!(growth("difficulty = 'hard'"), 0.0625);
    // Day 64 has a full moon, and the world's age has had all of its effect.
    assert_eq!(growth("difficulty = 'hard'\ntime = 1554000"), 0.4375);

    let site = site("1.21", "", "");
    let slime = site.world.game.mob(id(&site, "slime"));
    let mut rng = Seed::new(1).stream(0);
    let mut sizes = [0.0; 3];
    for _ in 0..100_000 {
        sizes[size::draw(slime, None, 0.0625, &mut rng)] += 1e-5;
    }
    // Four errors are 0.006. With no growth, the first and the last would be 0.021 off.
    for (drawn, share) in sizes.into_iter().zip([0.3125, 0.3333, 0.3542]) {
        assert!(f64::abs(drawn - share) < 0.006, "{sizes:?}");
    }
}
