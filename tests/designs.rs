//! What `design` hands out is a whole farm, and gives its promise when it is rated from its file.

use std::ops::ControlFlow;

use crate::common::{Desk, assumed, errors_above, estimate};
use serde_json::Value;
use spawnlab::{Effort, ExportFormat, Options, Order, Progress, Scene};

const FAMILIES: [&str; 7] = [
    "creeper", "general", "slime", "gold", "witch", "enderman", "iron",
];

fn order(desk: &Desk, want: &str) -> Value {
    desk.json(&format!("design --want {want} --precision 2% --out out"))
}

fn designs(answer: &Value) -> &[Value] {
    answer["designs"].as_array().unwrap()
}

fn work(design: &Value) -> u64 {
    design["blocks"].as_u64().unwrap() + design["dig"].as_u64().unwrap()
}

/// Four errors leave one false alarm in 15,000 designs.
fn assert_kept(desk: &Desk, answer: &Value, design: &Value) {
    let again = desk.rated_again(design, "file", "--precision 2%");
    let collected = &again["collected_main"];
    assert_eq!(collected["name"], answer["item"]);
    let off = errors_above(&collected["per_hour"], 1.0, &design["per_hour"]);
    assert!(off.abs() < 4.0, "{} for {design}", collected["per_hour"]);
    for stand_in in ["timers", "triggers", "kill_zones", "buckets", "levers"] {
        assert_eq!(assumed(&again, stand_in), "", "{stand_in} for {design}");
    }
    assert!(design["hours_held"].as_f64().unwrap() > 1.0, "{design}");
}

/// Gives the cheapest design.
fn assert_met(want: &str, family: &str) -> Value {
    let desk = Desk::new();
    let answer = order(&desk, want);
    let all = designs(&answer);
    assert!(
        answer["reached"] == true && all[0]["family"] == family,
        "{want}: {answer}"
    );
    assert!(all.iter().map(work).is_sorted());
    assert!(
        all.iter()
            .all(|own| estimate(&own["per_hour"]).mean >= answer["want"].as_f64().unwrap())
    );
    assert_kept(&desk, &answer, &all[0]);
    all[0].clone()
}

#[test]
fn a_flushed_tower_keeps_its_promise_and_has_its_machine() {
    let creeper = assert_met(
        "Gunpowder=1k --game 1.21 --for creeper --server paper",
        "creeper",
    );
    let floors = &creeper["params"]["floors"];
    let materials = &creeper["materials"];
    assert!(&materials["water_bucket"] == floors && &materials["dispenser"] == floors);
    assert!(materials["lever"] == 1 && materials["chest"].is_number());
    assert_met("bone=700 --game 1.16.5", "general");
    assert_met("redstone=2500 --game 1.21", "witch");
}

#[test]
fn a_farm_with_bait_keeps_its_promise_and_lists_its_mobs() {
    let slime = assert_met("slime_balls=1500 --game 1.21", "slime");
    assert_eq!(
        slime["mobs_to_bring"]["iron_golem"],
        slime["params"]["floors"]
    );
    assert_met("gold_nugget=700", "gold");
    let iron = assert_met("iron=500 --game 1.21", "iron");
    assert_eq!(
        iron["mobs_to_bring"],
        serde_json::json!({ "villager": 6, "zombie": 2 })
    );
    assert_eq!(iron["materials"]["name_tag"], 2);
}

#[test]
fn looting_is_used_only_by_a_player_who_has_it() {
    let [with, without] = ["", "--no-looting"]
        .map(|limit| assert_met(&format!("ender_pearl=4000 --game 1.21 {limit}"), "enderman"));
    assert!(with["params"]["by_sword"] == 1 && without["params"]["by_sword"] == 0);
    assert!(work(&with) < work(&without) && without["settings"]["looting"].is_null());
}

