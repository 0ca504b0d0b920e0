//! The fast engine against the reference, and the error bars against the spread over seeds.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::driver::fresh_worlds;
use super::driver::schedule::Schedule;
use super::fast::passes::Fast;
use super::play::given_lifetimes::GivenLifetimes;
use super::play::record::column_of;
use super::play::run::Play;
use super::reference::Reference;
use super::*;
use crate::game::{Game, RULE_SETS, RuleSet};
use crate::montecarlo::{Estimate, assert_near, seeded_cases};
use crate::notes::Doubt;
use crate::sim::spawning::Site;

const ROOM: &str = "fill -1 0 -1 16 4 16 stone\nfill 0 1 0 15 3 15 air";

fn run(site: &Site, engine: Engine, effort: Effort, seed: u64, details: bool) -> Outcome {
    let details = if details { Details::All } else { Details::None };
    simulate(site, Job::for_test(engine, effort, seed).with(details)).unwrap()
}

/// Plays one engine on a schedule that the test may change.
fn played(
    site: &Site,
    engine: &impl Play,
    job: Job,
    change: impl Fn(Schedule) -> Schedule,
) -> Outcome {
    let mut schedule = change(Schedule::new::<GivenLifetimes>(site, engine, 1e9, job).unwrap());
    let played = fresh_worlds::play::<GivenLifetimes>(site, engine, &mut schedule, job).unwrap();
    Outcome::new(site, &schedule, played)
}

/// What two runs disagree on by more than five errors: by luck, once in 30,000 values from 32
/// batches.
fn disagreements(a: &Outcome, b: &Outcome) -> Vec<String> {
    let mob = |outcome: &Outcome, name| {
        outcome
            .mobs
            .iter()
            .find(|mob| mob.0 == name)
            .map(|mob| mob.1)
    };
    let names = a.mobs.iter().chain(&b.mobs).map(|mob| mob.0).unique();
    let rates = names.map(|name| {
        (
            name,
            mob(a, name).unwrap_or_default(),
            mob(b, name).unwrap_or_default(),
        )
    });
    // A rare count says little of its own error, so allow for a few whole packs.
    let packs = Estimate {
        mean: 0.0,
        stderr: 3.0 / a.hours().min(b.hours()),
    };
    let rates = rates
        .chain([("all", a.rate, b.rate)])
        .map(|(name, a, b)| (name, a.plus(packs), b));
    // The cap, once full, stays so for up to a lifetime.
    let passes = Estimate {
        mean: 0.0,
        stderr: 16.0 / b.ticks as f64,
    };
    let capped = [("capped", a.capped.plus(passes), b.capped)];
    let differing = rates
        .chain(capped)
        .filter(|(_, a, b)| a.minus(*b).exceeds(5.0));
    differing
        .map(|(name, a, b)| format!("{name}: {a} against {b}"))
        .collect()
}

