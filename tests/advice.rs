//! Each piece of advice is built, and must give what it promised.

use crate::common::{Desk, errors_above, estimate};
use serde_json::{Value, json};

fn with_farm(name: &str) -> Desk {
    let desk = Desk::new();
    desk.put("a.toml", desk.run(&format!("init {name}")));
    desk
}

/// Adds commands to the end of the scene's `build`.
fn plant(desk: &Desk, commands: &str) {
    let text = desk.text("a.toml");
    let start = text.find("build = \"\"\"").unwrap() + 12;
    let end = start + text[start..].find("\"\"\"").unwrap();
    desk.put(
        "a.toml",
        format!("{}{commands}\n{}", &text[..end], &text[end..]),
    );
}

/// The change of some kind, which must help, and give the same again when its scene is run.
fn kept_promise(desk: &Desk, flags: &str, kind: &str) -> Value {
    let advice = desk.json(&format!("advise a.toml {flags}"));
    let changes = advice["changes"].as_array().unwrap();
    let change = changes.iter().find(|change| change["kind"] == kind);
    let change = change.unwrap_or_else(|| {
        panic!(
            "no {kind} in {:?}",
            changes.iter().map(|own| &own["what"]).collect::<Vec<_>>()
        )
    });
    desk.put("changed.toml", change["scene"].as_str().unwrap());
    let effort = flags
        .split_whitespace()
        .take(2)
        .collect::<Vec<_>>()
        .join(" ");
    let built =
        desk.json(&format!("simulate changed.toml --seed 7 {effort}"))["measure"]["per_hour"]
            .clone();
    assert!(
        errors_above(&built, 1.0, &change["per_hour"]).abs() < 4.0,
        "{kind}: {built} for {}",
        change["per_hour"]
    );
    assert!(errors_above(&built, 1.0, &advice["now"]) > 2.0, "{kind}");
    change.clone()
}

const ROOM: &str = "version = '1.21'\nplayers = [[8, 60, 8]]\nbuild = \"\"\"\nfill -1 0 -1 16 3 16 stone hollow\n\
                    fill -1 4 -1 16 4 16 stone_slab\n\"\"\"\n";

