//! Rates on Spigot, Paper and Purpur. The chunks that get a turn are tested beside their rule.

use crate::common::{Desk, assert_ratio, errors_above, estimate, rate, warns};
use spawnlab::Rate;

const A: &str = "version = '1.21.4'\nplayers = [[8.5, 30, 8.5]]";
const HALL: &str = "fill -17 -64 -17 32 -60 32 stone hollow\nfill -17 -59 -17 32 -59 32 stone_slab";

fn room_in_chunk(x: i32) -> String {
    let [low, high] = [16 * x, 16 * x + 15];
    format!("fill {low} 29 0 {high} 33 15 stone hollow\nfill {low} 34 0 {high} 34 15 stone_slab")
}

fn on(server: &str, keys: &str, build: &str) -> Rate {
    rate(&format!("{A}\nserver = '{server}'\n{keys}"), build)
}

fn says(rate: &Rate, text: &str) -> bool {
    rate.notes.iter().any(|note| note.contains(text))
}

#[test]
fn a_far_floor_works_on_paper_and_not_on_spigot() {
    let far = room_in_chunk(7);
    let paper = on("paper", "", &far);
    assert_ratio(&paper, 1.0, &on("vanilla", "", &far));
    assert!(
        says(&paper, "not measured") && says(&paper, "plugins") && !says(&paper, "cannot work")
    );
    let spigot = on("spigot", "", &far);
    assert!(spigot.in_farm.mean == 0.0 && says(&spigot, "cannot work on this server"));
    assert!(says(
        &on("spigot", "spawn_range = 2", &far),
        "cannot work on this server"
    ));
}

#[test]
fn paper_never_overshoots_its_limit_in_either_engine() {
    let desk = Desk::new();
    desk.put(
        "hall.toml",
        format!("{A}\nlifetime = 999\nbuild = '''{HALL}'''"),
    );
    for (flags, most) in [
        ("", 5_040.0),
        ("--set mob_cap=35", 2_520.0),
        ("--set per_player_cap=false --game 1.20.4", 5_040.0),
    ] {
        let answer = desk.json(&format!(
            "simulate hall.toml --server paper --hours 20 {flags}"
        ));
        let rate = estimate(&answer["spawns_per_hour"]);
        assert!(
            (0.97 * most..most + 4.0 * rate.stderr).contains(&rate.mean),
            "{flags}: {rate}"
        );
        assert_eq!(answer["cap"]["largest_overshoot"], 0);
    }
    for server in ["vanilla", "spigot"] {
        let answer = desk.json(&format!("simulate hall.toml --server {server} --hours 20"));
        assert!(answer["cap"]["largest_overshoot"].as_u64() >= Some(2));
    }
    let line = "simulate hall.toml --lifetime 10 --set mob_cap=3 --view-distance 3 --ticks 30000";
    let [fast, reference, vanilla] = ["paper", "paper --engine reference", "vanilla"]
        .map(|flags| desk.json(&format!("{line} --server {flags}"))["spawns_per_hour"].clone());
    assert!(errors_above(&fast, 1.0, &reference).abs() < 4.0);
    assert!(errors_above(&vanilla, 1.0, &reference) > 8.0);
}

#[test]
fn held_mobs_stop_paper_only_if_they_are_near_and_natural() {
    let setups = [
        ("vanilla", ""),
        ("spigot", ""),
        ("paper", ""),
        ("paper", "simulation_distance = 8"),
        ("paper", "per_player_cap = false"),
        ("paper", "count_all_mobs = true"),
    ];
    let cases = [
        (9, true, [false, false, false, true, false, false]),
        (40, true, [false, false, true, true, false, true]),
        (1, false, [false, false, true, true, true, false]),
    ];
    for (chunk, natural, expected) in cases {
        let held = format!(
            "held_mobs = 70\nheld_at = [{}, 30, 8]\nheld_are_natural = {natural}",
            16 * chunk + 8
        );
        let spawns =
            |(server, keys)| on(server, &format!("{held}\n{keys}"), HALL).in_farm.mean > 0.0;
        assert_eq!(setups.map(spawns), expected, "{held}");
    }
}

#[test]
fn a_spectator_with_a_full_cap_blocks_chunks_on_paper() {
    let held = "held_mobs = 70\nheld_at = [296, 30, 8]";
    assert!(on("paper", held, &room_in_chunk(3)).in_farm.mean > 0.0);
    let watched = format!("{held}\nspectators = [[168, 30, 8]]");
    let desk = Desk::new();
    desk.put(
        "a.toml",
        format!("{A}\n{watched}\nbuild = '''{}'''", room_in_chunk(3)),
    );
    assert_eq!(
        desk.json("simulate a.toml --server paper --hours 5")["spawns"],
        0
    );
}