/// A small random scene of one rule set: its keys, and its commands.
fn small_scene(rules: &'static RuleSet) -> impl Strategy<Value = (String, String)> {
    let settings = select(vec![
        ("overworld", ["plains", "desert"], "swamp_hut"),
        ("overworld", ["swamp", "mushroom_fields"], "swamp_hut"),
        ("overworld", ["river", "jungle"], "monument"),
        ("nether", ["nether_wastes", "soul_sand_valley"], "fortress"),
        ("nether", ["warped_forest", "basalt_deltas"], "fortress"),
        ("end", ["the_end", "the_end"], ""),
    ]);
    let blocks = [
        "stone",
        "air",
        "glass",
        "water",
        "torch",
        "oak_slab",
        "nether_bricks",
        "redstone_block",
    ];
    let boxes = vec(
        (-14..10, 0..5, -14..10, 0..10, 0..3, select(blocks.to_vec())),
        0..8,
    );
    let players = vec((-30..30, 15..40, -30..30), 1..3);
    let lifetimes = select(vec![
        "0",
        "3",
        "12",
        "'2..12'",
        "{ default = 1, zombie = 15 }",
    ]);
    let server = (
        select(vec![4, 70]),
        select(vec![1, 1, 3]),
        select(vec![13_200, 18_000]),
    );
    (
        settings,
        boxes,
        players,
        lifetimes,
        server,
        any::<[bool; 2]>(),
    )
        .prop_map(move |drawn| {
            let (
                (dimension, biomes, kind),
                boxes,
                players,
                lifetime,
                (cap, interval, time),
                [roofed, built],
            ) = drawn;
            let y = if dimension == "overworld" {
                rules.dimensions[0].bottom
            } else {
                0
            };
            let lists = &Game::of(rules).lists;
            let [biome, other] = biomes.map(|name| {
                if lists.biome_named(name).is_ok() {
                    name
                } else {
                    "nether"
                }
            });
            let players = players
                .iter()
                .map(|&(x, up, z)| [x, y + up, z])
                .collect_vec();
            let mut keys = format!(
                "version = '{}'\ndimension = '{dimension}'\nbiome = '{biome}'\nplayers = \
                 {players:?}\nlifetime = {lifetime}\nmob_cap = {cap}\nspawn_interval = \
                 {interval}\ntime = {time}\nview_distance = 3\n",
                rules.name
            );
            if built && !kind.is_empty() {
                keys += &format!(
                    "structures = [{{ kind = '{kind}', box = [-12, {y}, -3, 2, {}, 9] }}]",
                    y + 6
                );
            }
            let mut build = format!(
                "fill -14 {y} -14 14 {y} 14 stone\nfillbiome 4 {y} -30 30 {} 30 {other}\n",
                y + 9
            );
            for (x, up, z, side, height, block) in boxes {
                build += &format!(
                    "fill {x} {} {z} {} {} {} {block}\n",
                    y + up,
                    x + side,
                    y + up + height,
                    z + side
                );
            }
            if roofed {
                build += &format!("fill -18 {0} -18 18 {0} 18 oak_slab", y + 5);
            }
            (keys, build)
        })
}

#[test]
fn the_fast_engine_agrees_with_the_reference_on_random_scenes() {
    let spawning = std::cell::Cell::new(0);
    for (number, rules) in RULE_SETS.iter().enumerate() {
        let config = Config {
            rng_seed: RngSeed::Fixed(number as u64),
            ..seeded_cases(if rules.measured { 16 } else { 5 })
        };
        let agrees = TestRunner::new(config).run(&small_scene(rules), |(keys, build)| {
            let site = Site::of(&keys, &build);
            let fast = run(&site, Engine::Fast, Effort::Ticks(60_000), 1, false);
            // The fast engine's verdict that nothing can spawn is put to the test too.
            let job = Job::for_test(Engine::Reference, Effort::Ticks(6_000), 2);
            let reference = played(&site, &Reference::default(), job, |schedule| schedule);
            spawning.set(spawning.get() + usize::from(reference.spawns > 500));
            match fast.no_spawns {
                Some(_) => prop_assert_eq!(reference.spawns, 0),
                None => prop_assert_eq!(disagreements(&fast, &reference), [""; 0]),
            }
            Ok(())
        });
        agrees.unwrap_or_else(|failure| panic!("{failure}"));
    }
    assert!(
        spawning.get() > 50,
        "only {} scenes had enough spawns to tell",
        spawning.get()
    );
}

#[test]
fn they_agree_where_packs_are_thinned_and_in_open_sea() {
    let sea = "fill -40 0 -40 39 9 39 water";
    let shore = "fill 0 0 -40 6 4 39 stone\nfillbiome -40 0 0 0 9 39 ocean";
    let cases = [
        ("biome = 'river'", sea.to_owned(), true),
        (
            "biome = 'river'",
            format!("{sea}\n{shore}\nfill 0 5 -40 6 9 39 air"),
            false,
        ),
        (
            "time = 6000",
            "fill 24 0 24 55 0 55 jack_o_lantern".to_owned(),
            true,
        ),
    ];
    for (keys, build, thinned) in cases {
        let site = Site::of(
            &format!("players = [[8, 28, 8]]\nview_distance = 3\nlifetime = 5\n{keys}"),
            &build,
        );
        assert_eq!(Fast::new(&site, 0.0).tables.packs.kept < 1.0, thinned);
        let [fast, reference] = [Engine::Fast, Engine::Reference]
            .map(|engine| run(&site, engine, Effort::Ticks(40_000), 1, false));
        assert!(reference.spawns > 2_000);
        assert_eq!(disagreements(&fast, &reference), [""; 0], "{keys}");
    }
}