#[test]
#[ignore = "takes minutes"]
fn each_family_meets_three_rates() {
    let orders = [
        ("gunpowder", "creeper", [1_000, 4_000, 10_000]),
        ("items", "general", [3_000, 9_000, 18_000]),
        ("slime_ball", "slime", [2_000, 8_000, 14_000]),
        ("gold_nugget", "gold", [1_000, 4_000, 9_000]),
        ("redstone", "witch", [1_000, 2_500, 4_000]),
        ("ender_pearl", "enderman", [3_000, 12_000, 30_000]),
        ("iron_ingot", "iron", [300, 1_200, 3_000]),
    ];
    for (item, family, rates) in orders {
        let only = if family == "creeper" {
            "--for creeper"
        } else {
            ""
        };
        let works = rates.map(|rate| {
            work(&assert_met(
                &format!("{item}={rate} --game 1.21 {only}"),
                family,
            ))
        });
        assert!(works.is_sorted(), "{family}: {works:?}");
    }
}

#[test]
fn limits_are_kept_and_what_stops_a_rate_is_named() {
    let desk = Desk::new();
    let low = order(&desk, "bone=300 --game 1.21 --highest-y 40 --lowest-y -30");
    for design in designs(&low) {
        let size = &desk.json(&format!("inspect {}", design["file"].as_str().unwrap()))["size"];
        let bottom = design["at"][1].as_i64().unwrap();
        assert!(
            bottom >= -30 && bottom + size[1].as_i64().unwrap() <= 41,
            "{design}"
        );
        assert!(design["dig"].as_u64() > Some(10_000));
    }
    assert_kept(&desk, &low, &designs(&low)[0]);

    let cases = [
        ("redstone=50000", "three floors", 1),
        (
            "iron_ingot=300 --difficulty peaceful",
            "no design gives any",
            0,
        ),
        ("redstone=4000 --budget 1100", "--budget", 1),
        ("redstone=1000 --no-digging", "--no-digging", 0),
        (
            "gunpowder=1000 --lowest-y 64 --highest-y 80",
            "from Y 64 to Y 80",
            0,
        ),
        (
            "redstone=1000 --difficulty peaceful",
            "no design gives any",
            0,
        ),
    ];
    for (want, reason, count) in cases {
        let answer = order(&desk, &format!("{want} --game 1.21"));
        assert!(
            answer["reached"] == false && designs(&answer).len() == count,
            "{want}: {answer}"
        );
        assert!(
            answer["reason"].as_str().unwrap().contains(reason),
            "{want}: {}",
            answer["reason"]
        );
    }
}

#[test]
fn a_witch_farm_fills_the_users_own_hut_and_a_later_order_leaves_it_alone() {
    let desk = Desk::new();
    let hut = "--structure swamp_hut -368 63 32 -360 69 38";
    let [usual, own] = ["4000", &format!("4001 {hut}")]
        .map(|want| order(&desk, &format!("redstone={want} --game 1.21")));
    for (answer, hut) in [(&usual, "--structure swamp_hut 0 64 0 6 70 8"), (&own, hut)] {
        let design = &designs(answer)[0];
        let flags = design["flags"]
            .as_array()
            .unwrap()
            .iter()
            .map(|word| word.as_str().unwrap());
        assert!(
            answer["reached"] == true && Vec::from_iter(flags).join(" ").contains(hut),
            "{design}"
        );
        order(&desk, "bone=9 --budget 9");
        assert_kept(&desk, answer, design);
    }
    desk.refuses(&format!("design --want bone=9 {hut}"), &["witch farm"]);
}

#[test]
fn an_order_that_cannot_be_understood_is_refused() {
    let desk = Desk::new();
    desk.refuses("design --want gunpowder", &["gunpowder=10000"]);
    desk.refuses("design --want gunpowder=0", &["--want"]);
    desk.refuses("design --want gold=9", &["gold_nugget", "nine"]);
    desk.refuses("design --want bone=9 --at 0 0 0", &["--at", "--highest-y"]);
    desk.refuses("design --want bone=9 --for witch", &["general"]);
    desk.refuses("design --want iron_ingot=9 --game 1.15", &["1.16"]);
    desk.refuses(
        "design --want bone=9 --lowest-y 9 --highest-y 0",
        &["--lowest-y"],
    );
}

