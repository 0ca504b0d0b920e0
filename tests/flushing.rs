//! The floors of a farm whose own machine runs: how wet each is, and why one is not flushed.

use crate::common::{Desk, estimate, warns};
use serde_json::Value;
use spawnlab::{ExportFormat, Scene};

const FARM: &str = include_str!("../examples/farms/readme.toml");
/// These tests look at the water, which needs no mob's life.
const QUICK: &str = "--lifetime 200 --ticks 20000";
const HEIGHTS: [i64; 4] = [28, 31, 34, 37];

/// A desk with the README's farm as `a.toml`, after some more commands.
fn farm_with(commands: &str) -> Desk {
    let desk = Desk::new();
    desk.put(
        "a.toml",
        FARM.replace("\n\"\"\"\n", &format!("\n{commands}\n\"\"\"\n")),
    );
    desk
}

fn answer(commands: &str, flags: &str) -> Value {
    farm_with(commands).json(&format!("simulate a.toml {QUICK} {flags}"))
}

fn wet_shares(answer: &Value) -> [f64; 4] {
    let floors = answer["floors"].as_array().unwrap();
    let floor = |y| floors.iter().find(|floor| floor["y"] == y).unwrap();
    HEIGHTS.map(|y| floor(y)["wet_share"].as_f64().unwrap())
}

fn assert_warns(answer: &Value, texts: &[&str]) {
    for text in texts {
        assert!(warns(answer, text), "no {text:?} in {}", answer["warnings"]);
    }
}

#[test]
fn every_floor_of_the_readmes_farm_is_wet_for_half_of_the_time() {
    let answer = answer("", "");
    assert_eq!(answer["warnings"], serde_json::json!([]));
    // Water takes a little longer to drain than to spread.
    assert!(
        wet_shares(&answer)
            .iter()
            .all(|share| (0.45..0.6).contains(share)),
        "{}",
        answer["floors"]
    );
    let floors = answer["floors"].as_array().unwrap();
    assert!(floors.iter().all(|floor| floor["wet_share_stderr"] == 0.0));
    let in_all: f64 = floors
        .iter()
        .map(|floor| estimate(&floor["per_hour"]).mean)
        .sum();
    let rate = estimate(&answer["spawns_per_hour"]);
    assert!(rate.mean > 0.0 && (in_all - rate.mean).abs() <= rate.stderr);
}

#[test]
fn the_readmes_schematic_is_its_scene() {
    let commands = |scene: Scene| {
        spawnlab::export(&scene, ExportFormat::Function)
            .unwrap()
            .files
    };
    let built = spawnlab::export(
        &Scene::parse(FARM, "farm").unwrap(),
        ExportFormat::Litematic,
    )
    .unwrap();
    assert!(built.needs_starting && !built.needs_machine);
    let saved = include_bytes!("../examples/farm.litematic").to_vec();
    let [built, saved] = [built.files[0].clone(), saved]
        .map(|bytes| Scene::from_bytes("a.litematic", bytes).unwrap());
    assert!(
        commands(built) == commands(saved),
        "run `cargo run --example make_farm`"
    );
}

#[test]
fn a_clock_that_is_switched_off_is_named_with_its_lever() {
    let answer = answer("", "--set levers=[]");
    assert_eq!(wet_shares(&answer), [0.0; 4]);
    assert_warns(
        &answer,
        &[
            "the 4 floors at Y 28, 31, 34 and 37 never flush",
            "the clock does not run",
            "lever at 15 40 16, which is on",
        ],
    );
}

#[test]
fn a_cut_in_the_column_is_found_between_the_parts_on_its_two_sides() {
    let answer = answer("setblock 14 32 14 stone", "");
    let [lowest, second, third, _] = wet_shares(&answer);
    assert!(lowest == 0.0 && second == 0.0 && third > 0.4);
    assert_warns(
        &answer,
        &[
            "Y 28 and 31 never flush",
            "stops at the dispenser at 14 33 14",
            "get to the dispenser at 14 30 14",
        ],
    );
}

#[test]
fn a_clock_that_is_neither_on_nor_wired_has_both_said_of_it() {
    let answer = answer("fill 14 38 14 14 39 14 stone", "--set levers=[]");
    assert_warns(
        &answer,
        &[
            "from the redstone wire at 14 40 14 to the dispenser at 14 36 14",
            "Nor does it run",
        ],
    );
}

#[test]
fn a_dispenser_that_is_empty_or_throws_its_bucket_out_is_named() {
    let answer = answer(
        "setblock 14 27 14 air\nsetblock 14 27 14 dispenser[facing=up]\nsetblock 14 34 14 glass",
        "",
    );
    assert_warns(
        &answer,
        &[
            "14 27 14 fires, but is empty",
            "14 33 14 throws its bucket out",
        ],
    );
}

#[test]
fn a_floor_that_never_dries_is_listed_and_named() {
    let answer = answer("setblock 14 28 14 water", "--set levers=[]");
    assert_eq!(wet_shares(&answer), [1.0, 0.0, 0.0, 0.0]);
    assert_warns(&answer, &["the floor at Y 28 never dries"]);
}

#[test]
fn a_spot_on_a_flushed_floor_spawns_while_it_is_dry() {
    let answer = farm_with("").json("why a.toml 12 31 14 --lifetime 200");
    assert!((0.4..0.55).contains(&answer["open_share"].as_f64().unwrap()));
}

#[test]
fn advice_keeps_the_machine_running_and_a_clock_of_timers_is_only_an_idea() {
    let desk = farm_with("");
    let advice = desk.json(&format!("advise a.toml {QUICK}"));
    let simulated = |lists: &[&str], kind: &str| {
        let mut tried = lists
            .iter()
            .flat_map(|list| advice[list].as_array().unwrap());
        let change = tried.find(|change| change["kind"] == kind).unwrap();
        desk.put("b.toml", change["scene"].as_str().unwrap());
        desk.json(&format!("simulate b.toml {QUICK}"))
    };
    let taller = simulated(&["changes", "no_help"], "add_floor");
    let floors = taller["floors"].as_array().unwrap().iter();
    assert_eq!(
        floors
            .filter(|floor| floor["wet_share"].as_f64().unwrap() > 0.45)
            .count(),
        5
    );
    assert!(
        !advice["changes"].to_string().contains("timers")
            && advice["ideas"][0]["schematic"].is_null()
    );
    // With a given lifetime, the less water the better.
    assert!(
        wet_shares(&simulated(&["ideas"], "clock"))
            .iter()
            .all(|share| (0.01..0.3).contains(share))
    );
}
