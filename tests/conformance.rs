//! The engines against rates that were counted with the game's own spawner.
//!
//! `SPAWNLAB_MEASURED` names another folder of scenes, with a folder in it for each version.
//! `SPAWNLAB_TABLE` names a file that gets the results as rows of a Markdown table.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use spawnlab::{Effort, Engine, Estimate, Options, Rate, Scene};

/// By luck one value in 16,000 is further off, and the scenes have about 500.
const MOST_ERRORS: f64 = 4.0;
/// A mob seen less often than this says little of its own error.
const RARE: f64 = 50.0;

/// The folders of scenes with a given lifetime, in the versions that have a rule set of their own.
const VERSIONS: [&str; 3] = ["1.13.2", "1.21", "26.2"];

#[derive(serde::Deserialize)]
struct Counted {
    ticks: u64,
    spawns_per_hour: Estimate,
    mobs: BTreeMap<String, Estimate>,
}

fn folder() -> PathBuf {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/measured");
    std::env::var_os("SPAWNLAB_MEASURED").map_or(own, PathBuf::from)
}

fn counted(scene: &Path) -> Counted {
    serde_json::from_slice(&std::fs::read(scene.with_extension("expected.json")).unwrap()).unwrap()
}

fn simulate(scene: &Scene, engine: Engine, ticks: u64) -> Rate {
    let mut options = Options::default();
    options.engine = engine;
    options.effort = Effort::Ticks(ticks);
    spawnlab::simulate(scene, &options).unwrap()
}

/// How many combined errors we are above the game: in total, and for the mob that is furthest off.
fn errors_off(ours: &Rate, game: &Counted) -> [f64; 2] {
    let hours = [ours.ticks.max(1), game.ticks].map(|ticks| ticks as f64 / 72_000.0);
    let off = |ours: Estimate, game: Estimate| {
        let is_rare = (ours.mean * hours[0]).min(game.mean * hours[1]) < RARE;
        // Packs double the variance of a count.
        let as_counts =
            (2.0 * ours.mean.max(game.mean) * (hours[0].recip() + hours[1].recip())).sqrt();
        let error = if is_rare {
            as_counts
        } else {
            ours.stderr.hypot(game.stderr)
        };
        (ours.mean - game.mean) / error.max(1e-12)
    };
    let names: BTreeSet<_> = ours.mobs.keys().chain(game.mobs.keys()).collect();
    let rate =
        |mobs: &BTreeMap<String, Estimate>, name| mobs.get(name).copied().unwrap_or_default();
    let by_mob = names
        .into_iter()
        .map(|name| off(rate(&ours.mobs, name), rate(&game.mobs, name)));
    [
        off(ours.spawns_per_hour, game.spawns_per_hour),
        by_mob
            .max_by(|a, b| a.abs().total_cmp(&b.abs()))
            .unwrap_or(0.0),
    ]
}

fn agrees(errors: [f64; 2]) -> bool {
    errors.iter().all(|errors| errors.abs() <= MOST_ERRORS)
}

#[test]
fn the_fast_engine_gives_every_measured_rate() {
    let entries = |folder: PathBuf| {
        folder
            .read_dir()
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
    };
    let is_scene = |path: &PathBuf| {
        path.extension()
            .is_some_and(|extension| extension == "toml")
    };
    let scenes: BTreeSet<PathBuf> = VERSIONS
        .into_iter()
        .flat_map(|version| entries(folder().join(version)))
        .filter(is_scene)
        .collect();
    assert!(
        scenes.len() >= 75,
        "only {} scenes were found",
        scenes.len()
    );
    let mut table = String::new();
    let mut failed = Vec::new();
    for path in scenes {
        let game = counted(&path);
        let ours = simulate(&Scene::open(&path).unwrap(), Engine::Fast, game.ticks);
        let [total, mob] = errors_off(&ours, &game);
        let name = path.file_stem().unwrap().display();
        let version = ours.rule_set;
        let game = game.spawns_per_hour;
        let ours = ours.spawns_per_hour;
        let row = format!("| {version} | `{name}` | {game} | {ours} | {total:+.1} | {mob:+.1} |\n");
        table += &row;
        failed.extend((!agrees([total, mob])).then_some(row));
    }
    std::env::var_os("SPAWNLAB_TABLE")
        .into_iter()
        .for_each(|path| std::fs::write(path, &table).unwrap());
    assert!(failed.is_empty(), "{}", failed.concat());
}

fn reference_agrees(name: &str, most_ticks: u64) {
    let path = folder().join(format!("{name}.toml"));
    let game = counted(&path);
    let errors = errors_off(
        &simulate(
            &Scene::open(&path).unwrap(),
            Engine::Reference,
            game.ticks.min(most_ticks),
        ),
        &game,
    );
    assert!(agrees(errors), "{name} is {errors:?} errors off");
}

#[test]
fn the_reference_engine_gives_measured_rates() {
    for name in [
        "1.13.2/dark_box",
        "1.13.2/fortress",
        "1.21/end_floor",
        "1.21/nether_light",
    ] {
        reference_agrees(name, 10_000);
    }
}

#[test]
#[ignore = "takes minutes: the reference engine plays as many ticks as the game did"]
fn the_reference_engine_gives_the_skirt_series() {
    reference_agrees("1.13.2/dark_box", u64::MAX);
    (0..=25)
        .step_by(5)
        .for_each(|width| reference_agrees(&format!("1.13.2/skirt_{width:02}"), u64::MAX));
}

#[test]
fn a_slightly_wrong_scene_does_not_agree() {
    let wrong = [
        ("1.13.2/cap_bound", "mob_cap", "69"),
        ("1.13.2/open_night", "weather", "thunder"),
        ("1.13.2/dark_box", "biome", "desert"),
        ("1.21/tower_lifetime", "lifetime", "44"),
        ("1.21/biome_edge", "version", "1.21.7"),
    ];
    for (name, key, value) in wrong {
        let path = folder().join(format!("{name}.toml"));
        let mut scene = Scene::open(&path).unwrap();
        let game = counted(&path);
        scene.set(key, value).unwrap();
        assert!(
            !agrees(errors_off(
                &simulate(&scene, Engine::Fast, game.ticks),
                &game
            )),
            "{name}"
        );
    }
}
