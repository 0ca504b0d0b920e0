//! Saves as servers leave them. Whatever they say of spawning is obeyed, or named in a warning.

use crate::common::nbt::{file, gzip, level, longs, palette, plain_chunk, region};
use crate::common::{Desk, assumed, errors_above, estimate, warns};
use fastnbt::{IntArray, Value, nbt};
use serde_json::json;

fn floor_in(index: usize) -> Vec<u8> {
    region(&[(index, 3, plain_chunk(3953))])
}

fn level_with(data_version: i32, more: Value) -> Vec<u8> {
    let Value::Compound(mut data) = more else {
        panic!()
    };
    data.insert("DataVersion".into(), data_version.into());
    data.entry("Player".into())
        .or_insert(nbt!({ "Pos": [8.5, 40.0, 8.5] }));
    file(nbt!({ "Data": Value::Compound(data) }))
}

fn saved_by(server: &str) -> Vec<u8> {
    level_with(4189, nbt!({ "Bukkit.Version": server }))
}

/// A server's folder `s`, whose world has a floor in chunk 0 0.
fn server(properties: &str) -> Desk {
    let desk = Desk::new();
    desk.put("s/server.properties", properties)
        .put("s/world/level.dat", level(4189));
    desk.put("s/world/region/r.0.0.mca", floor_in(0));
    desk
}

fn why(desk: &Desk, input: &str) -> serde_json::Value {
    desk.json(&format!("why {input} 8 1 8"))
}

fn reason<'a>(answer: &'a serde_json::Value, key: &str) -> &'a str {
    let mut rows = answer["assumptions"].as_array().unwrap().iter();
    rows.find(|row| row["key"] == key).unwrap()["reason"]
        .as_str()
        .unwrap()
}

#[test]
fn a_server_is_known_by_who_saved_it_and_else_by_its_files() {
    let cases = [
        (None, "", "vanilla", ""),
        (None, "bukkit.yml", "craftbukkit", "not measured"),
        (None, "spigot.yml", "spigot", "plugins"),
        (None, "world/paper-world.yml", "paper", ""),
        (None, "config/paper-world-defaults.yml", "paper", ""),
        (None, "purpur.yml", "purpur", ""),
        (
            Some("CraftBukkit/4400-Spigot-abc/1.21.4"),
            "paper.yml",
            "spigot",
            "left over",
        ),
        (Some("Purpur/1.21.4-2400/1.21.4"), "", "purpur", ""),
        (Some("Folia/1.21.4/1.21.4"), "paper.yml", "paper", "Folia"),
    ];
    for (key, name, kind, warning) in cases {
        let desk = server("");
        key.map(|key| desk.put("s/world/level.dat", saved_by(key)));
        (!name.is_empty()).then(|| desk.put(&format!("s/{name}"), "# nothing\n"));
        let answer = why(&desk, "s");
        assert!(
            assumed(&answer, "server") == kind && warns(&answer, warning),
            "{kind}: {answer}"
        );
        assert_eq!(
            assumed(&why(&desk, "s --server vanilla"), "server"),
            "vanilla"
        );
    }
    let alone = Desk::new();
    alone
        .put("w/level.dat", saved_by("Paper/1/1"))
        .put("w/region/r.0.0.mca", floor_in(0));
    assert!(warns(&why(&alone, "w"), "defaults of Paper"));
}

