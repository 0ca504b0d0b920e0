//! Scene files as people type them, their faults, and each limit just past its edge.

use crate::common::Desk;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn scene(build: &str) -> String {
    format!("players = [[8, 30, 8]]\nbuild = '''\n{build}\n'''\n")
}

#[test]
fn commands_pasted_from_the_game_build_the_same_world() {
    let desk = Desk::new();
    let clean = scene(
        "fill -1 0 -1 16 4 16 stone hollow\nsetblock 3 1 3 chest[facing=west]\nfillbiome 0 0 0 7 \
         9 15 desert",
    );
    let expected = desk
        .put("a.toml", clean)
        .run("simulate a.toml --json --precision 5%");
    let typed = scene(
        "  /FILL 16 4 16  -1 0 -1\tMinecraft:Stone HOLLOW  # the room\n\n/minecraft:setblock 3 1 \
         3 minecraft:chest[ Facing = West ]{Items:[{id:\"a } #\",Count:1b}]} replace\nfillbiome 7 \
         9 15 0 0 0 minecraft:DESERT",
    );
    for text in [
        typed.clone(),
        format!("\u{feff}{}", typed.replace('\n', "\r\n")),
        typed.replace("players", "Players"),
    ] {
        assert_eq!(
            desk.put("a.toml", text)
                .run("simulate a.toml --json --precision 5%"),
            expected
        );
    }
}

#[test]
fn a_parameter_in_quotes_is_still_a_number() {
    let desk = Desk::new();
    desk.put(
        "a.toml",
        scene("setblock 0 {{ y * 2 }} 0 stone") + "[params]\ny = '3'",
    );
    assert_eq!(desk.json("why a.toml 0 6 0")["blocks"][1], "stone");
}

#[test]
fn fill_has_the_games_modes() {
    let desk = Desk::new();
    let cases = [
        ("hollow", ["glass", "air", "glass"]),
        ("outline", ["glass", "dirt", "glass"]),
        ("keep", ["stone", "dirt", "glass"]),
        ("replace dirt", ["stone", "glass", "air"]),
    ];
    for (mode, column) in cases {
        desk.put(
            "a.toml",
            scene(&format!(
                "setblock 1 0 1 stone\nsetblock 1 1 1 dirt\nfill 0 0 0 2 2 2 glass {mode}"
            )),
        );
        assert_eq!(
            desk.json("why a.toml 1 1 1")["blocks"],
            serde_json::json!(column),
            "{mode}"
        );
    }
}

#[test]
fn a_fault_gets_its_line_and_a_fix() {
    let desk = Desk::new();
    let cases: [(String, &[&str]); 20] = [
        (
            scene("") + "[params]\ny = 1\nbiome = 'swamp'",
            &["a.toml:7", "above [params]"],
        ),
        (
            scene("setblock 0 -60 0 stone"),
            &["a.toml:3", "names no version"],
        ),
        (format!("```toml\n{}```", scene("")), &["a.toml:1", "```"]),
        (scene("") + "biome = “desert”", &["a.toml:5", "curly"]),
        (scene("\nfill 0 0 0 1 1 1 stoen"), &["a.toml:4", "`stone`"]),
        (
            scene("setblock 0 0 0 oak_slab[type=botom]"),
            &["a.toml:3", "`bottom`"],
        ),
        (
            scene("setblock 0 256 0 stone"),
            &["a.toml:3", "Y 256", "0 to 255"],
        ),
        (scene("setblock ~ 0 0 stone"), &["a.toml:3", "relative"]),
        (
            scene("setblock 0 0 0 deepslate"),
            &["deepslate", "does not exist in 1.13.2"],
        ),
        (
            scene("fillbiome 0 0 0 1 1 1 nether"),
            &["`nether`", "overworld"],
        ),
        (scene("") + "liftime = 3", &["a.toml:5", "`lifetime`"]),
        (
            scene("") + "version = '1.12.2'",
            &["a.toml:5", "1.13.2, 1.16.5"],
        ),
        (
            scene("") + "[[structures]]\nkind = 'pillager_outpost'\nbox = [0, 0, 0, 1, 1, 1]",
            &["a.toml:6", "pillager_outpost"],
        ),
        (
            scene("{% for i in range(3) %}\n\nsetblock 0 {{ 200 * i }} 0 stone\n{% endfor %}"),
            &["a.toml:5", "Y 400"],
        ),
        (
            scene("\nsetblock 0 {{ hieght }} 0 stone") + "[params]\nheight = 1",
            &["a.toml:4", "`height`"],
        ),
        (scene("") + "format = 2", &["later spawnlab"]),
        (
            scene("") + "[world_border]\nsize = 9\ncentre = [0, 0]",
            &["a.toml:7", "`center`"],
        ),
        (
            scene("") + "[world_border]\ncenter = [0, 0]",
            &["a.toml:5", "`size` is missing"],
        ),
        (
            scene("") + "[world_age]\nTime = '12'\ninhabited = -1",
            &["a.toml:7", "`inhabited`", "found -1"],
        ),
        (
            scene("") + "view_distance = 2",
            &["a.toml:5", "from 3 to 32"],
        ),
    ];
    for (text, said) in cases {
        desk.put("a.toml", text).refuses("simulate a.toml", said);
    }
    desk.put("a.toml", [b'#', 0xe9, b'\n'])
        .refuses("simulate a.toml", &["UTF-8"]);
    desk.refuses("simulate absent.toml", &["absent.toml"]);
}

