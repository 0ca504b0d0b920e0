//! What a front end is given to draw: a farm's model and settings, its replay, its marks, and a save's map.

use serde_json::{Value, json};
use spawnlab::answers::{Cell, MarkKind, Replay};
use spawnlab::api::Door;
use spawnlab::{Disk, Effort, Lang, Options, Scene, SceneWording, UNWATCHED};

const FARM: &str = include_str!("../examples/farms/readme.toml");

fn ask(request: Value) -> Value {
    let reply = Door::new(Disk, &SceneWording).ask(&request.to_string(), UNWATCHED);
    let json = reply.and_then(|reply| reply.json(Lang::En));
    let json = json.unwrap_or_else(|failure| panic!("{}", failure.json()));
    serde_json::from_str::<Value>(&json).unwrap()["answer"].take()
}

fn template(name: &str) -> Scene {
    Scene::parse(&spawnlab::template(name, Some("1.21")).unwrap(), name).unwrap()
}

fn briefly() -> Options {
    let mut options = Options::default();
    options.effort = Effort::Ticks(20_000);
    options
}

fn block_at(scene: &Scene, at: Cell) -> String {
    let model = spawnlab::model(scene).unwrap();
    let (min, max) = (model.bounds.min, model.bounds.max);
    let row = (at.y - min.y) * (max.z - min.z + 1) + at.z - min.z;
    let index = row * (max.x - min.x + 1) + at.x - min.x;
    model.palette[usize::from(model.cells[index as usize])]
        .block
        .clone()
}

fn shows(replay: &Replay, block: &str, property: (&str, &str)) -> bool {
    let mut changes = replay.frames.iter().flat_map(|frame| &frame.blocks);
    changes.any(|&(_, index)| {
        let shape = &replay.palette[usize::from(index)];
        shape.block == block && shape.properties[property.0] == property.1
    })
}

#[test]
fn a_replay_has_the_redstone_and_takes_a_mobs_drop_to_a_chest() {
    let mut scene = template("real-creeper");
    scene.set("floors", "2").unwrap();
    let replay = spawnlab::replay(&scene, 2_400, 1).unwrap();
    assert!(shows(&replay, "observer", ("powered", "true")));
    assert!(
        replay.frames[1..]
            .iter()
            .any(|frame| !frame.water.is_empty())
    );

    let parcels = || replay.frames.iter().flat_map(|frame| &frame.parcels);
    let last = parcels().filter(|own| own.item == "gunpowder" && own.in_block.is_some());
    let stored = last
        .rev()
        .find(|own| block_at(&scene, own.in_block.unwrap()) == "chest");
    let mob = stored.expect("a drop gets to a chest").of_mob;
    let mut mobs = replay.frames.iter().flat_map(|frame| &frame.mobs);
    assert!(mobs.any(|own| own.number == mob && own.mob == "creeper" && own.is_dying));
    let fallen = parcels().find(|own| own.of_mob == mob).unwrap().in_thing;
    let mut things = replay.frames.iter().flat_map(|frame| &frame.things);
    assert!(things.any(|own| Some(own.number) == fallen && own.is_an_item));
}

#[test]
fn a_replay_of_an_iron_farm_has_its_villagers_pistons_and_a_golem() {
    let replay = spawnlab::replay(&template("real-iron"), 600, 1).unwrap();
    let villagers = replay.frames[0]
        .things
        .iter()
        .filter(|own| own.name == "villager");
    assert_eq!(villagers.count(), 3);
    assert!(replay.frames.iter().any(|frame| !frame.moving.is_empty()));
    let mut mobs = replay.frames.iter().flat_map(|frame| &frame.mobs);
    assert!(mobs.any(|own| own.mob == "iron_golem"));
}

#[test]
fn a_floor_that_never_flushes_is_marked_and_a_sound_farm_has_no_such_mark() {
    let marks = |levers: Option<&str>| {
        let mut scene = Scene::parse(FARM, "farm").unwrap();
        scene.set("lifetime", "200").unwrap();
        levers
            .into_iter()
            .for_each(|own| scene.set("levers", own).unwrap());
        let marks = spawnlab::explain(&scene, &briefly(), UNWATCHED)
            .unwrap()
            .marks();
        Vec::from_iter(
            marks
                .into_iter()
                .filter(|own| own.kind == MarkKind::NeverFlushes),
        )
    };
    assert!(marks(None).is_empty());
    let unstarted = marks(Some("[]"));
    assert_eq!(
        Vec::from_iter(unstarted.iter().map(|own| own.at.y)),
        [28, 31, 34, 37]
    );
    assert!(unstarted.iter().all(|own| own.cells.len() > 100));
}