#[test]
fn light_and_slime_settings_are_obeyed() {
    let lit = format!("{}\nfill 49 31 1 62 31 14 light[level=3]", room_in_chunk(3));
    assert!(
        on("paper", "", &lit).in_farm.mean
            < on("paper", "most_block_light = 7", &lit).in_farm.mean / 10.0
    );
    let ignored = on("vanilla", "most_block_light = 7", &lit);
    assert!(ignored.in_farm.mean == 0.0 && says(&ignored, "a setting of Paper"));

    let bright = "fill 48 29 0 63 29 15 jack_o_lantern";
    let has_slimes = |keys: &str| on("paper", keys, bright).mobs.contains_key("slime");
    assert!(has_slimes("slime_chunks = 'all'\nslimes_below = 30.5"));
    assert!(!has_slimes("slime_chunks = 'all'\nslimes_below = 30"));
    assert!(!has_slimes("") && (0..40).any(|salt| has_slimes(&format!("slime_salt = {salt}"))));

    let icy = "fill 48 29 0 63 29 15 packed_ice";
    assert!(on("purpur", "", icy).in_farm.mean > 0.0);
    assert_eq!(
        on("purpur", "spawns_on = { packed_ice = false }", icy)
            .in_farm
            .mean,
        0.0
    );
}

#[test]
fn mobs_that_the_server_removes_at_once_are_not_the_farms() {
    let removed = on("paper", "despawn_hard = 64", &room_in_chunk(6));
    assert!(removed.spawns_per_hour.mean > 0.0 && removed.measure.per_hour.mean == 0.0);
    assert!(says(&removed, "hard despawn range"));
    let roof =
        "version = '1.21.4'\ndimension = 'nether'\nplayers = [[8, 170, 8]]\nserver = 'paper'";
    let floor = "fill 0 130 0 15 130 15 magma_block";
    assert!(rate(roof, floor).measure.per_hour.mean > 0.0);
    let killed = rate(&format!("{roof}\nnether_ceiling = 128"), floor);
    assert!(killed.measure.per_hour.mean == 0.0 && says(&killed, "Nether's roof cannot work"));
}

#[test]
fn lives_follow_the_servers_ranges() {
    let desk = Desk::new();
    desk.put(
        "room.toml",
        format!(
            "{A}\nlifetime = 'simulated'\nbuild = '''{}'''",
            room_in_chunk(4)
        ),
    );
    let run = |flags: &str| desk.json(&format!("simulate {flags} --hours 2"));
    let lifetime =
        |flags: &str| estimate(&run(&format!("room.toml --server paper {flags}"))["lifetime"]).mean;
    assert!((1_200.0..1_600.0).contains(&lifetime("")));
    assert!(
        lifetime("--set despawn_time={zombie=100,creeper=100,skeleton=100,spider=100}") < 300.0
    );
    let kept = run("room.toml --server paper --set despawn_soft=100");
    assert!(
        warns(&kept, "for good") || warns(&kept, "not settled"),
        "{}",
        kept["warnings"]
    );

    let falling = "fill 64 29 0 79 29 15 stone\nfill 64 33 0 79 33 15 stone_slab";
    let timers = "timers = [{ period = 100, offset = 0, build = 'fill 64 29 0 79 29 15 air' }, \
                  { period = 100, offset = 10, build = 'fill 64 29 0 79 29 15 stone' }]";
    desk.put(
        "drop.toml",
        format!("{A}\nlifetime = 'simulated'\n{timers}\nbuild = '''{falling}'''"),
    );
    let stay = |flags: &str| estimate(&run(&format!("drop.toml {flags}"))["lifetime"]);
    let vanilla = stay("");
    let is_longer = |flags| stay(flags).mean > 1.15 * vanilla.mean;
    assert!(is_longer("--server spigot"));
    assert!(!is_longer("--server spigot --set activation_range=0") && !is_longer("--server paper"));
    assert_eq!(
        run("drop.toml --simulation-distance 2")["lifetime"],
        serde_json::Value::Null
    );
}

#[test]
fn zombies_go_for_an_egg_only_where_paper_lets_them() {
    let desk = Desk::new();
    desk.copy_case("egg-floor.toml", "a.toml");
    let line = "simulate a.toml --server paper --set mob_griefing=true --hours 0.5";
    let kills = |answer: &serde_json::Value| estimate(&answer["kills_per_hour"]).mean;
    let ignored = desk.json(&format!("{line} --set zombies_target_turtle_eggs=false"));
    assert!(kills(&desk.json(line)) > 2_000.0 && kills(&ignored) < 100.0);
    assert!(
        ignored["hints"]
            .to_string()
            .contains("zombies_target_turtle_eggs")
    );
}
