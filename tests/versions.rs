//! What changed from 1.21 to 26.3.

use crate::common::{Desk, assert_ratio, estimate, rate};
use spawnlab::Rate;

const FLOOR: &str = "fill 0 0 0 15 0 15 stone";
const ROOM: &str = "fill -1 0 -1 16 4 16 stone hollow\nfill -1 5 -1 16 5 16 stone_slab";

fn in_version(version: &str, keys: &str, build: &str) -> Rate {
    rate(
        &format!("version = '{version}'\nplayers = [[8.5, 40, 8.5]]\n{keys}"),
        build,
    )
}

#[test]
fn the_end_has_sky_light_from_1_21_9() {
    let end = |version| in_version(version, "dimension = 'end'", FLOOR);
    let later = end("1.21.11");
    assert_ratio(&end("1.21.9"), 1.0, &later);
    assert_ratio(&end("1.21.10"), 1.0, &later);
    assert!(end("1.21.8").in_farm.mean > 1.1 * later.in_farm.mean);
}

#[test]
fn the_world_spawn_has_a_dimension_from_1_21_9() {
    let spawns = |version, keys: &str| {
        in_version(version, &format!("world_spawn = [8, 1, 8]\n{keys}"), FLOOR)
            .in_farm
            .mean
            > 0.0
    };
    assert!(!spawns("1.21.8", "dimension = 'end'") && spawns("1.21.9", "dimension = 'end'"));
    assert!(!spawns(
        "1.21.9",
        "dimension = 'end'\nworld_spawn_dimension = 'end'"
    ));
    assert!(!spawns("26.2", "") && spawns("26.2", "world_spawn_dimension = 'nether'"));
}

#[test]
fn a_chunk_that_the_border_cuts_has_no_turn_from_1_21() {
    let spawns = |version, border: &str, build| {
        in_version(version, &format!("world_border = {{ {border} }}"), build)
            .in_farm
            .mean
            > 0.0
    };
    let small = "center = [8, 8], size = 12";
    assert!(spawns("1.20.6", small, FLOOR) && !spawns("1.21", small, FLOOR));
    // Chunk 0 0 is whole, and starts packs that can wander onto a floor in chunk 1 0, which is cut.
    let beside = "fill 15 0 0 15 9 15 glass\nfill 16 0 0 19 0 15 stone";
    let wider = "center = [8, 8], size = 24";
    assert!(spawns("1.21.4", wider, beside) && !spawns("1.21.5", wider, beside));
}

#[test]
fn old_biomes_spawn_as_before_and_new_ones_as_their_lists_say() {
    let plains = in_version("26.1", "", ROOM);
    assert_ratio(&in_version("26.2", "", ROOM), 1.0, &plains);
    assert_ratio(&in_version("26.3", "", ROOM), 1.0, &plains);
    let forest = in_version("26.3", "biome = 'forest'", ROOM);
    assert_ratio(
        &in_version("26.3", "biome = 'dappled_forest'", ROOM),
        1.0,
        &forest,
    );

    let lit = |level| {
        in_version(
            "26.2",
            "biome = 'sulfur_caves'",
            &format!("{ROOM}\nfill 0 1 0 15 1 15 light[level={level}]"),
        )
    };
    let dim = lit(1);
    assert!(dim.mobs.keys().eq(["sulfur_cube"]));
    assert_ratio(&lit(15), 1.0, &dim);
    assert_ratio(
        &in_version("26.3", "", &FLOOR.replace("stone", "poplar_planks")),
        1.0,
        &in_version("26.3", "", FLOOR),
    );
}

#[test]
fn piglins_spawn_on_peaceful_from_26_2() {
    let wastes = |version| {
        in_version(
            version,
            "dimension = 'nether'\ndifficulty = 'peaceful'",
            FLOOR,
        )
    };
    assert!(wastes("26.1").mobs.is_empty());
    assert!(wastes("26.2").mobs.keys().eq(["piglin"]));
    let nothing = in_version("26.2", "difficulty = 'peaceful'\nbiome = 'forest'", ROOM);
    assert!(nothing.notes[0].contains("peaceful"), "{:?}", nothing.notes);
}

#[test]
fn spawn_costs_differ_in_26_3_only_near_a_biomes_edge() {
    let keys = "dimension = 'nether'\nlifetime = 200";
    let valley = |version| {
        in_version(
            version,
            &format!("{keys}\nbiome = 'soul_sand_valley'"),
            FLOOR,
        )
    };
    assert_ratio(&valley("26.3"), 1.0, &valley("26.2"));
    // Packs that start in the wastes beside it read their costs there, up to 26.2.
    let edge = "fill 0 0 0 15 0 15 stone\nfill -16 0 0 -1 0 15 glass\nfillbiome 0 0 -16 31 31 31 soul_sand_valley";
    let skeletons = |version| in_version(version, keys, edge).mobs["skeleton"].mean;
    assert!(skeletons("26.2") > 1.15 * skeletons("26.3"));
}

#[test]
fn one_husk_in_ten_rides_a_camel_if_there_is_room() {
    let desk = Desk::new();
    let desert = |build: &str| {
        let scene = format!(
            "version = '1.21.11'\nbiome = 'desert'\nplayers = [[8, 40, 8]]\nbuild = '''{build}'''"
        );
        desk.put("a.toml", scene)
            .json("simulate a.toml --precision 1%")
    };
    let open = desert(FLOOR);
    let share = estimate(&open["riders"]["camel_husk"]).mean / estimate(&open["mobs"]["husk"]).mean;
    assert!(
        (0.08..0.12).contains(&share) && open["riders"]["parched"] == open["riders"]["camel_husk"]
    );
    let low = desert(&format!("{FLOOR}\nfill 0 3 0 15 3 15 glass"));
    assert!(low["mobs"]["husk"].is_object() && low["riders"]["camel_husk"].is_null());
}
