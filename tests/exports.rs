//! What is exported is the whole build, and no file of the user's is lost on the way.

use fastnbt::{Value, nbt};

use crate::common::Desk;
use crate::common::nbt::{file, longs, read, tag};

fn xyz(x: i32, y: i32, z: i32) -> Value {
    nbt!({ "x": x, "y": y, "z": z })
}

/// A row of 8 blocks of stone at some X, whose first is a dispenser with a bucket.
fn region(x: i32) -> Value {
    let bucket = nbt!({ "Slot": 0i8, "id": "minecraft:water_bucket", "count": 1 });
    nbt!({
        "Position": xyz(x, 0, 0),
        "Size": xyz(8, 2, 1),
        "BlockStatePalette": [
            { "Name": "minecraft:air" },
            { "Name": "minecraft:stone" },
            { "Name": "minecraft:dispenser", "Properties": { "facing": "up", "triggered": "false" } },
        ],
        "BlockStates": longs(&[2, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0], 2),
        "TileEntities": [{ "x": 0, "y": 0, "z": 0, "id": "minecraft:dispenser", "Items": [bucket] }],
        "Entities": [{ "id": "minecraft:minecart", "Pos": [3.5, 1.0, 0.5], "Rotation": [90f32, 0f32], "Motion": [5e-324, 0.0, -1e-7], "CustomName": "\"a\nb\"" }],
        "PendingBlockTicks": [{ "x": 0, "y": 0, "z": 0, "Block": "minecraft:dispenser", "Time": 3, "Priority": 0, "SubTick": 0i64 }],
    })
}

fn desk() -> Desk {
    let desk = Desk::new();
    let farm = nbt!({
        "Version": 6,
        "MinecraftDataVersion": 3953,
        "Metadata": { "Name": "rows", "Author": "建筑师" },
        "Regions": { "west": region(0), "east": region(10) },
    });
    desk.put("a.litematic", file(farm));
    desk
}

fn root(desk: &Desk, name: &str) -> Value {
    read(&std::fs::read(desk.path(name)).unwrap())
}

#[track_caller]
fn assert_whole(desk: &Desk, name: &str) {
    let given = root(desk, "a.litematic");
    let written = root(desk, name);
    assert_eq!(tag(&written, "Metadata/Author"), "建筑师");
    for region in ["west", "east"] {
        for part in [
            "Position",
            "Size",
            "TileEntities",
            "Entities",
            "PendingBlockTicks",
        ] {
            let path = format!("Regions/{region}/{part}");
            assert_eq!(tag(&written, &path), tag(&given, &path), "{path}");
        }
    }
}

#[test]
fn contents_regions_and_the_author_survive_both_formats() {
    let desk = desk();
    desk.run("export a.litematic b.litematic");
    assert_whole(&desk, "b.litematic");
    desk.run("export a.litematic c.schem");
    desk.run("export c.schem d.litematic");
    assert_whole(&desk, "d.litematic");
}

#[test]
fn a_changed_farm_keeps_its_contents_and_gets_no_scenery() {
    let desk = desk();
    let scene = "schematic = 'a.litematic'\nat = [0, 60, 0]\ndimension = 'nether'\nbedrock_ceiling = true\n\
                 build = 'fill 0 64 0 3 64 0 glass'";
    let answer = desk.put("a.toml", scene).json("export a.toml b.litematic");
    assert_eq!(
        answer["materials"],
        serde_json::json!({ "stone": 14, "glass": 4, "dispenser": 2, "minecart": 2, "water_bucket": 2 })
    );
    assert_whole(&desk, "b.litematic");
}

#[test]
fn a_block_that_is_replaced_takes_its_data_along() {
    let desk = desk();
    let scene = "schematic = 'a.litematic'\nat = [0, 60, 0]\nbuild = 'setblock 0 60 0 stone'";
    let answer = desk.put("a.toml", scene).json("export a.toml b.litematic");
    assert!(answer["block_entities"] == 1 && answer["entities"] == 2);
}

#[test]
fn a_function_has_the_data_and_one_command_a_line() {
    let desk = desk();
    desk.run("export a.litematic a.mcfunction");
    let text = desk.text("a.mcfunction");
    let starts = ["#", "setblock ", "fill ", "summon minecraft:minecart "];
    let is_a_command = |line: &str| starts.iter().any(|start| line.starts_with(start));
    assert!(text.lines().all(is_a_command), "{text}");
    assert_eq!(text.matches("minecraft:water_bucket").count(), 2);
    assert_eq!(text.matches("summon").count(), 2);
    assert!(text.contains("[0.0,0.0,0.0]"), "{text}");
}

#[test]
fn a_function_sets_each_block_after_what_holds_it() {
    let desk = Desk::new();
    let build = "fill 0 0 0 3 4 0 obsidian\nfill 1 1 0 2 3 0 nether_portal\n\
                 setblock 5 0 0 wall_torch[facing=west]\nsetblock 6 0 0 andesite\n\
                 setblock 8 0 0 lantern[hanging=true]\nsetblock 8 1 0 diorite\n\
                 setblock 10 0 0 water\nsetblock 11 3 0 glass";
    desk.put(
        "a.toml",
        format!("version = '1.21'\nplayers = [[0, 30, 0]]\nbuild = '''{build}'''"),
    );
    desk.run("export a.toml a.mcfunction");
    let text = desk.text("a.mcfunction");
    for (holder, held) in [
        ("obsidian", "nether_portal"),
        ("andesite", "wall_torch"),
        ("diorite", "lantern"),
        ("glass", "water"),
    ] {
        assert!(
            text.rfind(holder).unwrap() < text.find(held).unwrap(),
            "{held}: {text}"
        );
    }
}

