//! Input as people type it gives the same answer as clean input.

use crate::common::{Desk, estimate};

#[test]
fn flags_may_be_typed_in_many_ways() {
    let desk = Desk::new();
    desk.put("a.litematic", include_bytes!("../examples/farm.litematic"));
    for (clean, typed) in [
        ("--game 1.21", "--game v1.21"),
        ("--for creeper", "--for Creepers"),
        ("--for creeper", "--for 苦力怕"),
        ("--lang zh", "--lang zh-CN"),
        ("--measure gunpowder", "--measure 火药"),
        ("--player 14.5 70 14.5", "--player 14.5，70，14.5"),
        ("--player 14.5 70 14.5", "--player (14.5, 70, 14.5)"),
        ("--set tps=10", "--set tps＝１０"),
        ("--observed 250 --over 30m", "--observed 250 --over 30mins"),
        ("--observed 500 --over 1h", "--observed 500 --over 1hr"),
        ("--observed 750 --over 90m", "--observed 750 --over 1h30m"),
    ] {
        let answer = |flags| {
            desk.json(&format!(
                "simulate a.litematic --lifetime 200 --hours 0.2 {flags}"
            ))
        };
        assert_eq!(answer(typed), answer(clean), "{typed}");
    }
}

#[test]
fn a_scene_may_have_full_width_marks_or_bare_carriage_returns() {
    let desk = Desk::new();
    let clean = "players = [[8, 30, 8]]\nbuild = 'fill 0 0 0 15 0 15 stone'\n";
    let answer = |text: &str| desk.put("a.toml", text).json("simulate a.toml --hours 1");
    let right = answer(clean);
    assert_eq!(answer(&clean.replace(',', "，").replace('=', "＝")), right);
    assert_eq!(answer(&clean.replace('\n', "\r")), right);
}

#[test]
fn blocks_and_biomes_may_have_their_chinese_names() {
    let desk = Desk::new();
    let rate = |biome: &str, floor: &str| {
        let scene = format!(
            "players = [[8, 30, 8]]\nbiome = '{biome}'\nbuild = 'fill 0 0 0 15 0 15 {floor}'\n"
        );
        let answer = desk.put("a.toml", scene).json("simulate a.toml --hours 1");
        estimate(&answer["spawns_per_hour"]).mean
    };
    let right = rate("desert", "oak_slab[type=top]");
    assert!(right > 0.0);
    assert_eq!(rate("沙漠", "橡木台阶[type=top]"), right);
}
