//! Each command as a user runs it. Rates must agree within four errors: a false alarm once in
//! 16,000.

use crate::common::{Desk, ROOM, errors_above, estimate};
use serde_json::{Value, json};

fn has_keys(document: &Value, keys: &str) {
    keys.split(' ')
        .for_each(|key| assert!(!document[key].is_null(), "{key} is missing from {document}"));
}

#[test]
fn any_thread_count_writes_the_same_bytes() {
    let lines = [
        "figures --packs 100000",
        "simulate room.toml --lifetime 100..200 --report",
        "roof room.toml --max 3 --precision 3%",
        "roof room.toml --budget 90 --precision 3% --svg",
        "afk room.toml --precision 3%",
        "compare room.toml tower.toml --precision 3%",
        "sweep tower.toml --vary floors=1..3 --vary version=1.13.2,1.21 --precision 3%",
    ];
    for line in lines {
        let desk = Desk::new();
        let on = |threads| {
            (
                desk.run(&format!(
                    "{line} --json --threads {threads} --out {threads}"
                )),
                desk.files(threads),
            )
        };
        let one = on("1");
        assert!(
            one.1.len() > 1 && one == on("2") && one == on("7"),
            "{line}"
        );
        assert_ne!(
            one.0,
            desk.run(&format!("{line} --json --seed 2 --out other"))
        );
    }
}

#[test]
fn json_writes_no_file_and_the_default_folder_is_named_for_the_input() {
    let desk = Desk::new();
    has_keys(
        &desk.json("simulate room.toml"),
        "spawns_per_hour mobs ticks seed funnel rule_set measured cap",
    );
    assert!(!desk.path("output").exists());
    desk.put("我的 农场/刷怪 塔.toml", ROOM)
        .run("simulate 我的␣农场/刷怪␣塔.toml");
    assert!(
        desk.path("output/runs/simulate-刷怪-塔/spawns.png")
            .exists()
    );
}

