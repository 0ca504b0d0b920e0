//! A farm's machine, read from its file.

use crate::common::{Desk, assumed, estimate};
use serde_json::Value;

const CREEPER: &str = include_str!("../examples/farms/readme.toml");
const QUICK: &str = "--hours 0.2";

/// A desk with a build saved as `a.litematic`.
fn saved(scene: &str) -> Desk {
    let scene = spawnlab::Scene::parse(scene, "build").unwrap();
    let desk = Desk::new();
    desk.put(
        "a.litematic",
        spawnlab::internals::litematic_of(&scene, "Unnamed").unwrap(),
    );
    desk
}

fn creeper_farm_with(commands: &str) -> Desk {
    saved(&CREEPER.replace("\n\"\"\"\n", &format!("\n{commands}\n\"\"\"\n")))
}

fn built(commands: &str) -> Desk {
    saved(&format!(
        "version = '1.21'\nplayers = [[0, 0, 0]]\nbuild = '''\n{commands}\n'''"
    ))
}

fn share_of(answer: &Value, fate: &str) -> f64 {
    let fates = answer["fates"].as_object().unwrap();
    estimate(&fates[fate]).mean / fates.values().map(|rate| estimate(rate).mean).sum::<f64>()
}

fn warnings(answer: &Value) -> String {
    answer["warnings"].to_string()
}

#[test]
fn the_saved_scene_keeps_the_machine_running() {
    let desk = saved(CREEPER);
    let answer = desk.json(&format!("simulate a.litematic {QUICK} --save-scene a.toml"));
    assert_eq!(assumed(&answer, "redstone"), "true");
    assert_eq!(assumed(&answer, "lifetime"), "simulated");
    assert!(share_of(&answer, "fall") > 0.8);
    assert_eq!(answer["prize"], "gunpowder");
    let again = desk.json(&format!("simulate a.toml {QUICK}"));
    assert_eq!(again["drops"], answer["drops"]);
}

#[test]
fn the_users_clock_wins() {
    let desk = saved(CREEPER);
    let given = desk.json(&format!(
        "simulate a.litematic {QUICK} --flush 900 150 --save-scene a.toml"
    ));
    assert_eq!(assumed(&given, "timers"), "wet for 150 of 900 ticks");
    assert_eq!(
        desk.json(&format!("simulate a.toml {QUICK}"))["drops"],
        given["drops"]
    );
    desk.refuses(
        "simulate a.litematic --flush 150 900",
        &["--flush", "never be dry"],
    );
    desk.refuses("simulate a.toml --flush 900 150", &["--flush", "timers"]);
}

#[test]
fn a_farm_with_no_killer_gets_one_where_its_mobs_drop_out() {
    let answer =
        creeper_farm_with("fill 3 0 3 25 0 25 air").json(&format!("simulate a.litematic {QUICK}"));
    assert!(share_of(&answer, "kill_zone") > 0.8, "{answer}");
    assert_eq!(answer["xp_per_hour"]["mean"], 0.0);
}

const ROOM: &str = "fill 0 0 0 17 4 17 stone hollow\nfill 0 5 0 17 5 17 stone_slab";

#[test]
fn a_farm_that_kills_nothing_is_never_given_that_as_its_rate_unwarned() {
    let desk = built(ROOM);
    let answer = desk.json(&format!("simulate a.litematic --for general {QUICK}"));
    assert_eq!(assumed(&answer, "lifetime"), "400");
    assert!(warnings(&answer).contains("kills next to nothing"));
    let insisted = desk.json(&format!(
        "simulate a.litematic --for general --lifetime simulated {QUICK}"
    ));
    assert_eq!(insisted["kills_per_hour"]["mean"], 0.0);
    assert!(warnings(&insisted).contains("kills next to nothing"));
}

#[test]
fn a_farm_that_is_switched_off_by_hand_gets_no_guessed_lifetime() {
    let desk = built(ROOM);
    let answer = desk.json(&format!(
        "simulate a.litematic --for general --set levers=[] {QUICK}"
    ));
    assert_eq!(assumed(&answer, "lifetime"), "simulated");
    assert_eq!(answer["kills_per_hour"]["mean"], 0.0);
}

#[test]
fn a_run_that_is_stopped_can_still_answer() {
    let scene = spawnlab::Scene::parse(include_str!("../examples/flush.toml"), "flush").unwrap();
    let mut options = spawnlab::Options::default();
    options.effort = spawnlab::Effort::Ticks(72_000_000);
    options.answers_when_stopped = true;
    let answer =
        spawnlab::explain(&scene, &options, &|_| std::ops::ControlFlow::Break(())).unwrap();
    assert!(answer.ticks < 500_000 && answer.drops.items_per_hour.mean > 1_000.0);
    assert!(
        answer
            .warnings
            .iter()
            .any(|warning| warning.to_string().contains("stopped early"))
    );
}

#[test]
fn in_a_save_only_the_farm_is_played_and_cave_mobs_idle() {
    let text = "version = '1.21'\nlifetime = 'simulated'\nplayers = [[8, 0, 8]]\nfarm = [0, -63, 0, 7, -61, 7]\n\
         build = '''\nfill -1 -64 -1 8 -60 8 stone hollow\nfill 70 -64 0 75 -60 5 stone hollow\n'''\n\
         [[kill_zones]]\nbox = [0, -63, 0, 90, -61, 7]".to_string();
    let answer = Desk::new()
        .put("a.toml", text)
        .json("simulate a.toml --hours 3");
    let mean = |value: &Value| estimate(value).mean;
    assert!(
        (mean(&answer["kills_per_hour"]) / mean(&answer["inside"]["spawns_per_hour"]) - 1.0).abs()
            < 0.01
    );
    let outside = &answer["cap_holders"][0];
    let stay = 72_000.0 * mean(&outside["mobs"]) / mean(&answer["outside"]["spawns_per_hour"]);
    assert!(
        outside["doing"] == "outside" && (1_300.0..1_500.0).contains(&stay),
        "{stay}"
    );
}
