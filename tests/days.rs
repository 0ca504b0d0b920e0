//! A clock that runs, against clocks that stand still. Four errors are a false alarm once in
//! 16,000.

use spawnlab::{Effort, Engine, Estimate, Options, Scene};

/// A floor that is half in the open and half under a roof that leaks.
const HALF_SHADED: &str = "fill 0 60 0 31 60 15 stone\nfill 12 64 -6 37 64 21 stone_slab";

fn rate(keys: &str, time: &str, effort: Effort, engine: Engine, seed: u64) -> spawnlab::Rate {
    let text = format!(
        "version = '1.21'\nplayers = [[8, 95, 8]]\nview_distance = 2\ntime = \
         '{time}'\n{keys}\nbuild = '''{HALF_SHADED}'''"
    );
    let mut options = Options::default();
    options.effort = effort;
    options.engine = engine;
    options.seed = seed;
    spawnlab::simulate(&Scene::parse(&text, "days").unwrap(), &options).unwrap()
}

fn errors_apart(a: Estimate, b: Estimate) -> f64 {
    (a.mean - b.mean).abs() / a.stderr.hypot(b.stderr)
}

/// The mean of a rate over so many frozen times, spread evenly over so many days.
fn frozen_mean(
    keys: &str,
    times: u64,
    days: u64,
    pick: impl Fn(spawnlab::Rate) -> Estimate,
) -> Estimate {
    let at = |step: u64| {
        let time = (2 * step + 1) * 12_000 * days / times;
        pick(rate(
            keys,
            &time.to_string(),
            Effort::Precision(0.05),
            Engine::Fast,
            step,
        ))
    };
    let rates: Vec<Estimate> = (0..times).map(at).collect();
    let variance: f64 = rates.iter().map(|rate| rate.stderr.powi(2)).sum();
    Estimate {
        mean: rates.iter().map(|rate| rate.mean).sum::<f64>() / times as f64,
        stderr: variance.sqrt() / times as f64,
    }
}

#[test]
fn the_cycle_is_the_mean_over_frozen_times() {
    for keys in ["", "weather = 'rain'"] {
        let cycle = rate(keys, "cycle", Effort::Precision(0.003), Engine::Fast, 1).spawns_per_hour;
        assert!(
            errors_apart(
                cycle,
                frozen_mean(keys, 150, 1, |rate| rate.spawns_per_hour)
            ) < 4.0,
            "{keys}"
        );
        // Half a day and half a night, without dusk and dawn, is a wrong rule that this can tell.
        let noon_and_midnight = frozen_mean(keys, 2, 1, |rate| rate.spawns_per_hour);
        assert!(
            errors_apart(
                cycle,
                Estimate {
                    stderr: 0.0,
                    ..noon_and_midnight
                }
            ) > 4.0
        );
    }
}

#[test]
fn the_moon_passes_for_swamp_slimes() {
    let keys = "biome = 'swamp'";
    let slimes = |rate: spawnlab::Rate| rate.mobs.get("slime").copied().unwrap_or_default();
    let cycle = slimes(rate(
        keys,
        "cycle",
        Effort::Precision(0.003),
        Engine::Fast,
        1,
    ));
    assert!(errors_apart(cycle, frozen_mean(keys, 203, 8, slimes)) < 4.0);
    assert!(
        errors_apart(cycle, frozen_mean(keys, 50, 1, slimes)) > 4.0,
        "the moon is not always full"
    );
}

#[test]
fn both_engines_agree_as_mobs_carry_over_from_hour_to_hour() {
    let keys = "lifetime = 900\nmob_cap = 12";
    let [fast, reference] = [Engine::Fast, Engine::Reference]
        .map(|engine| rate(keys, "cycle", Effort::Ticks(384_000), engine, 1));
    assert!(errors_apart(fast.spawns_per_hour, reference.spawns_per_hour) < 4.0);
    assert!(errors_apart(fast.capped_share, reference.capped_share) < 4.0);
}

#[test]
fn error_bars_cover_the_rate_of_a_running_clock() {
    for keys in ["lifetime = 0", "lifetime = 100\nmob_cap = 4"] {
        let truth = rate(keys, "cycle", Effort::Precision(0.001), Engine::Fast, 0)
            .spawns_per_hour
            .mean;
        let is_covered = |&seed: &u64| {
            let own =
                rate(keys, "cycle", Effort::Precision(0.02), Engine::Fast, seed).spawns_per_hour;
            (own.mean - truth).abs() <= 2.0 * own.stderr
        };
        // 95 of 100 are expected, give or take 2.2. Bars half as long would cover 68.
        let covering = (1..=100).filter(is_covered).count();
        assert!(covering >= 86, "{keys}: {covering}");
    }
}