#[test]
fn that_comparison_notices_a_wrong_rule() {
    let keys = "players = [[8, 30, 8]]\nview_distance = 3\nlifetime = 20\nmob_cap = 4";
    let reference = run(
        &Site::of(keys, ROOM),
        Engine::Reference,
        Effort::Ticks(6_000),
        2,
        false,
    );
    let with = |change: fn(&mut Site)| {
        let mut site = Site::of(keys, ROOM);
        change(&mut site);
        disagreements(
            &run(&site, Engine::Fast, Effort::Ticks(60_000), 1, false),
            &reference,
        )
    };
    assert_eq!(with(|_| ()), [""; 0]);
    assert_ne!(
        with(|site| site.cap.stops_pass -= 1),
        [""; 0],
        "a count equal to the cap stops the pass"
    );
    assert_ne!(
        with(|site| site.cap.stops_turn = site.cap.stops_pass - 1),
        [""; 0],
        "the cap is tested each turn"
    );
}

#[test]
fn both_engines_give_the_same_funnel() {
    let torches = format!("{ROOM}\nsetblock 0 1 0 torch\nfill 8 1 8 15 1 9 water");
    let cases = [
        (
            "players = [[8, 24, 0]]\nview_distance = 3",
            torches.as_str(),
        ),
        (
            "players = [[8, 30, 8]]\nview_distance = 3\nlifetime = 30\nmob_cap = 6",
            ROOM,
        ),
        (
            "players = [[8, 30, 8]]\nview_distance = 2\nlifetime = 20\nmob_cap = 9\nversion = \
             '1.21'\ndimension = 'nether'",
            ROOM,
        ),
    ];
    let funnel = |(keys, build), engine| {
        run(
            &Site::of(keys, build),
            engine,
            Effort::Ticks(30_000),
            1,
            true,
        )
        .funnel
    };
    let differing = |a: &[Stage], b: &[Stage]| {
        let slack = Estimate {
            mean: 0.0,
            stderr: 1e-5,
        };
        a.iter()
            .zip(b)
            .filter(|(a, b)| a.share.plus(slack).minus(b.share).exceeds(5.0))
            .count()
    };
    let funnels =
        cases.map(|case| [Engine::Fast, Engine::Reference].map(|engine| funnel(case, engine)));
    for [fast, reference] in &funnels {
        assert_eq!(differing(fast, reference), 0, "{fast:#?} {reference:#?}");
        let attempts: f64 = fast
            .iter()
            .filter(|stage| stage.of == "attempts")
            .map(|stage| stage.share.mean)
            .sum();
        assert!((attempts - 1.0).abs() < 1e-9);
    }
    assert!(differing(&funnels[0][0], &funnels[1][1]) > 3);
}