#[test]
fn a_schematic_that_is_moved_takes_its_player_and_its_lever_along() {
    let mut scene = Scene::open("examples/farm.litematic").unwrap();
    let before = spawnlab::model(&scene).unwrap();
    scene.set("move_by", "[0, -100, 0]").unwrap();
    let after = spawnlab::model(&scene).unwrap();
    assert_eq!(after.corner.unwrap().y, before.corner.unwrap().y - 100);
    assert_eq!(after.players[0][1], before.players[0][1] - 100.0);
    let replay = spawnlab::replay(&scene, 600, 1).unwrap();
    assert!(shows(&replay, "lever", ("powered", "false")));
}

#[test]
fn looting_is_a_level_where_a_sword_kills_and_none_elsewhere() {
    let looting = |name| {
        let settings = spawnlab::model(&template(name)).unwrap().settings;
        settings
            .into_iter()
            .find(|own| own.key == "looting")
            .unwrap()
    };
    let [sword, fall] = ["enderman-farm", "real-creeper"].map(looting);
    assert!(sword.value.is_u64() && sword.reason.is_some());
    assert!(fall.value.is_null());
}

#[test]
fn a_comparison_says_what_differs_beside_the_blocks() {
    let room = Scene::open("examples/room.toml").unwrap();
    let mut other = room.clone();
    other.set("move_by", "[0, 20, 0]").unwrap();
    other.set("looting", "3").unwrap();
    let differences = |b| {
        json!(
            spawnlab::compare(&room, b, &briefly(), UNWATCHED)
                .unwrap()
                .differences
        )
    };
    assert_eq!(differences(&room), json!([]));
    let expected =
        json!([{ "key": "height", "a": 0, "b": 20 }, { "key": "looting", "a": null, "b": 3 }]);
    assert_eq!(differences(&other), expected);
}

#[test]
fn a_count_of_none_is_put_down_to_what_stops_a_farm_and_not_to_what_slows_it() {
    let mut scene = Scene::open("examples/room.toml").unwrap();
    scene.set("lifetime", "400").unwrap();
    let observed = spawnlab::diagnose(&scene, 0, 0.5, &Options::default(), UNWATCHED).unwrap();
    let keys = Vec::from_iter(observed.causes.iter().map(|own| own.key));
    assert_eq!(
        keys,
        [
            "build",
            "difficulty",
            "players",
            "held_mobs",
            "spawn_monsters"
        ]
    );
}

#[test]
fn a_saves_map_has_the_blocks_that_its_model_has() {
    let path = "tests/cases/outpost-world";
    let scene = Scene::open(path).unwrap();
    for below in [None, Some(-62)] {
        let map = ask(json!({ "question": "map", "path": path, "below": below }));
        let [x, z] = [0, 1].map(|axis| map["around"][axis].as_i64().unwrap() as i32);
        let mut chunks = map["chunks"].as_array().unwrap().iter();
        let chunk = chunks
            .find(|own| own["corner"] == json!([x & !15, z & !15]))
            .unwrap();
        let column = (16 * (z & 15) + (x & 15)) as usize;
        let block = &map["palette"][chunk["tops"][column].as_u64().unwrap() as usize];
        let y = chunk["heights"][column].as_i64().unwrap() as i32;
        match below {
            None => assert_eq!(*block, block_at(&scene, [x, y, z].into())),
            Some(most) => assert!(*block == "air" || y <= most),
        }
    }
}

#[test]
fn a_count_of_some_is_not_put_down_to_what_stops_a_farm() {
    let mut scene = Scene::open("tests/cases/high-room.toml").unwrap();
    scene.set("measure", "items").unwrap();
    let observed = spawnlab::diagnose(&scene, 60, 1.0, &Options::default(), UNWATCHED).unwrap();
    assert!(!observed.causes.is_empty());
    assert!(observed.causes.iter().all(|own| own.per_hour.mean > 0.0));
}

#[test]
fn a_cells_heat_differs_between_seeds_by_about_its_error() {
    let scene = Scene::open("examples/tower.toml").unwrap();
    let heat = |seed| {
        let mut options = Options::default();
        options.seed = seed;
        let answer = spawnlab::explain(&scene, &options, UNWATCHED).unwrap();
        answer.maps().spawns
    };
    let squares = (0..6).flat_map(|pair| {
        let cells = heat(2 * pair).into_iter().zip(heat(2 * pair + 1));
        cells.map(|((_, a), (_, b))| {
            (a.mean - b.mean).powi(2) / (a.stderr.powi(2) + b.stderr.powi(2))
        })
    });
    let squares = Vec::from_iter(squares);
    let errors = (squares.iter().sum::<f64>() / squares.len() as f64).sqrt();
    assert!((0.7..1.3).contains(&errors), "{errors}");
}
