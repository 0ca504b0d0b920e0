//! Sweeps: stopping and going on, shards, and the folders of released versions.

use serde_json::Value;

use crate::common::{Desk, TOWER, assumed, errors_above, warns};

const SWEEP: &str = "sweep tower.toml --vary floors=1..4 --vary y=0,40,80 --precision 3%";

#[test]
fn a_point_depends_on_its_own_values_alone() {
    let desk = Desk::new();
    let point = desk.json(SWEEP)["points"][4].clone();
    assert_eq!(point["values"], serde_json::json!({ "floors": 2, "y": 40 }));
    let alone = desk.json("sweep tower.toml --vary y=40 --vary floors=2,9 --precision 3%");
    assert_eq!(
        alone["points"][0]["spawns_per_hour"],
        point["spawns_per_hour"]
    );
    let simulated = desk.json("simulate tower.toml --set y=40 --set floors=2 --precision 3%");
    assert_eq!(simulated["spawns_per_hour"], point["spawns_per_hour"]);
}

#[test]
fn a_broken_run_ends_with_the_bytes_of_a_whole_one() {
    let desk = Desk::new();
    desk.run(&format!("{SWEEP} --out whole"));
    assert!(
        desk.text("whole/results.csv")
            .starts_with("floors,y,spawns_per_hour,stderr,ticks,seed,creeper,")
    );
    let points = desk.text("whole/points.jsonl");
    // Out of order, and cut inside a line, as a full disk leaves it.
    let lines: Vec<_> = points.split_inclusive('\n').collect();
    desk.put("cut/sweep.json", desk.text("whole/sweep.json"));
    desk.put(
        "cut/points.jsonl",
        [lines[5], lines[0], &lines[2][..40]].concat(),
    )
    .run(&format!("{SWEEP} --out cut"));
    assert!(desk.files("cut") == desk.files("whole"));

    let long = "sweep tower.toml --vary y=0..150 --precision 3% --set floors=1 --out";
    let mut running = desk
        .command(&format!("{long} killed"))
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    while desk
        .path("killed/points.jsonl")
        .metadata()
        .map_or(0, |file| file.len())
        == 0
    {
        std::thread::yield_now();
    }
    running.kill().and_then(|()| running.wait()).unwrap();
    assert_eq!(
        desk.run(&format!("{long} killed")),
        desk.run(&format!("{long} long"))
    );
    assert!(desk.files("killed") == desk.files("long"));
}

#[test]
fn another_sweeps_folder_is_refused_and_left_whole() {
    let desk = Desk::new();
    desk.run(&format!("{SWEEP} --out a"));
    let before = desk.files("a");
    desk.refuses(&format!("{SWEEP} --seed 2 --out a"), &["another seed"]);
    desk.refuses(
        "sweep tower.toml --vary floors=1..5 --out a",
        &["other varied names"],
    );
    desk.put("tower.toml", TOWER.replace("size = 16", "size = 12"))
        .refuses(&format!("{SWEEP} --out a"), &["another scene"]);
    assert!(desk.files("a") == before);
    desk.put(
        "tower.toml",
        format!(
            "# A comment changes nothing.\r\n{}",
            TOWER.replace('\n', "\r\n")
        ),
    )
    .run(&format!("{SWEEP} --out a"));
}

#[test]
fn shards_merge_into_the_whole_and_faults_are_named() {
    let desk = Desk::new();
    desk.run(&format!("{SWEEP} --out whole"));
    (1..=3).for_each(|shard| drop(desk.run(&format!("{SWEEP} --shard {shard}/3 --out {shard}"))));
    desk.run("merge 3 1 2 --out merged");
    assert!(desk.files("merged") == desk.files("whole"));
    desk.run("merge merged --out merged");
    assert!(desk.files("merged") == desk.files("whole"));
    desk.run(&format!("{SWEEP} --shard 2/3 --seed 5 --out other"));
    desk.refuses(
        "merge 1 1 other 3",
        &[
            "shard 1/3 is doubled",
            "other is foreign",
            "shard 2/3 is missing",
        ],
    );
}

#[test]
fn a_point_that_cannot_be_built_loses_no_other() {
    let desk = Desk::new();
    let sweep = desk
        .json("sweep tower.toml --vary y=-10,0 --vary biome=plains,=1+1 --precision 5% --out a");
    let errors: Vec<_> = sweep["points"]
        .as_array()
        .unwrap()
        .iter()
        .map(|point| point["error"].is_string())
        .collect();
    assert_eq!(errors, [true, true, false, true]);
    assert!(desk.text("a/results.csv").contains("\n0,'=1+1,,,"));
}