#[test]
fn each_limit_is_refused_just_past_its_edge() {
    let desk = Desk::new();
    let with = |keys: String| format!("build = ''\n{keys}");
    let players = |count| with(format!("players = {:?}", vec![[0, 0, 0]; count]));
    let hut = "{ kind = 'swamp_hut', box = [0, 0, 0, 1, 1, 1] },";
    let pieces = |count| {
        format!(
            "structures = [{{ kind = 'swamp_hut', box = [0, 0, 0, 1, 1, 1], pieces = {:?} }}]",
            vec![[0; 6]; count]
        )
    };
    let edges = [
        (players(64), players(65), "limit of 64"),
        (
            scene("") + &format!("structures = [{}]", hut.repeat(256)),
            scene("") + &format!("structures = [{}]", hut.repeat(257)),
            "limit of 256",
        ),
        (
            scene("") + &pieces(1024),
            scene("") + &pieces(1025),
            "limit of 1,024",
        ),
        (
            scene("") + "lifetime = 720000",
            scene("") + "lifetime = 720001",
            "720,000",
        ),
        (
            scene("") + "mob_cap = 2000",
            scene("") + "mob_cap = 2001",
            "2,000",
        ),
        (
            scene("setblock 30000000 0 0 stone"),
            scene("setblock 30000001 0 0 stone"),
            "30,000,000",
        ),
        (
            scene("fill 1 1 1 2500 200 2000 air"),
            scene("fill 1 1 1 2500 200 2000 air\nsetblock 0 0 0 air"),
            "1,000,000,000 cells",
        ),
        (
            scene("fill 0 0 0 524287 0 0 stone"),
            scene("fill 0 0 0 524288 0 0 stone"),
            "32,768 sections",
        ),
    ];
    for (within, past, said) in edges {
        desk.put("a.toml", within).run("why a.toml 0 5 0");
        desk.put("a.toml", past)
            .refuses("why a.toml 0 5 0", &[said]);
    }
    let endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    let past = [
        (scene(endless), "20,000,000 steps"),
        (
            scene("{% for a in range(99999) %}{{ ' ' * 9999 }}{% endfor %}"),
            "64 MB",
        ),
        (
            scene("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}"),
            "recursion",
        ),
        ("#".repeat((32 << 20) + 1), "32 MB"),
        (format!("players = {}", "[".repeat(100_000)), "TOML"),
    ];
    for (text, said) in past {
        desk.put("a.toml", text).refuses("simulate a.toml", &[said]);
    }
    desk.put("a.toml", scene(endless))
        .refuses("sweep a.toml --vary lifetime=0..500", &["20,000,000 steps"]);
    desk.refuses("simulate room.toml --precision 0.0009%", &["0.001%"]);
    desk.refuses("simulate room.toml --hours 1000001", &["72,000,000,000"]);
    desk.refuses("roof room.toml --max 129", &["128"]);
    desk.refuses("switch --hoppers 20000", &["20,000"]);
    desk.refuses("figures --packs 1000000000001", &["1,000,000,000,000"]);
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_command_is_built_or_refused_with_its_line(
        line in r"/?(fill|setblock|fillbiome|paste)( (-?[0-9]{1,2}|1e99|~|nan)){3,6} (stone|oak_slab|plains|刷)[\[\]{}=,a-z #]{0,9}"
    ) {
        let mut options = spawnlab::Options::default();
        options.effort = spawnlab::Effort::Ticks(1);
        let text = scene(&line).replace("30", "3000");
        let rate = spawnlab::Scene::parse(&text, "a.toml").and_then(|scene| spawnlab::simulate(&scene, &options));
        if let Err(error) = rate {
            prop_assert!(error.is_bad_input() && error.to_string().starts_with("a.toml:3"), "{}", error);
        }
    }
}