#[test]
fn a_long_function_is_cut_short_of_the_games_limit_and_its_old_parts_go() {
    let desk = Desk::new();
    let stripes =
        "{% for x in range(0, 70, 2) %}fill {{ x }} 0 0 {{ x }} 39 49 stone\n{% endfor %}";
    desk.put(
        "a.toml",
        format!("players = [[0, 60, 0]]\nbuild = '''{stripes}'''"),
    );
    desk.run("export a.toml x.mcfunction");
    let commands = |name| {
        desk.text(name)
            .lines()
            .filter(|line| !line.starts_with('#'))
            .count()
    };
    assert_eq!(
        [commands("x.mcfunction"), commands("x-2.mcfunction")],
        [65_535, 70_000 - 65_535]
    );
    desk.run("export room.toml x.mcfunction");
    assert!(!desk.path("x-2.mcfunction").exists());
}

#[test]
fn no_spelling_of_a_path_replaces_the_input() {
    let desk = desk();
    let before = desk.put("sub/empty", "").files("");
    let whole = desk.path("a.litematic").display().to_string();
    for path in [
        "a.litematic",
        "./a.litematic",
        "nodir/../a.litematic",
        "sub/../a.litematic",
        &whole,
    ] {
        desk.refuses(&format!("export a.litematic {path}"), &["never written to"]);
        desk.refuses(
            &format!("simulate a.litematic --hours 0.1 --save-scene {path}"),
            &["never written to"],
        );
    }
    assert_eq!(desk.files(""), before);
}

#[test]
fn only_what_spawnlab_wrote_is_replaced() {
    let desk = desk();
    desk.put(
        "b.litematic",
        std::fs::read(desk.path("a.litematic")).unwrap(),
    );
    let save = "simulate a.litematic --lifetime 200 --hours 0.1 --json --save-scene";
    desk.run(&format!("{save} s.toml"));
    desk.run(&format!("{save} s.toml --weather rain"));
    assert!(desk.text("s.toml").contains("rain"));
    desk.run("export a.litematic c.litematic");
    desk.run("export a.litematic c.litematic");

    desk.put("s.toml", desk.text("s.toml").replace("rain", "thunder"));
    let before = desk.files("");
    for line in [
        format!("{save} s.toml"),
        format!("{save} b.litematic"),
        "export a.litematic b.litematic".into(),
    ] {
        desk.refuses(&line, &["is there already", "name another file"]);
    }
    assert_eq!(desk.files(""), before);
}

#[test]
fn a_function_for_a_later_version_spells_signs_its_way() {
    let desk = Desk::new();
    let scene = r#"version = "1.19"
players = [[0, 30, 0]]
build = """setblock 0 0 0 oak_sign{Text1:'{"text":"hello"}'}""""#;
    desk.put("a.toml", scene).run("export a.toml a.litematic");
    for (game, line) in [
        ("1.19", r#""Text1":"{"#),
        ("1.20.4", r#""messages":["{"#),
        ("1.21.7", r#""messages":["hello","#),
    ] {
        desk.run(&format!("export a.litematic a.mcfunction --game {game}"));
        assert!(
            desk.text("a.mcfunction").contains(line),
            "{}",
            desk.text("a.mcfunction")
        );
    }
}

#[test]
fn worldedits_paste_point_and_the_place_survive() {
    let desk = Desk::new();
    let metadata = nbt!({ "WEOffsetX": -10, "WEOffsetY": 0, "WEOffsetZ": -19 });
    let given = nbt!({
        "Version": 2, "DataVersion": 3953, "Width": 1i16, "Height": 1i16, "Length": 1i16,
        "Offset": fastnbt::IntArray::new(vec![224, 4, -127]), "Metadata": metadata,
        "Palette": { "minecraft:stone": 0 }, "BlockData": fastnbt::ByteArray::new(vec![0]),
    });
    desk.put("a.schem", file(given))
        .run("export a.schem b.schem");
    desk.run("export b.schem c.schem");
    let written = root(&desk, "c.schem");
    assert_eq!(
        ["X", "Y", "Z"].map(|axis| tag(&written, &format!("Metadata/WEOffset{axis}")).as_i64()),
        [-10, 0, -19].map(Some)
    );
    assert_eq!(
        tag(&written, "Metadata/spawnlab/SavedAt"),
        &Value::IntArray(fastnbt::IntArray::new(vec![224, 4, -127]))
    );
}

#[test]
fn the_export_of_another_farm_of_the_same_name_is_kept() {
    let desk = Desk::new();
    desk.put("a/farm.toml", crate::common::ROOM)
        .put("b/farm.toml", crate::common::TOWER);
    desk.run("export a/farm.toml out.schem");
    let first = std::fs::read(desk.path("out.schem")).unwrap();
    desk.run("export b/farm.toml out.schem");
    assert_eq!(std::fs::read(desk.path("out.kept-1.schem")).unwrap(), first);
}
