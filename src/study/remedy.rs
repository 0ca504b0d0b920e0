//! Why a scene gives nothing or the wrong thing, and which flag would change that.

use itertools::Itertools;

use crate::engine::{Barren, Effort, Job, Outcome, simulate};
use crate::game::Dimension;
use crate::montecarlo::SILENT;
use crate::scene::{Difficulty, Scene};
use crate::spawn::{Check, Site, is_slime_chunk};
use crate::world::{Bounds, Cell};

const DRAINED: &str = "between flushes, with the water gone";

/// A scene key, its value, and the flag that says the same.
type Change = (&'static str, String, String);

pub fn reason(site: &Site, outcome: &Outcome) -> String {
    match outcome.barren {
        Some(Barren::Capped) if site.conditions.difficulty == Difficulty::Peaceful => {
            "the difficulty is peaceful".into()
        }
        Some(Barren::Capped) => "the mob cap is always full".into(),
        Some(Barren::NoFloor) => {
            "there is no floor with room above it, and no water, in the chunks around the player".into()
        }
        Some(Barren::Fails(check)) => {
            format!("every floor fails a check, most often this: {}", check.meaning())
        }
        Some(Barren::NoOrigin) => {
            "no pack can start within reach of a floor: its chunk gets no turn, or all origins are solid"
                .into()
        }
        None => outcome.doubt.map(|doubt| doubt.to_string()).unwrap_or_default(),
    }
}

fn change(key: &'static str, value: impl ToString) -> Change {
    let value = value.to_string();
    (key, value.clone(), format!("--{} {value}", key.replace('_', "-")))
}

fn placed_at(corner: Cell) -> Change {
    ("at", format!("{:?}", <[i32; 3]>::from(corner)), format!("--at {corner}"))
}

/// The other settings that farms are built for.
fn candidates(site: &Site, placed: Bounds) -> Vec<(&'static str, Vec<Change>)> {
    // Heights that every dimension has.
    let corner = Cell { y: placed.min.y.max(0), ..placed.min };
    let whole = Bounds::between(corner, placed.max.up(corner.y - placed.min.y));
    let mut candidates = vec![("at night", vec![change("time", "midnight")])];
    for (name, dimension) in
        Dimension::ALL.into_iter().filter(|(_, dimension)| *dimension != site.world.dimension)
    {
        candidates.push((
            "in another dimension",
            vec![change("dimension", name), change("biome", dimension.default_biome())],
        ));
    }
    candidates.push((DRAINED, vec![drained()]));
    for biome in ["swamp", "river"] {
        candidates.push(("in another biome", vec![change("dimension", "overworld"), change("biome", biome)]));
    }
    if let Some(chunk) =
        site.floors.iter().map(|cell| cell.chunk()).counts().into_iter().max_by_key(|&(chunk, n)| (n, chunk))
    {
        let seed = (0..).find(|&seed| is_slime_chunk(seed, chunk.0)).unwrap_or(0);
        let low = placed_at(Cell { y: site.world.rules().bottom, ..corner });
        candidates.push((
            "in a slime chunk below Y 40 (give your own seed and place)",
            vec![change("world_seed", seed), low],
        ));
    }
    let spawning = site
        .world
        .game
        .lists
        .structures
        .iter()
        .filter(|kind| site.world.game.lists.list(kind.list).total_weight > 0);
    for kind in spawning {
        let numbers = whole.to_string().replace(' ', ", ");
        let key = format!("[{{ kind = \"{}\", box = [{numbers}] }}]", kind.name);
        let structure = ("structures", key, format!("--structure {} {whole}", kind.name));
        let home =
            [change("dimension", kind.dimension.name()), change("biome", kind.dimension.default_biome())];
        candidates.push((
            "in a structure (give its own box)",
            [&home[..], &[placed_at(corner), structure]].concat(),
        ));
    }
    candidates
}

fn drained() -> Change {
    ("block_map", "{ water = 'air' }".into(), "--map-block water=air".into())
}

/// A rough run of a changed scene.
fn try_with(scene: &Scene, changes: &[Change], job: Job) -> Option<Outcome> {
    let job = Job { effort: Effort::Precision(0.1), engine: Default::default(), ..job.fork("remedy") };
    let mut scene = scene.clone();
    changes.iter().try_for_each(|(key, value, _)| scene.set(key, value)).ok()?;
    Some(simulate(&Site::new(scene.build().ok()?).ok()?, job, SILENT))
}

fn in_words(outcome: &Outcome, place: &str, changes: &[Change]) -> String {
    let mobs = outcome.mobs.iter().take(3).map(|mob| mob.0).join(", ");
    let flags = changes.iter().map(|change| &change.2).join(" ");
    format!("{mobs} would spawn {place}, {} an hour: {flags}", outcome.in_farm)
}

/// What to try where nothing can spawn. For a schematic, the flags under which something does.
pub fn remedies(scene: &Scene, site: &Site, outcome: &Outcome, job: Job) -> Vec<String> {
    let Some(barren) = outcome.barren else { return Vec::new() };
    let mut hints = Vec::new();
    if let Some(placed) = site.notes.schematic {
        let tried = candidates(site, placed).into_iter().filter_map(|(place, changes)| {
            let outcome = try_with(scene, &changes, job).filter(|outcome| outcome.spawns > 0)?;
            Some((outcome.in_farm.mean, in_words(&outcome, place, &changes)))
        });
        hints.extend(tried.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, hint)| hint));
    }
    match (barren, site.floors.first()) {
        (Barren::Fails(Check::NearPlayer | Check::TooFar | Check::InactiveChunk) | Barren::NoFloor, _) => {
            hints.push("`spawnlab afk` looks for a place where the player has floors in range".into());
        }
        (Barren::Fails(_), Some(floor)) => {
            hints.push(format!("`spawnlab why` gives each mob's reason at one floor, such as {floor}"))
        }
        _ => {}
    }
    hints
}

/// Where a schematic does spawn something, but perhaps not what it was built for.
pub fn doubts(scene: &Scene, site: &Site, outcome: &Outcome, job: Job) -> Vec<String> {
    if site.notes.schematic.is_none() {
        return Vec::new();
    }
    let mut hints = Vec::new();
    if ["dimension", "biome", "world_seed"].into_iter().all(|key| site.notes.assumes(key))
        && site.world.structures.is_empty()
    {
        hints.push("this is the rate in the open overworld; a farm for witches, guardians, slimes, endermen or Nether mobs needs --structure, --world-seed or --dimension".into());
    }
    if scene.has_key("block_map") || !scene.pastes("water") {
        return hints;
    }
    let changes = [drained()];
    let is_far_better = |dry: &Outcome| {
        let gain = dry.in_farm.minus(outcome.in_farm.times(1.1));
        gain.mean > 0.0 && gain.exceeds(2.0)
    };
    let dry = try_with(scene, &changes, job).filter(is_far_better);
    hints.extend(dry.map(|dry| in_words(&dry, DRAINED, &changes)));
    hints
}
