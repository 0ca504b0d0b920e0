//! Simulated lives against scenes that were counted in the whole running game.
//!
//! `SPAWNLAB_MEASURED` names another folder of scenes, with a folder `life-1.21` in it.
//! `SPAWNLAB_LIVES_TABLE` names a file that gets the results as rows of a Markdown table.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use spawnlab::answers::ByName;
use spawnlab::{Effort, Engine, Estimate, Options, Rate, Scene};

const HOUR: u64 = 72_000;
/// A value agrees if it is within so many combined errors, or within this share.
const MOST_ERRORS: f64 = 4.0;
const MOST_SHARE: f64 = 0.03;
/// A fate or a drop that the game saw less often than this is too rare to judge.
const RARE: f64 = 200.0;

#[derive(serde::Deserialize)]
struct Counted {
    ticks: u64,
    spawns: u64,
    spawns_per_hour: Estimate,
    population: Estimate,
    lifetime: Option<Estimate>,
    fates: BTreeMap<String, Estimate>,
    kills_per_hour: Estimate,
    drops: BTreeMap<String, Estimate>,
    xp_per_hour: Estimate,
}

#[derive(Debug)]
struct Compared {
    what: String,
    game: Estimate,
    ours: Estimate,
}

impl Compared {
    /// The game's counts are short, so its error is taken as no less than that of so many events.
    fn new(what: &str, game: Estimate, ours: Estimate, events: f64) -> Self {
        let least = game.mean / events.max(1.0).sqrt();
        Self {
            what: what.into(),
            game: Estimate {
                stderr: game.stderr.max(least),
                ..game
            },
            ours,
        }
    }

    fn errors_off(&self) -> f64 {
        (self.ours.mean - self.game.mean) / self.ours.stderr.hypot(self.game.stderr).max(1e-9)
    }

    fn agrees(&self) -> bool {
        self.errors_off().abs() <= MOST_ERRORS
            || (self.ours.mean - self.game.mean).abs() <= MOST_SHARE * self.game.mean
    }
}

fn folder() -> PathBuf {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/measured");
    let all = std::env::var_os("SPAWNLAB_MEASURED").map_or(own, PathBuf::from);
    all.join("life-1.21")
}

fn open(name: &str) -> (Scene, Counted) {
    let path = folder().join(format!("{name}.toml"));
    let counts = std::fs::read(path.with_extension("expected.json")).unwrap();
    let counted = serde_json::from_slice(&counts).unwrap();
    (Scene::open(&path).unwrap(), counted)
}

fn simulate(scene: &Scene, engine: Engine, ticks: u64) -> Rate {
    let mut options = Options::default();
    options.engine = engine;
    options.effort = Effort::Ticks(ticks);
    spawnlab::simulate(scene, &options).unwrap()
}

/// The spawns, the population and the lifetime come first.
fn compare(ours: &Rate, game: &Counted) -> Vec<Compared> {
    let lives = ours.lives.as_ref().unwrap();
    let spawns = game.spawns as f64;
    let lifetime = lives.lifetime.map(|own| own.ticks).unwrap_or_default();
    // Where nothing spawns any more, the count is that of one filling of the cap.
    let alive = spawns.max(game.population.mean);
    let mut all = vec![
        Compared::new("spawns", game.spawns_per_hour, ours.spawns_per_hour, spawns),
        Compared::new("population", game.population, ours.population, alive),
        Compared::new(
            "lifetime",
            game.lifetime.unwrap_or_default(),
            lifetime,
            spawns,
        ),
    ];
    let hours = game.ticks as f64 / HOUR as f64;
    let mut add_rate = |what: &str, game: Estimate, ours: Estimate| {
        if game.mean.max(ours.mean) * hours >= RARE {
            all.push(Compared::new(what, game, ours, game.mean * hours));
        }
    };
    add_rate("kills", game.kills_per_hour, ours.drops.kills_per_hour);
    add_rate("xp", game.xp_per_hour, ours.drops.xp_per_hour);
    let lists: [(_, &ByName<Estimate>); 2] = [
        (&game.fates, &lives.fates),
        (&game.drops, &ours.drops.per_hour),
    ];
    for (game, ours) in lists {
        let names = ours.iter().map(|(name, _)| name);
        for name in BTreeSet::from_iter(names.chain(game.keys().map(String::as_str))) {
            let [game, ours] = [game.get(name), ours.get(name)];
            add_rate(
                name,
                game.copied().unwrap_or_default(),
                ours.copied().unwrap_or_default(),
            );
        }
    }
    all
}