#[test]
fn each_setting_comes_from_the_first_file_that_has_it() {
    let desk = server("view-distance=7\r\nsimulation-distance = 5\r\n");
    let spigot = "\u{feff}world-settings:\r\n  default:\r\n    mob-spawn-range: 8\r\n    view-distance: default\r\n  \
                  world_nether:\r\n    mob-spawn-range: 3\r\n    simulation-distance: 9\r\n";
    let paper = |group: &str, value| {
        format!("entities:\n  spawning:\n    {group}:\n      monster: {value}\n")
    };
    let defaults = paper("spawn-limits", 40) + "    ticks-per-spawn:\n      monster: -1\n";
    desk.put(
        "s/bukkit.yml",
        "spawn-limits:\n  monsters: 50\nticks-per:\n  monster-spawns: 4\n",
    )
    .put("s/spigot.yml", spigot)
    .put("s/config/paper-world-defaults.yml", defaults)
    .put(
        "s/world_nether/paper-world.yml",
        paper("ticks-per-spawn", 2),
    )
    .put("s/world_the_end/paper-world.yml", paper("spawn-limits", -1));
    for folder in ["world/.", "world_nether/DIM-1", "world_the_end/DIM1"] {
        desk.put(&format!("s/{folder}/region/r.0.0.mca"), floor_in(2));
        desk.put(
            &format!("s/{}/level.dat", folder.split('/').next().unwrap()),
            level(4189),
        );
    }
    let cases = [
        ("overworld", ["40", "4", "8", "5"], 0.25),
        ("nether", ["40", "2", "3", "9"], 0.5),
        ("end", ["50", "4", "8", "5"], 0.25),
    ];
    for (dimension, expected, share) in cases {
        let biome = ["plains", "nether_wastes", "the_end"]
            [cases.iter().position(|own| own.0 == dimension).unwrap()];
        let line = format!(
            "simulate s --dimension {dimension} --biome {biome} --player 8.5 30 8.5 --lifetime 0 --time midnight --precision 1%"
        );
        let answer = desk.json(&line);
        assert_eq!(
            [
                "mob_cap",
                "spawn_interval",
                "spawn_range",
                "simulation_distance"
            ]
            .map(|key| assumed(&answer, key)),
            expected
        );
        let vanilla = desk.json(&format!("{line} --server vanilla"));
        assert!(
            errors_above(
                &answer["spawns_per_hour"],
                share,
                &vanilla["spawns_per_hour"]
            )
            .abs()
                < 4.0
        );
    }
    let nether = why(&desk, "s/world_nether --player 8 30 8");
    assert_eq!(
        reason(&nether, "spawn_interval"),
        "from world_nether/paper-world.yml"
    );
    assert_eq!(
        reason(&nether, "mob_cap"),
        "from config/paper-world-defaults.yml"
    );
}

#[test]
fn a_servers_other_settings_are_taken_or_named() {
    let desk = server("difficulty=peaceful\nmax-world-size=100\n");
    assert_eq!(assumed(&why(&desk, "s"), "difficulty"), "peaceful");
    assert!(assumed(&why(&desk, "s"), "world_border").contains("200"));
    let paper = "entities:\n  spawning:\n    all-chunks-are-slime-chunks: true\n    despawn-range-shape: CYLINDER\n    \
                 despawn-ranges:\n      monster:\n        hard: {horizontal: 64, vertical: default}\n        soft: default\n    \
                 despawn-time:\n      snowball: 200\n      zombie: 900\n      creeper: disabled\n";
    desk.put("s/config/paper-world-defaults.yml", paper)
        .put("s/purpur.yml", "world-settings:\n  default:\n    mobs:\n      ocelot:\n        spawn-below-sea-level: true\n")
        .put("s/bukkit.yml", "ticks-per:\n  monster-spawns: 0\n");
    let answer = why(&desk, "s");
    assert_eq!(
        [
            "difficulty",
            "slime_chunks",
            "despawn_shape",
            "despawn_soft"
        ]
        .map(|key| assumed(&answer, key)),
        ["hard", "all", "cylinder", ""]
    );
    assert!(
        assumed(&answer, "despawn_hard").contains("64")
            && assumed(&answer, "despawn_time").contains("zombie = 900")
    );
    assert_eq!(
        ["ocelots_below_sea_level", "spawn_monsters"].map(|key| assumed(&answer, key)),
        ["true", "false"]
    );
    desk.put("s/spigot.yml", "a:\n  b: [1\n")
        .refuses("simulate s", &["spigot.yml", "not valid YAML"]);
    desk.put(
        "s/spigot.yml",
        "world-settings:\n  default:\n    mob-spawn-range: far\n",
    )
    .refuses("simulate s", &["spigot.yml", "spawn_range"]);
}

#[test]
fn a_dedicated_server_passes_over_the_single_player() {
    let desk = server("level-name=world");
    desk.put(
        "s/world/playerdata/1.dat",
        file(nbt!({ "Pos": [3.5, 50.0, 4.5] })),
    );
    assert_eq!(
        desk.json("inspect s/world")["level"]["players"][0]["position"],
        json!([3.5, 50.0, 4.5])
    );
    std::fs::remove_file(desk.path("s/server.properties")).unwrap();
    assert_eq!(
        desk.json("inspect s/world")["level"]["players"][0]["position"],
        json!([8.5, 40.0, 8.5])
    );
}

#[test]
fn of_two_nethers_the_one_that_the_server_runs_is_read() {
    let desk = server("");
    let two = region(&[(0, 3, plain_chunk(3953)), (1, 3, plain_chunk(3953))]);
    desk.put("s/world/DIM-1/region/r.0.0.mca", floor_in(0))
        .put("s/world_nether/DIM-1/region/r.0.0.mca", &two);
    let line = "inspect s/world --dimension nether";
    assert_eq!(desk.json(line)["blocks"], 256);
    let on_spigot = desk
        .put("s/world/level.dat", saved_by("CraftBukkit/git-Spigot/1"))
        .json(line);
    assert!(on_spigot["blocks"] == 512 && warns(&on_spigot, "two folders"));

    let split = server("");
    split.put(
        "s/world_nether/dimensions/minecraft/the_nether/region/r.0.0.mca",
        &two,
    );
    assert_eq!(split.json(line)["blocks"], 512);
}