#[test]
fn error_bars_cover_the_long_run_rate() {
    let cases = [
        ("lifetime = 0", 0.01),
        ("lifetime = 40", 0.01),
        ("lifetime = 200\nmob_cap = 20", 0.005),
        (
            "lifetime = 600\nversion = '1.21'\ndimension = 'nether'",
            0.005,
        ),
        ("lifetime = 2000\nversion = '1.21'", 0.005),
        (
            "lifetime = '20..60'\nmob_cap = 10\nversion = '1.21'\ndimension = 'end'",
            0.01,
        ),
    ];
    for (keys, precision) in cases {
        let site = Site::of(&format!("players = [[8, 30, 8]]\n{keys}"), ROOM);
        let rates = (1..=200).map(|seed| {
            run(
                &site,
                Engine::Fast,
                Effort::Precision(precision),
                seed,
                false,
            )
            .rate
        });
        let rates = rates.collect_vec();
        // A few very long batches, counted plainly: neither the warm-up nor the controls have a say
        // in it.
        let long = |own: Schedule| Schedule {
            warm_up: 300 * own.longest_life,
            most_warm_up: 0,
            passes: 24_000_000,
            batches: 8,
            ..own
        };
        let job = Job::for_test(Engine::Fast, Effort::Ticks(1), 0);
        let truth = played(&site, &Fast::new(&site, 0.0), job, long).rate.mean;
        let covering = |errors| {
            rates
                .iter()
                .filter(|rate| !rate.minus(Estimate::exact(truth)).exceeds(errors))
                .count()
        };
        // 189 of 200 are expected, give or take 3.3. Bars half or twice as long give 135 or 200.
        assert!(
            (176..200).contains(&covering(2.0)),
            "{keys}: {} cover {truth}",
            covering(2.0)
        );
        assert!(covering(1.0) < 176, "{keys}");
    }
}

