//! The three seams, as a front end meets them: bytes in, typed data out, and a run that stops.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Mutex;

use spawnlab::answers::Hint;
use spawnlab::{Effort, ErrorKind, Memory, Options, Progress, Scene, UNWATCHED, Watch, Wording};

const ROOM: &str = include_str!("../examples/room.toml");

fn quick() -> Options {
    let mut options = Options::default();
    options.effort = Effort::Precision(0.05);
    options
}

/// Copies a file or a folder into memory, under another name.
fn load(memory: &mut Memory, from: &Path, to: &Path) {
    if from.is_file() {
        memory.insert(to, std::fs::read(from).unwrap());
        return;
    }
    for entry in from.read_dir().unwrap() {
        let name = entry.unwrap().file_name();
        load(memory, &from.join(&name), &to.join(&name));
    }
}

#[test]
fn memory_gives_the_answer_that_the_disk_does() {
    for input in ["examples/farm.litematic", "tests/cases/outpost-world"] {
        let elsewhere = Path::new("nowhere").join(input);
        let mut memory = Memory::default();
        load(&mut memory, Path::new(input), &elsewhere);
        let scenes = [Scene::open(input), Scene::open_in(memory, elsewhere)];
        let [on_disk, in_memory] = scenes.map(|scene| {
            let rate = spawnlab::simulate(&scene.unwrap(), &quick()).unwrap();
            rate.spawns_per_hour
        });
        assert!(on_disk.mean > 0.0);
        assert_eq!(on_disk, in_memory);
    }
}

#[test]
fn a_scene_in_memory_cannot_reach_the_disk() {
    let text = "schematic = 'examples/farm.litematic'";
    let scene = Scene::from_bytes("scene.toml", text.as_bytes());
    let answer = scene.and_then(|scene| spawnlab::simulate(&scene, &quick()));
    assert_eq!(answer.unwrap_err().kind(), ErrorKind::Unreadable);
}

#[test]
fn an_error_has_a_kind_and_a_place() {
    let text = "players = [[0, 30, 0]]\nbuild = 'setblock 0 0 0 stoen'";
    let answer =
        Scene::parse(text, "typo.toml").and_then(|scene| spawnlab::simulate(&scene, &quick()));
    let error = answer.unwrap_err();
    let place = error.place().unwrap();
    assert_eq!(error.kind(), ErrorKind::UnknownName);
    assert_eq!((place.source.as_str(), place.line), ("typo.toml", Some(2)));
}

#[test]
fn a_hint_is_a_value_that_a_front_end_words() {
    struct Buttons;
    impl Wording for Buttons {
        fn question(&self, name: &str) -> String {
            format!("[{name}]")
        }
    }
    let mut scene = Scene::parse(ROOM, "room").unwrap();
    scene.set("players", "[[900, 30, 0]]").unwrap();
    let answer = spawnlab::explain(&scene, &quick(), UNWATCHED).unwrap();
    let hint = answer
        .hints
        .iter()
        .find(|hint| matches!(hint, Hint::FindAPlace))
        .unwrap();
    assert!(hint.sentence().worded(&Buttons).contains("[afk]"));
    assert!(hint.to_string().contains("`afk`"));
}

#[test]
fn watching_changes_no_number_and_sees_the_error_shrink() {
    let scene = Scene::parse(ROOM, "room").unwrap();
    let mut options = quick();
    options.effort = Effort::Precision(0.002);
    let seen = Mutex::new(Vec::new());
    let watch = |progress: Progress| {
        seen.lock().unwrap().extend(progress.so_far);
        ControlFlow::Continue(())
    };
    let json = |watch: Watch| {
        serde_json::to_string(&spawnlab::explain(&scene, &options, watch).unwrap()).unwrap()
    };
    assert_eq!(json(&watch), json(UNWATCHED));
    let seen = seen.into_inner().unwrap();
    assert!(seen[seen.len() - 1].stderr < seen[0].stderr / 2.0);
}

#[test]
fn every_long_question_stops_when_it_is_told_to() {
    let scene = Scene::parse(ROOM, "room").unwrap();
    let mut endless = quick();
    endless.effort = Effort::Ticks(1 << 34);
    let stop: Watch = &|_| ControlFlow::Break(());
    let roof = Default::default();
    let answers = [
        spawnlab::explain(&scene, &endless, stop).map(drop),
        spawnlab::roof(&scene, &roof, 5, &endless, stop).map(drop),
        spawnlab::best_roof(&scene, &roof, 50, &endless, stop).map(drop),
    ];
    for answer in answers {
        assert_eq!(answer.unwrap_err().kind(), ErrorKind::Stopped);
    }
}