#[test]
fn each_points_own_files_and_warnings_count() {
    let desk = Desk::new();
    let schematic = |name: &str, blocks: u32| {
        desk.run(&format!(
            "roof room.toml --budget {blocks} --precision 9% --out {name}"
        ))
    };
    desk.put(
        "s.toml",
        "players = [[0, 40, 0]]\nbuild = 'paste {{ f }}/roof.litematic 0 0 0'\nparams = { f = 'a' \
         }",
    );
    let sweep = "sweep s.toml --vary f=a,b --vary version=1.21,26.3 --out out";
    schematic("a", 5);
    let first = desk.json(sweep);
    assert!(
        first["points"][2]["error"].is_string()
            && first["warnings"].to_string().contains("version=26.3")
    );
    schematic("b", 6);
    assert!(desk.json(sweep)["points"][2]["error"].is_null());
    schematic("b", 7);
    desk.refuses(sweep, &["another schematic"]);
}

#[test]
fn bad_ranges_are_refused_by_name() {
    let desk = Desk::new();
    desk.refuses(
        "sweep tower.toml --vary flors=1..3",
        &["`flors`", "`floors`"],
    );
    desk.refuses(
        "sweep tower.toml --vary floors=3..1",
        &["`floors`", "backwards"],
    );
    desk.refuses(
        "sweep tower.toml --vary version=1.21 --vary game=1.20",
        &["`version` is varied twice"],
    );
    desk.refuses(
        "sweep tower.toml --vary floors=",
        &["`floors`", "no values"],
    );
    desk.refuses(
        "sweep tower.toml --vary y=0..1000 --vary size=1..1000",
        &["1,000,000 points"],
    );
    desk.refuses("sweep tower.toml --vary y=1 --shard 0/2", &["I/N"]);
    assert!(!desk.path("output").exists());
}

/// A folder with what a released version stored. `tests/stored/README.md` lists it.
fn with_stored(folder: &str) -> Desk {
    let desk = Desk::new();
    desk.copy_case(&format!("../stored/{folder}"), ".");
    desk
}

fn document(desk: &Desk, name: &str) -> Value {
    serde_json::from_str(&desk.text(name)).unwrap()
}

const OF_0_1_0: &str = "sweep scene.toml --vary floors=1..4 --precision 3%";

#[test]
fn a_sweep_of_format_1_goes_on_as_format_2() {
    let desk = with_stored("1");
    let before = desk.files("sweep");
    let kept = desk.text("sweep/points.jsonl");
    assert_eq!(kept.lines().count(), 2);
    desk.refuses(
        &format!("{OF_0_1_0} --seed 2 --out sweep"),
        &["another seed"],
    );
    let after = desk.files("sweep");
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));

    let sweep = desk.json(&format!("{OF_0_1_0} --out sweep"));
    assert_eq!(sweep["points"].as_array().unwrap().len(), 4);
    assert!(desk.text("sweep/points.jsonl").starts_with(&kept));
    assert_eq!(document(&desk, "sweep/sweep.json")["format"], 2);
}

#[test]
fn a_migration_that_is_broken_off_ends_with_the_bytes_of_a_whole_one() {
    let desk = with_stored("1/schematic");
    let line = "sweep farm.litematic --vary lifetime=0..3 --precision 3% --out";
    let old = [
        desk.text("sweep/sweep.json"),
        desk.text("sweep/points.jsonl"),
    ];
    desk.run(&format!("{line} sweep"));
    let new = [
        desk.text("sweep/sweep.json"),
        desk.text("sweep/points.jsonl"),
    ];
    assert!(new[0] != old[0] && new[1].starts_with(&old[1]));

    // The manifest is replaced before any point is added, so these are all the states between.
    let inside_a_line = &new[1][..old[1].len() + 40];
    let three_lines = new[1].split_inclusive('\n').take(3).collect::<String>();
    for (number, points) in [old[1].as_str(), inside_a_line, &three_lines]
        .iter()
        .enumerate()
    {
        desk.put(&format!("{number}/sweep.json"), &new[0])
            .put(&format!("{number}/points.jsonl"), points)
            .run(&format!("{line} {number}"));
        assert!(
            desk.files(&number.to_string()) == desk.files("sweep"),
            "{number}"
        );
    }
}