#[test]
fn figures_have_their_shapes_in_any_version_and_language() {
    let desk = Desk::new();
    let figures = desk.json("figures --packs 1e5 --game 1.21 --lang zh --svg --out zh");
    for (key, length) in [
        ("step", 11),
        ("density", 41),
        ("sky_pass", 16),
        ("light_pass", 16),
    ] {
        ["sampled", "exact"]
            .iter()
            .for_each(|kind| assert_eq!(figures[key][kind].as_array().unwrap().len(), length));
    }
    let density: Vec<Vec<f64>> =
        serde_json::from_value(figures["density"]["sampled"].clone()).unwrap();
    assert!((density.concat().iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(
        desk.text("zh/sky-pass.svg").contains("天空光照")
            && !desk.text("zh/mobs.svg").contains("\n?")
    );
    assert!(desk.path("zh/density.npy").exists() && desk.path("zh/density.csv").exists());
}

#[test]
fn a_scene_where_nothing_spawns_gives_zero_and_the_reason() {
    let desk = Desk::new();
    for (flags, reason) in [
        ("--player 8 3 8", "24 blocks"),
        ("--biome mushroom_fields", "list"),
        ("--difficulty peaceful", "peaceful"),
    ] {
        let rate = desk.json(&format!("simulate room.toml {flags}"));
        assert_eq!(
            (&rate["spawns_per_hour"]["mean"], &rate["ticks"]),
            (&json!(0.0), &json!(0))
        );
        assert!(rate["reason"].as_str().unwrap().contains(reason), "{rate}");
    }
}

#[test]
fn hints_follow_the_numbers() {
    let desk = Desk::new();
    desk.put(
        "high.toml",
        ROOM.replace("# Nothing", "fill 0 200 0 7 200 4 stone\n#"),
    );
    desk.put(
        "lit.toml",
        ROOM.replace("# Nothing", "setblock 0 1 0 torch\n#"),
    );
    let hints = |line| desk.json(line)["hints"].to_string();
    assert!(hints("simulate room.toml --lifetime 900").contains("kill faster"));
    assert!(hints("simulate high.toml").contains("40 columns are raised by blocks at Y 200"));
    assert!(hints("simulate lit.toml").contains("too bright"));
    assert_eq!(hints("simulate tower.toml --set skirt=12"), "[]");
}

#[test]
fn roof_gives_the_games_skirt_series() {
    let desk = Desk::new();
    let measured = |name: String| {
        std::fs::read(format!(
            "{}/tests/measured/1.13.2/{name}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    };
    desk.put("skirt.toml", measured("skirt_00.toml".into()));
    let roof = desk.json("roof skirt.toml --y 4 --block stone_slab --around -1 -1 16 16");
    for width in (0..=25).step_by(5) {
        let game: Value =
            serde_json::from_slice(&measured(format!("skirt_{width:02}.expected.json"))).unwrap();
        assert!(
            errors_above(
                &roof["widths"][width]["spawns_per_hour"],
                1.0,
                &game["spawns_per_hour"]
            )
            .abs()
                < 4.0
        );
        assert_eq!(
            roof["widths"][width]["blocks"],
            (18 + 2 * width).pow(2) - 18 * 18
        );
    }
    assert_eq!(roof["width_for_95"], 5);
    assert!((7..=9).contains(&roof["width_for_99"].as_u64().unwrap()));
    let worked_out = desk.json("roof skirt.toml --max 0");
    assert!(
        worked_out["warnings"].to_string().contains("raise --max") && roof["warnings"] == json!([])
    );
    assert_eq!(
        (&worked_out["y"], &worked_out["around"]),
        (&json!(4), &json!([-1, -1, 16, 16]))
    );
}

#[test]
fn a_budget_goes_where_the_floors_are_and_gives_its_rate_once_built() {
    let desk = Desk::new();
    // Two rooms far apart: a square skirt around both is mostly wasted.
    let rooms = ROOM.replace(
        "# Nothing",
        "fill 60 0 60 70 4 70 stone hollow\nfill 60 4 60 70 4 70 stone_slab\n#",
    );
    let roof = desk
        .put("two.toml", &rooms)
        .json("roof two.toml --budget 300 --out roof");
    assert_eq!(roof["placed"].as_array().unwrap().len(), 300);
    assert!(
        errors_above(
            &roof["spawns_per_hour"],
            1.1,
            &roof["skirt"]["spawns_per_hour"]
        ) > 4.0
    );
    desk.put(
        "built.toml",
        rooms.replace("\n#", "\n\n#").replace(
            "fill 60 0",
            &format!("{}fill 60 0", desk.text("roof/roof.mcfunction")),
        ),
    );
    desk.put(
        "pasted.toml",
        "players = [[0, 0, 0]]\nbuild = 'paste roof/roof.litematic 0 4 0'",
    )
    .run("why pasted.toml 0 0 0");
    assert!(
        errors_above(
            &roof["spawns_per_hour"],
            1.0,
            &desk.json("simulate built.toml")["spawns_per_hour"]
        )
        .abs()
            < 4.0
    );
    assert_eq!(
        desk.json("inspect roof/roof.litematic")["palette"],
        json!({ "stone_slab": 300 })
    );
}

#[test]
fn studies_go_by_the_farms_box() {
    let desk = Desk::new();
    desk.put(
        "two.toml",
        ROOM.replace("# Nothing", "fill 60 0 0 99 0 39 stone\n#"),
    );
    let farm = "two.toml --farm 0 0 0 15 4 15 --lifetime-outside 0";
    let roofs = [
        format!("roof {farm} --budget 300"),
        "roof room.toml --budget 300".into(),
    ]
    .map(|line| desk.json(&line));
    assert!(
        errors_above(
            &roofs[0]["spent"][4]["priced"],
            1.0,
            &roofs[1]["spent"][4]["priced"]
        )
        .abs()
            < 4.0
    );
    let point = &desk.json(&format!("sweep {farm} --vary time=18000"))["points"][0];
    let simulated = desk.json(&format!("simulate {farm}"));
    assert_eq!(
        [&point["spawns_per_hour"], &point["mobs"]],
        [
            &simulated["inside"]["spawns_per_hour"],
            &simulated["inside"]["mobs"]
        ]
    );
    let floor_only = desk.json("simulate room.toml --farm 0 0 0 15 0 15");
    assert!(
        floor_only["warnings"].to_string().contains("their feet")
            && floor_only["spawns"].as_u64().unwrap() < 1_000_000,
        "the run must not go on to its limit for a box that holds nothing"
    );
}

#[test]
fn hints_leave_alone_what_a_farm_does_on_purpose() {
    let desk = Desk::new();
    desk.put("slime.toml", include_str!("../examples/slime.toml"))
        .put("end.toml", include_str!("../examples/enderman.toml"));
    let hints = |line: &str| desk.json(&format!("{line} --precision 3%"))["hints"].to_string();
    assert!(!hints("simulate slime.toml").contains("bright"));
    assert!(
        hints("simulate end.toml --lifetime 0").contains("wider roof")
            && !hints("simulate end.toml").contains("wider roof")
    );
    assert!(hints("simulate room.toml --player 8 5 8").contains("spawnlab afk"));
    let stone_roof = desk.json("roof room.toml --max 1 --block stone --precision 5%");
    assert!(
        stone_roof["warnings"]
            .to_string()
            .contains("can spawn on `stone`")
    );
    desk.refuses(
        "simulate room.toml --lifetime 9 --set lifetime=5",
        &["both"],
    );
}

#[test]
fn why_gives_the_light_and_each_mobs_chance() {
    let desk = Desk::new();
    let why = desk
        .put(
            "lit.toml",
            ROOM.replace("# Nothing", "setblock 0 1 0 torch\n#"),
        )
        .json("why lit.toml 12 1 0");
    let facts = ["sky_light", "block_light", "biome", "highest_origin"].map(|key| why[key].clone());
    assert_eq!(facts, [json!(0), json!(2), json!("plains"), json!(5)]);
    assert_eq!(
        [&why["mobs"]["zombie"], &why["mobs"]["spider"]],
        [0.75, 0.0]
    );
    assert_eq!(
        desk.json("why lit.toml 12 1 0 --game 1.21.4")["mobs"]["zombie"],
        0.0
    );
    assert_eq!(desk.json("why lit.toml -40 1 -7")["sky_light"], 15);
}

#[test]
fn compare_tells_a_difference_from_none() {
    let desk = Desk::new();
    let same = desk.json("compare room.toml room.toml");
    assert_eq!(same["significant"], false);
    let slower = desk.json("compare room.toml room.toml --set-b spawn_interval=2");
    has_keys(&slower, "a b difference ratio hours_in_game");
    let ratio = estimate(&slower["ratio"]);
    assert!(slower["significant"] == true && (ratio.mean - 0.5).abs() < 4.0 * ratio.stderr);
}

#[test]
fn a_count_from_the_game_is_judged_with_packs_in_mind() {
    let desk = Desk::new();
    let observed = |count: u32| {
        desk.json(&format!(
            "simulate room.toml --observed {count} --over 0.01"
        ))["observed"]
            .clone()
    };
    // About 412 are expected. Single mobs would spread by 20, and packs do by over 30.
    assert!(estimate(&observed(412)["expected"]).stderr > 27.0);
    assert_eq!(
        [&observed(480)["fits"], &observed(600)["fits"]],
        [true, false]
    );
}

#[test]
fn afk_moves_the_player_out_of_the_way() {
    let desk = Desk::new();
    let afk = desk.json("afk room.toml --player 8 10 8");
    assert!(
        errors_above(
            &afk["spawns_per_hour"],
            1.0,
            &desk.json("simulate room.toml")["spawns_per_hour"]
        )
        .abs()
            < 4.0
    );
    assert_eq!(afk["tried"][0]["spawns_per_hour"]["mean"], 0.0);
}

#[test]
fn a_report_keeps_users_text_as_text() {
    let desk = Desk::new();
    desk.put(
        "a&b.toml",
        format!("# </pre><script>alert(1)</script>\n{ROOM}"),
    )
    .run("simulate a&b.toml --report --out r");
    let report = desk.text("r/report.html");
    assert!(
        !report.contains("<script")
            && report.contains("&lt;script&gt;")
            && !report.contains("http")
    );
    assert!(report.contains("spawnlab simulate &#x27;a&amp;b.toml&#x27; --report --seed 1"));
}

#[test]
fn phases_and_switches_answer_for_1_13_2_only() {
    let desk = Desk::new();
    has_keys(&desk.json("phases"), "phases events");
    assert_eq!(desk.json("phases Repeater")["events"][0]["phase"], "TT");
    for (hoppers, missed) in [(0, 0), (1, 0), (3, 2), (1000, 900)] {
        assert_eq!(
            desk.json(&format!("switch --hoppers {hoppers}"))["missed_passes"],
            missed
        );
    }
    assert_eq!(
        desk.json("switch --hoppers 1 --player 0 0 0 --player 900 0 0")["mobs_needed"],
        141
    );
    assert!(
        desk.run("switch --hoppers 1 --stored 60")
            .contains("11 mobs too small")
    );
    desk.refuses("switch --hoppers 1 --game 1.21", &["1.13.2 only"]);
    desk.refuses("phases --game 1.21", &["1.13.2 only"]);
    desk.refuses("phases repeter", &["`repeater`"]);
    desk.put("l.toml", "[[chunks]]\nname = 'store'\nhoppers = ['stor']")
        .refuses("switch l.toml", &["l.toml:3", "`store`"]);
}

#[test]
fn a_leak_is_the_missed_share_of_the_rate_unless_the_cap_binds() {
    let desk = Desk::new();
    let rate = &desk.json("simulate room.toml")["spawns_per_hour"];
    let leak = desk.json("switch --hoppers 3 --scene room.toml");
    assert!(errors_above(&leak["leaked_per_hour"], 2.0 / 900.0, rate).abs() < 4.0);
    let capped = desk.json("switch --hoppers 500 --scene room.toml --lifetime 400");
    assert!(errors_above(&capped["leaked_per_hour"], 0.6 * 499.0 / 900.0, rate) < -4.0);
    let perfect = desk.json("switch --hoppers 1 --scene room.toml");
    assert_eq!(
        [
            &perfect["leaked_per_hour"]["mean"],
            &perfect["clean_hour_chance"]["mean"]
        ],
        [0.0, 1.0]
    );
    let slow = desk.json(
        "switch --hoppers 2 --scene tower.toml --set y=200 --set floors=1 --set size=4 --set \
         skirt=0",
    );
    let leaked = estimate(&slow["leaked_per_hour"]).mean;
    let clean = estimate(&slow["clean_hour_chance"]).mean;
    // Mobs come in packs, so an hour is clean more often than if each came alone.
    assert!(
        leaked > 0.01 && ((-leaked).exp()..1.0).contains(&clean),
        "{slow}"
    );
}

#[test]
fn every_template_runs_and_every_command_has_an_example() {
    let desk = Desk::new();
    for (name, mob) in [
        ("room", "zombie"),
        ("tower", "creeper"),
        ("slime", "slime"),
        ("witch", "witch"),
        ("enderman", "enderman"),
    ] {
        let rate = desk
            .put("new.toml", desk.run(&format!("init {name}")))
            .json("simulate new.toml --precision 5%");
        assert!(estimate(&rate["mobs"][mob]).mean > 100.0);
    }
    assert_eq!(
        desk.put("new.toml", desk.run("init switch"))
            .json("switch new.toml")["missed_passes"],
        1
    );
    desk.refuses("init --out .", &["exists already"]);
    for command in "simulate roof why sweep merge compare afk inspect figures phases switch init \
                    completions"
        .split(' ')
    {
        assert!(
            desk.run(&format!("{command} --help"))
                .contains(&format!("  spawnlab {command}"))
        );
    }
    assert!(
        desk.run("completions powershell")
            .contains("--view-distance")
    );
}

#[test]
fn a_closed_pipe_and_a_bad_folder_end_cleanly() {
    let desk = Desk::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let closed = desk
        .command("simulate room.toml --json")
        .stdout(writer)
        .output()
        .unwrap();
    assert!(closed.status.success() && closed.stderr.is_empty());
    let blocked = desk
        .command("simulate room.toml --out room.toml/pictures")
        .output()
        .unwrap();
    assert!(
        blocked.status.code() == Some(1)
            && String::from_utf8_lossy(&blocked.stderr).contains("cannot be written")
    );
    assert_eq!(desk.text("room.toml"), ROOM);
}

#[test]
fn a_file_alone_gets_its_report_beside_it() {
    let desk = Desk::new();
    desk.put("farms/my room.toml", crate::common::ROOM)
        .put("phases", "");
    assert!(desk.run("farms/my␣room.toml").contains("per hour"));
    assert!(
        desk.text("farms/my room report/report.html")
            .contains("per hour")
    );
    assert!(desk.run("phases").contains("game tick"));
}

#[test]
fn a_schematic_that_a_scene_pastes_is_never_written_over() {
    let desk = Desk::new();
    desk.run("roof room.toml --max 2 --precision 9% --out out");
    let before = desk.files("out");
    let scene = "players = [[8, 30, 8]]\nbuild = '''\npaste out/roof.litematic 0 9 0\nfill 0 0 0 9 3 9 stone hollow'''";
    desk.put("a.toml", scene).refuses(
        "roof a.toml --max 2 --precision 9% --out out",
        &["never written to"],
    );
    assert!(desk.files("out") == before);
}