#[test]
fn monsters_can_be_turned_off_in_three_ways() {
    let is_off = |desk: &Desk| desk.json("inspect s/world")["level"]["spawning_off"] == true;
    assert!(!is_off(&server("spawn-monsters=true")));
    let desk = server("spawn-monsters=false");
    let line = "simulate s --time midnight --lifetime 0 --hours 2";
    let answer = desk.json(line);
    assert!(is_off(&desk) && answer["spawns"] == 0);
    let turned_on = desk.json(&format!("{line} --set spawn_monsters=true"));
    let text = desk.run(line).replace(',', "");
    let words: Vec<_> = text
        .split("items from ")
        .nth(1)
        .unwrap()
        .split(' ')
        .collect();
    let [mean, stderr] = [0, 2].map(|place| words[place].parse::<f64>().unwrap());
    let said = json!({ "mean": mean, "stderr": stderr });
    assert!(
        text.contains("`spawn-monsters`") && mean > 0.0 && !text.contains("cap is full"),
        "{text}"
    );
    assert!(errors_above(&said, 1.0, &turned_on["spawns_per_hour"]).abs() < 4.0);
    assert!(!is_off(desk.put("s/world/level.dat", level(4554))));
    for rule in ["spawnMonsters", "doMobSpawning"] {
        assert!(is_off(desk.put(
            "s/world/level.dat",
            level_with(4554, nbt!({ "GameRules": { rule: "false" } }))
        )));
    }
}

#[test]
fn a_world_in_a_subfolder_finds_its_server() {
    let desk = Desk::new();
    desk.put(
        "s/server.properties",
        "level-name=worlds/main\nview-distance=2\n",
    );
    desk.put("s/worlds/main/level.dat", level(4189))
        .put("s/worlds/main/region/r.0.0.mca", floor_in(0));
    assert_eq!(
        ["s", "s/worlds/main"].map(|input| assumed(&why(&desk, input), "view_distance").to_owned()),
        ["2", "2"]
    );
    desk.put("s/server.properties", "level-name=main\nview-distance=2\n")
        .put("s/spigot.yml", "");
    desk.put("s/bukkit.yml", "settings:\n  world-container: worlds\n");
    assert_eq!(assumed(&why(&desk, "s/worlds/main"), "view_distance"), "3");
}

#[test]
fn half_an_emoji_in_a_name_does_no_harm() {
    let mut plain =
        fastnbt::to_bytes(&nbt!({ "Data": { "DataVersion": 3953, "LevelName": "cut @@@" } }))
            .unwrap();
    let at = plain.windows(3).position(|three| three == b"@@@").unwrap();
    plain[at..at + 3].copy_from_slice(b"\xed\xa0\xbd");
    assert_eq!(
        server("")
            .put("s/world/level.dat", gzip(&plain))
            .json("inspect s")["data_version"],
        3953
    );
}

#[test]
fn damaged_chunks_are_missing_and_named() {
    let mut chunks = region(&[
        (0, 3, plain_chunk(3953)),
        (1, 3, plain_chunk(3953)),
        (2, 3, plain_chunk(3953)),
    ]);
    let second = 4096 * usize::from(chunks[6]);
    chunks[second..second + 4].fill(0);
    chunks[10] = 99;
    let desk = server("");
    desk.put("s/world/region/r.0.0.mca", chunks);
    for answer in [desk.json("simulate s --hours 1"), desk.json("inspect s")] {
        assert!(
            warns(&answer, "chunk 1 0, chunk 2 0"),
            "{}",
            answer["warnings"]
        );
    }
}

#[test]
fn each_dimension_has_its_border_and_may_have_the_world_spawn() {
    let desk = server("");
    desk.put("s/world/DIM-1/region/r.0.0.mca", floor_in(0));
    let nether = || {
        why(
            &desk,
            "s --dimension nether --biome nether_wastes --player 8 40 8",
        )
    };
    let old = nbt!({ "BorderCenterX": 800.0, "BorderCenterZ": 0.0, "BorderSize": 64.0 });
    desk.put("s/world/level.dat", level_with(4189, old));
    assert!(assumed(&nether(), "world_border").contains("100.0 0.0 size = 64"));

    let spawn = nbt!({ "spawn": { "pos": IntArray::new(vec![8, 1, 8]), "dimension": "minecraft:the_nether" } });
    desk.put("s/world/level.dat", level_with(4556, spawn));
    assert!(
        nether().to_string().contains("near_world_spawn\":0")
            && assumed(&nether(), "world_border").is_empty()
    );
    assert!(estimate(&desk.json("simulate s --hours 1")["spawns_per_hour"]).mean > 0.0);
    let border = file(nbt!({ "data": { "center_x": 8.0, "center_z": 8.0, "size": 12.0 } }));
    for name in [
        "DIM-1/data/world_border.dat",
        "DIM-1/data/minecraft/world_border.dat",
    ] {
        desk.put(&format!("s/world/{name}"), &border);
        assert!(assumed(&nether(), "world_border").contains("size = 12"));
        assert!(assumed(&why(&desk, "s"), "world_border").is_empty());
        std::fs::remove_file(desk.path(&format!("s/world/{name}"))).unwrap();
    }
}