#[test]
fn the_same_order_gives_the_same_files_on_any_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let desk = Desk::new();
        desk.run(&format!(
            "design --want redstone=2000 --game 1.21 --threads {threads} --out out"
        ));
        desk.files("out")
    });
    assert!(
        one == three && one.contains_key(std::path::Path::new("witch-redstone-2000-1.litematic"))
    );
}

#[test]
fn a_search_that_is_stopped_hands_out_its_best_so_far() {
    let mut options = Options::default();
    options.effort = Effort::Precision(0.02);
    options.answers_when_stopped = true;
    let at_once = |progress: Progress| match progress.work_so_far {
        Some(_) => ControlFlow::Break(()),
        None => ControlFlow::Continue(()),
    };
    let answer = spawnlab::design(
        &Order::new("gunpowder", 10_000.0),
        &Scene::blank(),
        &options,
        &at_once,
    )
    .unwrap();
    assert!(answer.tried == 1 && !answer.reached && answer.reason.is_none());
    assert!(!answer.designs[0].checked && !answer.designs[0].litematic.is_empty());
    assert!(
        answer
            .warnings
            .iter()
            .any(|own| own.to_string().contains("stopped early"))
    );
}

#[test]
fn a_towers_clock_has_the_pace_of_its_parameters_and_its_lever_stops_it_dry() {
    let desk = Desk::new();
    desk.put("a.toml", desk.run("init real-general --game 1.21"));
    for (size, period, wet) in [(1, 160, 48), (2, 204, 80), (3, 520, 66)] {
        let line = format!(
            "trace b.toml --set floors=2 --set size={size} --set period={period} --set wet={wet} --ticks 2400 --box -30 91 -30 30 94 30"
        );
        let lever = format!("3 97 {}", 9 * size - 3);
        desk.put(
            "b.toml",
            desk.text("a.toml").replace(
                "[params]",
                &format!("[[acts]]\ntick = 1500\ndo = 'use {lever}'\n[params]"),
            ),
        );
        let trace = desk.json(&line);
        let changes = trace["changes"].as_array().unwrap();
        let mut outlets: Vec<_> = changes
            .iter()
            .filter(|own| own["state"] == "water[level=0]")
            .map(|own| &own["at"])
            .collect();
        outlets.sort_by_key(ToString::to_string);
        outlets.dedup();
        assert_eq!(outlets.len(), 2 * size * size);
        for outlet in outlets {
            let own: Vec<_> = changes.iter().filter(|own| &own["at"] == outlet).collect();
            let flushes = own
                .windows(2)
                .filter(|pair| pair[0]["state"] == "water[level=0]");
            let flushes: Vec<_> = flushes
                .map(|pair| [0, 1].map(|end| pair[end]["tick"].as_i64().unwrap()))
                .collect();
            let [start, end] = flushes[1];
            assert_eq!(
                [end - start, flushes[2][0] - start],
                [wet, period],
                "{outlet}"
            );
            let last = own[own.len() - 1];
            assert!(
                last["state"] == "air" && last["tick"].as_i64() < Some(1500 + period),
                "{last}"
            );
        }
    }
}

#[test]
fn every_real_template_is_spelt_for_its_version_and_needs_no_stand_in() {
    let spellings = [
        ("1.16.5", "\"Text2\":\"{"),
        ("1.20.4", "\"messages\":[\"{"),
        ("1.21", "\"messages\":[\"{"),
        ("26.2", "\"messages\":[\"\",\"AFK here\""),
    ];
    for (game, sign) in spellings {
        for family in FAMILIES {
            let text = spawnlab::template(&format!("real-{family}"), Some(game)).unwrap();
            let export = spawnlab::export(
                &Scene::parse(&text, family).unwrap(),
                ExportFormat::Function,
            )
            .unwrap();
            assert!(
                String::from_utf8_lossy(&export.files[0]).contains(sign),
                "{family} in {game}"
            );
            assert!(
                export.materials.get("hopper").is_some()
                    && !text.contains("lures")
                    && !text.contains("timers")
            );
        }
    }
}