#[test]
fn shards_of_format_1_merge_into_format_2_and_are_left_as_they_are() {
    let desk = with_stored("1");
    let manifest = desk.text("sweep/sweep.json").replace(r#","3","4""#, "");
    let points = desk.text("sweep/points.jsonl");
    for (number, point) in (1..).zip(points.split_inclusive('\n')) {
        let shard = format!(r#""number":{number},"of":2"#);
        desk.put(
            &format!("{number}/sweep.json"),
            manifest.replace(r#""number":1,"of":1"#, &shard),
        )
        .put(&format!("{number}/points.jsonl"), point);
    }
    let before = desk.files("1");
    desk.run("merge 1 2 --out merged");
    assert!(desk.files("1") == before);
    assert_eq!(desk.text("merged/points.jsonl"), points);
    assert_eq!(document(&desk, "merged/sweep.json")["format"], 2);
}

#[test]
fn a_layout_of_0_1_0_opens() {
    assert_eq!(
        with_stored("1").json("switch layout.toml")["missed_passes"],
        1
    );
}

#[test]
fn a_finished_sweep_of_0_2_0_opens_whole() {
    let desk = with_stored("2");
    let texts = |folder: &str| {
        ["sweep.json", "points.jsonl", "results.csv"]
            .map(|name| desk.text(&format!("{folder}/{name}")))
    };
    let stored = texts("finished");
    let merged = desk.json("merge finished --out merged");
    assert!(warns(&merged, "so short"));
    // A merged manifest names the version that merged it.
    assert_eq!(texts("merged")[1..], stored[1..]);

    std::fs::remove_file(desk.path("finished/results.csv")).unwrap();
    desk.run("sweep saved.toml --vary mob_cap=5,70 --ticks 3000 --out finished");
    assert_eq!(texts("finished"), stored);
}

#[test]
fn an_unfinished_sweep_of_0_2_0_goes_on() {
    let desk = with_stored("2");
    let manifest = desk.text("unfinished/sweep.json");
    let kept = desk.text("unfinished/points.jsonl");
    let sweep = desk.json("sweep farm.litematic --vary mob_cap=5,10 --ticks 3000 --out unfinished");
    assert_eq!(desk.text("unfinished/sweep.json"), manifest);
    assert!(desk.text("unfinished/points.jsonl").starts_with(&kept));
    assert_eq!(sweep["points"][1]["measure"]["name"], "gunpowder");
    assert_eq!(assumed(&sweep, "timers"), "wet for 186 of 372 ticks");
}

#[test]
fn a_scene_that_0_2_0_saved_gives_the_rates_that_it_gave() {
    let desk = with_stored("2");
    let then = document(&desk, "saved-answer.json");
    let now = desk.json("simulate saved.toml --ticks 200000 --seed 2");
    for same in ["/game", "/farm_for", "/measure/name", "/assumptions"] {
        assert_eq!(now.pointer(same).unwrap(), then.pointer(same).unwrap());
    }
    // Each is four errors out by chance once in 16,000 times.
    for rate in ["/spawns_per_hour", "/measure/per_hour", "/population"] {
        let [now, then] = [&now, &then].map(|answer| answer.pointer(rate).unwrap());
        assert!(
            errors_above(now, 1.0, then).abs() < 4.0,
            "{rate}: {now} against {then}"
        );
    }
}

#[test]
fn a_sweep_stores_english_and_shows_its_own_points_in_the_language_asked_for() {
    let desk = Desk::new();
    // The first point cannot be built, and the second warns of its unknown version.
    let line = "sweep tower.toml --vary y=-1000,0 --game 99.1 --ticks 200 --out";
    let said = |rest: &str| {
        let output = desk.command(&format!("{line} {rest}")).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    let [english, chinese] = [said("en"), said("zh --lang zh")];
    for name in ["sweep.json", "points.jsonl", "results.csv"] {
        assert_eq!(
            desk.text(&format!("en/{name}")),
            desk.text(&format!("zh/{name}"))
        );
    }
    let stored = desk.text("zh/points.jsonl");
    let points: Vec<Value> = stored
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    for text in [&points[0]["error"], &points[1]["warnings"][0]] {
        let text = text.as_str().unwrap().lines().next().unwrap();
        assert!(
            english.contains(text) && !chinese.contains(text),
            "{english}{chinese}"
        );
    }
}

#[test]
fn a_schematics_sweep_goes_on_under_the_assumptions_that_it_began_with() {
    let desk = with_stored("1/schematic");
    let line = "sweep farm.litematic --vary lifetime=0..3 --precision 3% --out";
    let old = desk.json(&format!("{line} sweep"));
    let new = desk.json(&format!("{line} new"));
    let rate = |sweep: &Value, point: usize| sweep["points"][point]["spawns_per_hour"].clone();
    assert_eq!(
        [assumed(&old, "time"), assumed(&new, "time")],
        ["midnight", "cycle"]
    );
    assert!(errors_above(&rate(&old, 3), 1.0, &rate(&old, 0)).abs() < 4.0);
    assert!(errors_above(&rate(&old, 3), 1.0, &rate(&new, 3)) > 4.0);
    desk.run("merge sweep --out merged");
    desk.refuses("merge sweep new", &["other assumptions"]);

    // As if a version with other ideas had begun it.
    let manifest = desk.text("new/sweep.json");
    assert!(manifest.contains(&format!("\"spawnlab\":\"{}\"", env!("CARGO_PKG_VERSION"))));
    let later = desk
        .put(
            "other/sweep.json",
            manifest.replace("\"cycle\"", "\"noon\""),
        )
        .json(&format!("{line} other"));
    assert!(
        assumed(&later, "time") == "noon"
            && errors_above(&rate(&new, 0), 1.0, &rate(&later, 0)) > 4.0
    );
}

#[test]
fn points_that_share_a_build_give_what_each_does_alone() {
    let desk = Desk::new();
    let flags = "room.toml --precision 3% --game 1.21";
    let varied =
        "--vary lifetime=0,300 --vary time=noon,midnight --vary mob_cap=5,70 --vary held_mobs=0,3";
    let sweep = desk.json(&format!("sweep {flags} {varied}"));
    for point in sweep["points"].as_array().unwrap() {
        let values = point["values"].as_object().unwrap().iter();
        let sets: String = values
            .map(|(name, value)| format!(" --set {name}={value}"))
            .collect();
        let alone = desk.json(&format!("simulate {flags}{sets}"));
        assert_eq!(alone["spawns_per_hour"], point["spawns_per_hour"], "{sets}");
    }
}

#[test]
fn differences_are_surer_than_separate_runs_and_their_errors_say_so() {
    const SEEDS: u64 = 40;
    let scene = spawnlab::Scene::parse(include_str!("../examples/room.toml"), "room").unwrap();
    let mut options = spawnlab::Options::default();
    options.effort = spawnlab::Effort::Ticks(20_000);
    let mut differences = Vec::new();
    let mut stated = 0.0;
    let mut separate = 0.0;
    for seed in 0..SEEDS {
        options.seed = seed;
        let varied = vec!["lifetime=10,12".parse().unwrap()];
        let sweep = spawnlab::sweep(&scene, varied, &options, spawnlab::UNWATCHED).unwrap();
        let points = sweep.points().unwrap();
        let [short, long] = [0, 1].map(|point| points[point].spawns_per_hour.unwrap());
        differences.push(short.mean - long.mean);
        separate += short.stderr.powi(2) + long.stderr.powi(2);
        stated += points
            .iter()
            .map(|point| point.from_best.unwrap().stderr.powi(2))
            .sum::<f64>();
    }
    let mean = differences.iter().sum::<f64>() / SEEDS as f64;
    let seen: f64 = differences.iter().map(|own| (own - mean).powi(2)).sum();
    assert!(seen < 0.4 * separate, "{seen} against {separate}");
    assert!(
        (0.5..2.0).contains(&(stated / seen)),
        "{stated} against {seen}"
    );
}

#[test]
fn a_sweep_of_lives_is_the_same_in_shards() {
    let desk = Desk::new();
    desk.put("flush.toml", include_str!("../examples/flush.toml"));
    let sweep = "sweep flush.toml --vary mob_cap=5,10 --ticks 3000";
    desk.run(&format!("{sweep} --out whole"));
    for shard in 1..=2 {
        desk.run(&format!("{sweep} --shard {shard}/2 --out {shard}"));
    }
    desk.run("merge 1 2 --out merged");
    assert!(desk.files("merged") == desk.files("whole"));
}