#[test]
fn chunks_of_26_4_are_read_with_a_warning() {
    let blocks = || nbt!({ "palette": palette("stone"), "data": longs(&Vec::from_iter((0..4096).map(|cell| usize::from(cell < 256))), 4) });
    let stripes = longs(&Vec::from_iter((0..4096).map(|cell| cell % 2)), 1);
    let by_block = nbt!({ "Y": 0i8, "block_states": blocks(), "biomes": { "palette": ["minecraft:desert", "minecraft:ice_caves"], "data": stripes } });
    let upgraded = nbt!({ "Y": 0i8, "block_states": blocks(), "noise_biomes": { "palette": ["minecraft:swamp"] } });
    let retrogen =
        nbt!({ "target_status": "minecraft:full", "statuses_to_rerun": ["minecraft:biomes"] });
    let chunks = [
        nbt!({ "DataVersion": 5120, "status": "minecraft:full", "sections": [by_block] }),
        nbt!({ "DataVersion": 5120, "status": "minecraft:noise_biomes", "retrogen": retrogen, "sections": [upgraded] }),
    ];
    let [new, old] = chunks.map(|chunk| fastnbt::to_bytes(&chunk).unwrap());
    let desk = server("");
    desk.put("s/world/level.dat", level(5120)).put(
        "s/world/region/r.0.0.mca",
        region(&[(0, 3, new), (1, 3, old)]),
    );
    let biomes = [4, 5, 6, 24].map(|x| desk.json(&format!("why s {x} 1 8"))["biome"].clone());
    assert_eq!(biomes, ["desert", "forest", "desert", "swamp"]);
    assert!(warns(&why(&desk, "s"), "newer than 26.3") && warns(&why(&desk, "s"), "`ice_caves`"));
}

#[test]
fn what_cannot_be_obeyed_is_named() {
    let desk = Desk::new();
    let cases = [
        ("deep-world", "", ["are not read: deep", "data packs"]),
        ("stored-light", "", ["stored light", "it is 7"]),
        (
            "short-simulation",
            "/world",
            ["simulation distance of 4", "7 chunks away"],
        ),
    ];
    for (case, inner, texts) in cases {
        let answer = desk
            .copy_case(case, case)
            .json(&format!("simulate {case}{inner} --lifetime 100 --hours 1"));
        assert!(
            texts.iter().all(|text| warns(&answer, text)),
            "{case}: {}",
            answer["warnings"]
        );
    }
    desk.copy_case("linear-world", "linear")
        .refuses("simulate linear", &["Linear", "Anvil"]);
    let modded = server("");
    modded.put(
        "s/world/level.dat",
        level_with(4189, nbt!({ "ServerBrands": ["vanilla", "fabric"] })),
    );
    assert!(warns(&why(&modded, "s"), "fabric"));
}

#[test]
fn a_deeper_world_spreads_its_packs_over_more_height() {
    let desk = Desk::new();
    let line = "simulate w --lifetime 100 --precision 1%";
    let deep = desk.copy_case("deep-world", "w").json(line);
    std::fs::remove_dir_all(desk.path("w/datapacks")).unwrap();
    let usual = desk.json(&format!("{line} --set world_heights=[-64,319]"));
    assert!(!assumed(&deep, "world_heights").is_empty());
    assert!(errors_above(&deep["spawns_per_hour"], 0.9, &usual["spawns_per_hour"]) < -4.0);
}

#[test]
fn a_save_gives_its_own_age() {
    let age = |ticks: i64| {
        let desk = server("");
        desk.put(
            "s/world/level.dat",
            level_with(4189, nbt!({ "Time": ticks, "DayTime": ticks })),
        );
        assumed(&why(&desk, "s"), "world_age").to_owned()
    };
    assert!(age(2_000_000).starts_with("day 83,") && age(6_000).starts_with("day 0,"));
}

#[test]
fn lines_may_end_in_a_bare_carriage_return() {
    let desk = server("motd=a\rview-distance=4\rsimulation-distance=3\r");
    assert_eq!(assumed(&why(&desk, "s"), "view_distance"), "4");
}