fn misses(scene: &Scene, game: &Counted, engine: Engine, ticks: u64) -> Vec<Compared> {
    let mut all = compare(&simulate(scene, engine, ticks), game);
    all.retain(|value| !value.agrees());
    all
}

#[test]
fn a_few_scenes_agree_with_the_game() {
    for name in [
        "flush_600",
        "idle_60",
        "kill_campfire",
        "trench_near",
        "lure_golem",
    ] {
        let (scene, game) = open(name);
        let missed = misses(&scene, &game, Engine::Fast, HOUR);
        assert!(missed.is_empty(), "{name}: {missed:#?}");
    }
}

#[test]
fn a_wrong_scene_does_not_agree() {
    let wrong = [
        ("flush_600", "looting", "1"),
        ("idle_60", "mob_cap", "55"),
        ("lure_golem", "lures", "[]"),
    ];
    for (name, key, value) in wrong {
        let (mut scene, game) = open(name);
        scene.set(key, value).unwrap();
        assert!(
            !misses(&scene, &game, Engine::Fast, HOUR).is_empty(),
            "{name}"
        );
    }
}

#[test]
#[ignore = "takes a minute"]
fn the_reference_engine_agrees_with_the_game() {
    for name in ["flush_600", "kill_crusher", "classic_far", "slime_hop"] {
        let (scene, game) = open(name);
        let missed = misses(&scene, &game, Engine::Reference, HOUR);
        assert!(missed.is_empty(), "{name}: {missed:#?}");
    }
}

#[test]
#[ignore = "takes a minute"]
fn every_scene_agrees_with_the_game() {
    let files = folder()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let scenes = files.filter(|path| path.extension().is_some_and(|own| own == "toml"));
    let names: BTreeSet<_> = scenes
        .map(|path| path.file_stem().unwrap().display().to_string())
        .collect();
    assert!(names.len() >= 26, "only {} scenes were found", names.len());

    let mut table = String::new();
    let mut failed = Vec::new();
    let mut leans = [0.0; 3];
    for name in &names {
        let (scene, game) = open(name);
        let values = compare(&simulate(&scene, Engine::Fast, 4 * HOUR), &game);
        table += &format!("| `{name}` |");
        for (value, lean) in values.iter().zip(&mut leans) {
            table += &format!(" {} | {} |", value.game, value.ours);
            *lean += value.errors_off() / (names.len() as f64).sqrt();
        }
        let off = |value: &&Compared| value.errors_off().abs();
        let worst = values
            .iter()
            .max_by(|a, b| off(a).total_cmp(&off(b)))
            .unwrap();
        table += &format!(" {} {:+.1} |\n", worst.what, worst.errors_off());
        let missed = values.iter().filter(|value| !value.agrees());
        failed.extend(missed.map(|value| format!("{name}: {value:?}\n")));
    }
    table += &format!("\nLean in spawns, population and lifetime: {leans:+.1?}\n");
    if let Some(path) = std::env::var_os("SPAWNLAB_LIVES_TABLE") {
        std::fs::write(path, &table).unwrap();
    }
    assert!(failed.is_empty(), "{}", failed.concat());
    assert!(
        leans.iter().all(|lean| lean.abs() <= MOST_ERRORS),
        "{leans:?}"
    );
}