#[test]
fn the_forecasts_have_a_mean_of_zero_where_packs_are_thinned_long_or_lone() {
    let room = "fill -1 0 -1 16 4 16 stone hollow";
    let scenes = [
        ("", room),
        (
            "version = '1.21'\nslime_chunks = 'all'\ntime = 'noon'",
            "fill 0 0 0 15 0 15 stone",
        ),
        (
            "dimension = 'nether'\nstructures = [{ kind = 'fortress', box = [0, 0, 0, 8, 9, 15] }]",
            room,
        ),
        (
            "version = '1.21'\ndimension = 'nether'\nbiome = 'basalt_deltas'",
            "fill 0 0 0 15 0 15 stone",
        ),
    ];
    for (keys, build) in scenes {
        let site = Site::of(&format!("players = [[8, 40, 8]]\n{keys}"), build);
        let fast = Fast::new(&site, f64::INFINITY);
        let mut schedule = Schedule {
            longest_life: 1,
            batches: 64,
            passes: (200_000.0 / fast.origins.rate) as u64,
            ..Schedule::default()
        };
        let job = Job::for_test(Engine::Fast, Effort::Ticks(0), 1);
        let tally = fresh_worlds::play::<GivenLifetimes>(&site, &fast, &mut schedule, job)
            .unwrap()
            .tally;
        let spawns = tally.mean(column_of!(spawns)).mean;
        for control in [column_of!(origin_control), column_of!(walk_control)] {
            let luck = tally.mean(control);
            assert!(
                luck.stderr > 0.0 && luck.stderr < 0.02 * spawns,
                "{keys}: {luck:?}"
            );
            assert!(!luck.exceeds(4.0), "{keys}: {luck:?}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_numbers_on_any_thread_count() {
    let site = Site::of("players = [[8, 30, 8]]\nlifetime = '5..50'", ROOM);
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| {
            format!(
                "{:?}",
                run(&site, Engine::Fast, Effort::Precision(0.01), 7, true)
            )
        })
    };
    assert!(on(1) == on(2) && on(1) == on(7));
}

#[test]
fn an_idle_player_hides_no_full_cap() {
    let with = |players: &str, engine| {
        let keys = format!(
            "version = '1.21'\ndimension = 'end'\nview_distance = 2\nlifetime = 100\nplayers = \
             [[8, 30, 8], {players}]"
        );
        run(
            &Site::of(&keys, ROOM),
            engine,
            Effort::Ticks(40_000),
            1,
            false,
        )
    };
    let alone = with("", Engine::Fast);
    assert!(alone.capped.mean > 0.2);
    for engine in [Engine::Fast, Engine::Reference] {
        let two = with("[2000, 30, 0]", engine);
        assert_eq!(disagreements(&alone, &two), [""; 0]);
        assert!(two.warm_up > 1_000);
    }
}

#[test]
fn seeing_nothing_gives_a_bound_that_holds() {
    let site = Site::of("version = '1.21'\nplayers = [[8, 30, 8]]", ROOM);
    let truth = run(&site, Engine::Fast, Effort::Precision(0.01), 1, false)
        .rate
        .mean;
    let too_low = |ticks, seed| {
        let doubt = run(&site, Engine::Fast, Effort::Ticks(ticks), seed, false).doubt;
        matches!(doubt, Some(Doubt::NoneSeen(most)) if most < truth)
    };
    // Counting mobs as if each came alone would fail 30 times or more at the first length.
    for ticks in [70, 260] {
        assert!((0..200).filter(|&seed| too_low(ticks, seed)).count() <= 10);
    }
    let unseen = run(&site, Engine::Fast, Effort::Ticks(2), 1, false);
    assert!(unseen.spawns == 0 && unseen.rate.stderr > truth);
}

#[test]
fn server_settings_scale_the_rate() {
    let rate = |keys: &str| {
        run(
            &Site::of(&format!("players = [[8, 30, 8]]\n{keys}"), ROOM),
            Engine::Fast,
            Effort::Precision(0.005),
            1,
            false,
        )
    };
    assert_near(
        rate("spawn_interval = 4").rate.over(rate("").rate).unwrap(),
        0.25,
    );
    assert_eq!(rate("held_mobs = 71").no_spawns, Some(NoSpawns::Capped));
    assert_eq!(
        rate("difficulty = 'peaceful'").no_spawns,
        Some(NoSpawns::Capped)
    );
    let held = rate("lifetime = 300\nheld_mobs = 50");
    let smaller = rate("lifetime = 300\nmob_cap = 20");
    assert_near(held.rate.minus(smaller.rate), 0.0);
    // Each mob is there for its lifetime and one tick.
    assert_near(
        held.population.minus(held.rate.times(301.0 / 72_000.0)),
        0.0,
    );
    assert!(held.capped.mean > 0.8 && held.peak > 71);
}

#[test]
fn the_reference_engine_catches_tables_that_wrongly_say_nothing_spawns() {
    let keys = "players = [[8, 30, 8]]\nview_distance = 3";
    let room = Site::of(keys, ROOM);
    let lit = Site::of(
        &format!("{keys}\ntime = 6000"),
        "fill -1 0 -1 16 0 16 glass",
    );
    let job = |engine| Job::for_test(engine, Effort::Ticks(2_000), 1);
    let wrong_tables = Prepared::new(&lit, job(Engine::Fast));
    let spawns = |site, engine| wrong_tables.again(site, job(engine)).run().unwrap();
    assert_eq!(spawns(&room, Engine::Fast).spawns, 0);
    assert!(spawns(&room, Engine::Reference).in_farm.exceeds(5.0));
    assert!(spawns(&lit, Engine::Reference).no_spawns.is_some());
}

#[test]
fn too_short_a_warm_up_is_noticed_and_made_longer() {
    let keys = "players = [[8, 30, 8]]\nversion = '1.21'\nlifetime = 2000";
    let site = Site::of(keys, ROOM);
    let fast = Fast::new(&site, 0.0);
    let job = Job::for_test(Engine::Fast, Effort::Precision(0.005), 1);
    let own = Schedule::new::<GivenLifetimes>(&site, &fast, 1e9, job).unwrap();
    let short = Schedule {
        warm_up: 2 * own.longest_life,
        batches: 8 * own.batches,
        passes: 8 * own.passes,
        ..own
    };

    let cut_off = played(&site, &fast, job, |_| Schedule {
        most_warm_up: 1,
        ..short
    });
    assert_eq!(cut_off.doubt, Some(Doubt::NotSettled));

    let mut found = short;
    let settled = fresh_worlds::play::<GivenLifetimes>(&site, &fast, &mut found, job).unwrap();
    assert!(found.warm_up > short.warm_up);
    assert_eq!(Outcome::new(&site, &found, settled).doubt, None);
}