#[test]
fn faults_in_a_room_are_found_and_their_cures_keep_their_promises() {
    let cases = [
        ("", "", "lower"),
        ("", "", "roof"),
        ("", "", "add_floor"),
        ("", "--player 8 160 8", "stand"),
        ("fill 0 90 0 15 90 15 glass", "", "overhead"),
        ("setblock 8 1 8 torch", "", "lamps"),
        ("fill 7 3 7 8 4 8 air", "--time noon", "sky_leak"),
        ("fill -1 1 7 -1 2 8 air", "--time noon", "sky_leak"),
        ("", "--lifetime 4000 --measure creeper", "spiders"),
        (
            "fill 30 0 0 50 0 20 stone",
            "--lifetime 300 --farm 0 1 0 15 2 15 --set mob_cap=30",
            "cover",
        ),
    ];
    for (fault, flags, kind) in cases {
        let desk = Desk::new();
        plant(desk.put("a.toml", ROOM), fault);
        kept_promise(&desk, &format!("--precision 1.5% {flags}"), kind);
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_faults_that_are_planted_in_each_template_are_found() {
    let too_far = "--player 0 300 0";
    let cases = [
        ("general", "", "--set y=90", "lower"),
        ("general", "", "--set period=3000 --set wet=1500", "clock"),
        ("general", "", too_far, "stand"),
        (
            "general",
            "fill -12 {{ y + 9 }} -12 12 {{ y + 9 }} 12 stone_slab",
            "",
            "drop",
        ),
        ("creeper", "fill -6 150 -6 6 150 6 glass", "", "overhead"),
        (
            "creeper",
            "setblock 3 {{ y + 30 }} 0 glowstone",
            "",
            "lamps",
        ),
        (
            "creeper",
            "fill 3 {{ y + 40 }} 5 4 {{ y + 40 }} 6 air",
            "",
            "sky_leak",
        ),
        ("gold", "", "--player 0 255 200", "stand"),
        ("slime-farm", "", "--set y=15", "lower"),
        (
            "slime-farm",
            "fill -8 200 -8 23 200 23 glass",
            "",
            "overhead",
        ),
        (
            "witch-farm",
            "setblock 3 {{ y + 2 }} 4 glowstone",
            "",
            "lamps",
        ),
        (
            "witch-farm",
            "",
            "--set period=3000 --set wet=2000",
            "clock",
        ),
        ("guardian", "", too_far, "stand"),
        ("enderman-farm", "", "--set y=180", "lower"),
    ];
    for (farm, fault, flags, kind) in cases {
        let desk = with_farm(farm);
        plant(&desk, fault);
        let hours = if farm == "witch-farm" { 8.0 } else { 0.6 };
        kept_promise(&desk, &format!("--hours {hours} {flags}"), kind);
    }
}

#[test]
fn every_farm_of_init_kills_in_old_and_new_versions() {
    for farm in [
        "creeper", "general", "gold", "slime", "witch", "guardian", "enderman",
    ] {
        let game = if farm == "general" {
            "--game 1.13.2"
        } else {
            ""
        };
        let answer = with_farm(&format!("{farm}-farm {game}")).json("simulate a.toml --hours 0.3");
        let fates = answer["fates"].as_object().unwrap().values();
        let lives: f64 = fates.map(|rate| estimate(rate).mean).sum();
        assert!(
            estimate(&answer["kills_per_hour"]).mean > 0.6 * lives,
            "{farm}: {}",
            answer["fates"]
        );
        assert!(
            estimate(&answer["measure"]["per_hour"]).mean > 100.0,
            "{farm}"
        );
    }
}

const TWO_HALVES: &str = "fill 0 2 0 7 2 15 oak_trapdoor[half=top]";

#[test]
fn the_measure_rules_the_map_and_what_is_best() {
    let desk = Desk::new();
    plant(
        desk.put("a.toml", ROOM),
        &format!("{{% if low %}}{TWO_HALVES}{{% endif %}}"),
    );
    desk.put("a.toml", desk.text("a.toml") + "[params]\nlow = 1");
    let answer = desk.json("simulate a.toml --measure Minecraft:Skeleton --precision 2% --out out");
    assert_eq!(
        answer["measure"],
        json!({ "name": "skeleton", "per_hour": answer["mobs"]["skeleton"] })
    );
    let map = desk.text("out/spawns.csv");
    let rows = map.lines().skip(1).map(|line| {
        line.split(',')
            .map(|n| n.parse().unwrap())
            .collect::<Vec<f64>>()
    });
    let (west, east): (Vec<_>, Vec<_>) = rows.partition(|row| row[0] < 8.0);
    assert!(west.iter().all(|row| row[2] == 0.0) && east.iter().all(|row| row[3] < 0.2 * row[2]));
    let total: f64 = east.iter().map(|row| row[2]).sum();
    assert!((total / estimate(&answer["mobs"]["skeleton"]).mean - 1.0).abs() < 0.1);

    // With a full cap, the low ceiling gives more creepers and no more mobs.
    let best = |measure| {
        desk.json(&format!(
            "sweep a.toml --vary low=0,1 --lifetime 4000 --precision 2% --measure {measure}"
        ))["best"]["values"]["low"]
            .clone()
    };
    assert_eq!([best("gunpowder"), best("bone")], [1, 0]);
    let compared = desk.json(
        "compare a.toml a.toml --set-a low=0 --lifetime 4000 --precision 2% --measure creeper",
    );
    assert!(compared["significant"] == true && estimate(&compared["difference"]).mean > 0.0);
    desk.refuses(
        "simulate a.toml --measure gunpowdr",
        &["--measure", "`gunpowder`"],
    );
}

#[test]
fn the_best_roof_is_symmetric_and_loses_to_no_plain_shape() {
    let floors = "{% for y in (0, 3, 6) %}{% for z in range(-7, 8) %}\n\
                  fill {{ (z|abs) - 7 }} {{ y }} {{ z }} {{ 7 - (z|abs) }} {{ y }} {{ z }} stone\n\
                  {% endfor %}{% endfor %}\nfill -7 9 -7 7 9 7 stone_slab\n";
    let scene = |more: &str| {
        format!("version = '1.21'\nplayers = [[0, 50, 0]]\nbuild = '''\n{floors}{more}\n'''")
    };
    // Each of these has 224 or 216 blocks beside the roof that is there.
    let plain = [
        "(x|abs) + (z|abs) <= 14",
        "[x|abs, z|abs]|max <= 10",
        "x * x + z * z <= 140",
    ];
    for time in ["noon", "midnight", "cycle"] {
        let desk = Desk::new();
        let best = desk.put("a.toml", scene("")).json(&format!(
            "roof a.toml --budget 224 --time {time} --precision 1%"
        ));
        let placed: Vec<[i32; 3]> = serde_json::from_value(best["placed"].clone()).unwrap();
        assert_eq!(placed.len(), 224);
        assert!(
            placed
                .iter()
                .all(|&[x, y, z]| placed.contains(&[-x, y, z]) && placed.contains(&[z, y, x]))
        );
        for shape in plain {
            let roof = format!(
                "{{% for x in range(-15, 16) %}}{{% for z in range(-15, 16) if {shape} %}}\nsetblock {{{{ x }}}} 9 {{{{ z }}}} stone_slab\n{{% endfor %}}{{% endfor %}}"
            );
            let other = desk
                .put("b.toml", scene(&roof))
                .json(&format!("simulate b.toml --time {time} --precision 1%"));
            assert!(
                errors_above(&other["spawns_per_hour"], 1.0, &best["spawns_per_hour"]) < 3.0,
                "{shape} at {time}"
            );
        }
    }
}

#[test]
fn a_verdict_does_not_go_by_the_effort_and_each_cause_explains_the_count() {
    let desk = Desk::new();
    let line = "simulate room.toml --lifetime 400 --observed 12550 --over 1";
    assert_eq!(
        desk.json(&format!("{line} --precision 5%"))["observed"],
        desk.json(&format!("{line} --precision 0.1% --seed 3"))["observed"]
    );

    plant(desk.put("a.toml", ROOM), "fill 7 3 7 8 4 8 air");
    let at_noon =
        desk.json("simulate a.toml --lifetime 200 --time noon --precision 1%")["mobs"]["creeper"]
            .clone();
    let count = (estimate(&at_noon).mean * 10.0).round();
    let observed = desk.json(&format!(
        "simulate a.toml --lifetime 200 --precision 5% --observed creeper={count} --over 600m"
    ))["observed"]
        .clone();
    let causes = observed["causes"].as_array().unwrap();
    assert!(observed["fits"] == false && causes.len() >= 4);
    assert_eq!([&causes[0]["key"], &causes[0]["value"]], ["time", "noon"]);
    for cause in causes {
        let set = format!(
            "--set {}={}",
            cause["key"].as_str().unwrap(),
            cause["value"]
        );
        let lifetime = if cause["key"] == "lifetime" {
            ""
        } else {
            "--lifetime 200"
        };
        let again = desk.json(&format!(
            "simulate a.toml {lifetime} {set} --measure creeper --precision 1%"
        ));
        assert!(
            (estimate(&again["measure"]["per_hour"]).mean / estimate(&at_noon).mean - 1.0).abs()
                < 0.15,
            "{set}"
        );
    }
}

#[test]
fn covering_a_place_gains_what_it_is_said_to() {
    let desk = Desk::new();
    plant(
        desk.put("a.toml", ROOM),
        "fill 30 -40 0 55 -37 20 stone hollow\nfill -40 -40 0 -30 -37 10 stone hollow\n\
        fill 30 -36 0 55 -36 20 stone_slab\nfill -40 -36 0 -30 -36 10 stone_slab",
    );
    let line = "simulate a.toml --farm 0 1 0 15 2 15 --lifetime 200 --precision 1%";
    let before = desk.json(&format!("{line} --out out"));
    let worst = &before["places"][0];
    assert_eq!(worst["box"], json!([31, -39, 1, 54, -39, 19]));
    assert_eq!(worst["cells"], 24 * 19);
    assert_eq!(
        desk.json("inspect out/places.litematic")["blocks"],
        24 * 19 + 81
    );
    plant(&desk, "fill 31 -39 1 54 -39 19 white_carpet");
    let gain = estimate(&desk.json(line)["inside"]["spawns_per_hour"]).mean
        - estimate(&before["inside"]["spawns_per_hour"]).mean;
    assert!(
        (estimate(&worst["gain"]).mean / gain - 1.0).abs() < 0.25,
        "{} for {gain}",
        worst["gain"]
    );
}

#[test]
fn an_export_holds_the_scenes_blocks_and_long_functions_are_split() {
    let desk = Desk::new();
    desk.put("a.toml", ROOM);
    for file in ["b.litematic", "b.SCHEM"] {
        let written = desk.json(&format!("export a.toml {file}"));
        assert_eq!(
            written["materials"],
            json!({ "stone": 784, "stone_slab": 324 })
        );
        assert_eq!(
            desk.json(&format!("inspect {file}"))["blocks"],
            written["blocks"]
        );
    }
    desk.refuses("export a.toml a.toml", &["a.toml", ".litematic"]);
    desk.refuses("export b.litematic b.litematic", &["input"]);
    plant(
        &desk,
        "{% for x in range(20, 540, 2) %}fill {{ x }} 0 0 {{ x }} 0 259 stone\n{% endfor %}",
    );
    desk.run("export a.toml c.mcfunction");
    let commands = |name| {
        desk.text(name)
            .lines()
            .filter(|line| !line.starts_with('#'))
            .count()
    };
    assert!(commands("c.mcfunction") == 65_535 && commands("c-2.mcfunction") > 2_000);
    assert!(
        desk.text("c.mcfunction")
            .contains("Run it in the overworld")
    );
}
