//! The speed of simulated lives.

use std::path::PathBuf;

use spawnlab::{Effort, Engine, Scene};

use super::table::Target::{Faster, Within};
use super::table::{Table, Work, seconds};
use super::{options, trials_alone, with};

/// The ticks that the warm-up of a run with lives adds.
const WARM_UP: u64 = 16 * 5_000;
const TICKS: u64 = 96_000;

/// `SPAWNLAB_MEASURED` names a folder that also has the scenes which paste players' farms.
fn measured(name: &str) -> Option<Scene> {
    let own = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/measured");
    let folder = std::env::var_os("SPAWNLAB_MEASURED").map_or(own, PathBuf::from);
    Scene::open(folder.join(format!("life-1.21/{name}.toml"))).ok()
}

fn ticks_with_lives<'a>(name: &str, threads: usize, scene: Scene) -> Work<'a> {
    Work::new(name, threads, move |seed| {
        let time = trials_alone(&scene, &options(Engine::Fast, Effort::Ticks(TICKS), seed));
        time * 1e6 / (TICKS + WARM_UP) as f64
    })
}

pub fn lives(table: &mut Table) {
    let scenes = [
        ("flush_600", 20.0),
        ("classic_far", 20.0),
        ("idle_60", 20.0),
        ("farm_starter", 20.0),
        ("trench_near", 5.0),
    ];
    for (name, target) in scenes {
        let Some(scene) = measured(name) else {
            continue;
        };
        let still = [("lifetime", "400"), ("timers", "[]"), ("kill_zones", "[]")];
        let still = with(scene.clone(), &still);
        let spawns = Work::new("the reference engine's spawns alone", 1, |seed| {
            spawnlab::internals::reference_ticks(&still, TICKS, seed, |play| seconds(play).0)
                .unwrap()
                * 1e6
                / TICKS as f64
        });
        let lives = ticks_with_lives(&format!("a million ticks of `{name}`"), 1, scene.clone());
        table.row(&lives, &spawns.slow(), Faster(target));

        let to_one_percent = |name: &str, engine| {
            let scene = scene.clone();
            Work::new(name, 1, move |seed| {
                trials_alone(&scene, &options(engine, Effort::Precision(0.01), seed))
            })
        };
        let fast = to_one_percent(&format!("±1% on `{name}`"), Engine::Fast);
        let reference = to_one_percent("the reference engine with lives", Engine::Reference);
        table.row(&fast, &reference.slow(), Faster(1.0));
    }

    let flush = || measured("flush_600").unwrap();
    table.row(
        &ticks_with_lives("two threads", 2, flush()),
        &ticks_with_lives("a million ticks of `flush_600`", 1, flush()),
        Faster(1.9),
    );
    let room = |name, side: u32| {
        let build = format!("'fill -1 -64 -1 {side} -60 {side} stone hollow'");
        ticks_with_lives(
            name,
            1,
            with(
                measured("idle_60").unwrap(),
                &[("build", &build), ("players", "[[8, 0, 8]]")],
            ),
        )
    };
    table.row(
        &room("a million ticks of ten times the floor", 51),
        &room("a room of 16×16, with its cap as full", 16),
        Within(1.5),
    );
}
