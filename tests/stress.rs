//! Load and careless use: nothing is lost, nothing is stale, and nothing hangs.

use std::process::Stdio;

use crate::common::{Desk, ROOM, estimate};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.copy_case("stress", ".");
    desk
}

fn said(desk: &Desk, line: &str) -> String {
    String::from_utf8(desk.command(line).output().unwrap().stderr).unwrap()
}

#[test]
fn of_two_sweeps_that_start_together_one_is_right_and_the_other_refused() {
    let desk = desk();
    let line = |seed, out: &str| {
        format!(
            "sweep room.toml --vary y=0..3 --vary world_seed=1..5000 --shard 1/5001 --ticks 200 --json --seed {seed} --out {out}"
        )
    };
    let right = [1, 2].map(|seed| desk.run(&line(seed, &format!("alone-{seed}"))));
    for pair in 0..12 {
        let started = [1, 2].map(|seed| {
            let mut command = desk.command(&line(seed, &format!("pair-{pair}")));
            command
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap()
        });
        let ended = started.map(|child| child.wait_with_output().unwrap());
        let winner = usize::from(ended[1].status.success());
        let refusal = String::from_utf8_lossy(&ended[1 - winner].stderr);
        assert_eq!(ended[winner].stdout, right[winner].as_bytes());
        assert!(
            refusal.contains("running already") || refusal.contains("another sweep"),
            "{refusal}"
        );
    }
}

#[test]
fn a_reused_folder_has_the_last_runs_files_and_all_of_its_owners() {
    let desk = desk();
    for (first, second) in [
        ("simulate room.toml --report", "simulate room.toml"),
        ("roof room.toml --max 2", "roof room.toml --max 2"),
    ] {
        desk.run(&format!("{first} --hours 1 --out used"));
        for folder in ["used", "fresh"] {
            desk.put(&format!("{folder}/notes.txt"), "mine");
            desk.run(&format!(
                "{second} --hours 1 --difficulty peaceful --out {folder}"
            ));
        }
        assert!(desk.files("used") == desk.files("fresh"));
    }
    desk.run("simulate room.toml --hours 1 --report --out own");
    desk.put("own/report.html", "edited")
        .put("own/mobs.csv", "edited too")
        .put("own/.spawnlabAb12Cd", "half");
    assert!(said(&desk, "simulate room.toml --hours 1 --out own").contains("mobs.kept-1.csv"));
    assert_eq!(
        [
            desk.text("own/report.html"),
            desk.text("own/mobs.kept-1.csv")
        ],
        ["edited", "edited too"]
    );
    assert!(!desk.path("own/.spawnlabAb12Cd").exists());
}

#[test]
fn a_sweep_that_is_mended_has_the_bytes_of_an_unbroken_one() {
    let desk = desk();
    let line = "sweep paste.toml --vary file=modded-1.schem,late.schem --ticks 1000 --out";
    desk.run(&format!("{line} mended"));
    assert!(desk.path("mended/errors.csv").exists());
    desk.copy_case("stress/modded-1.schem", "late.schem")
        .run(&format!("{line} mended"));
    desk.run(&format!("{line} whole"));
    assert!(!desk.path("mended/errors.csv").exists());
    assert_eq!(
        desk.text("mended/results.csv"),
        desk.text("whole/results.csv")
    );
}

#[test]
fn a_path_that_is_typed_is_never_a_template() {
    let desk = desk();
    desk.copy_case("stress/small.schem", "farm{{2}}.schem")
        .copy_case("stress/modded-1.schem", "farm2.schem");
    let rate = |input: &str| {
        desk.json(&format!("simulate {input} --lifetime 0 --hours 5"))["spawns_per_hour"].clone()
    };
    assert_eq!(
        rate("farm{{2}}.schem --save-scene saved.toml"),
        rate("small.schem")
    );
    assert_eq!(rate("saved.toml"), rate("small.schem"));
}

fn scene_with(template: &str) -> String {
    format!("players = [[0.5, 30.0, 0.5]]\nbuild = '''\n{template}\nsetblock 0 0 0 stone\n'''")
}

#[test]
fn no_template_aborts_or_hangs() {
    let desk = desk();
    for name in ["self", "nested", "batch", "hang", "append"] {
        desk.refuses(
            &format!("simulate template-{name}.toml"),
            &[&format!("template-{name}.toml"), ".toml:", "the template"],
        );
    }
    let grown = |start: &str, step: &str| {
        format!(
            "{{% set ns = namespace(a={start}) %}}{{% for i in range(100000) %}}{{% set ns.a = {step} %}}{{% endfor %}}"
        )
    };
    let others = [
        grown("'ab'", "ns.a ~ ns.a"),
        grown("[1]", "[ns.a, ns.a]"),
        grown("{}", "dict(a=ns.a)"),
        grown("0", "namespace(a=ns.a)"),
        grown("'ab'", "ns.a | replace('a', ns.a)"),
        "# {{ 2 in [1] * 1000000000000 }}".into(),
        "# {{ '%99999999999d' | format(1) }}".into(),
        "# {{ ['a'] | map('indent', 99999999999, true) | list }}".into(),
        "# {{ range(100000) | join('x' * 10000000) }}".into(),
        format!("# {{{{ 1{} }}}}", " + 1".repeat(100_000)),
        format!(
            "{{% if false %}}{}{{% endif %}}",
            "{% elif false %}".repeat(100_000)
        ),
    ];
    for template in others {
        desk.put("a.toml", scene_with(&template))
            .refuses("simulate a.toml", &["a.toml:3", "the template"]);
    }
}

#[test]
fn ordinary_templates_keep_working() {
    let cases = [
        "{% set ns = namespace(a=[]) %}{% for i in range(3000) %}{% set ns.a = ns.a + [i] %}{% endfor %}{{ ns.a[7] }}",
        "{% macro twice(n) %}{{ 2 * n }}{% endmacro %}{{ twice(3) | int + 1 }}",
        "{{ range(*[1, 9]) | select('odd') | map('abs') | list | last }}",
        "{% for a, b in [[1, 0], [3, 4]] if b %}{{ a + b }}{% else %}0{% endfor %}",
        "{% set text %}{{ 15 // 2 * 1 }}{% endset %}{{ '%d' | format(text | int) if [1, 2] in [[1, 2]] and 1 < 2 < 3 }}",
    ];
    let desk = Desk::new();
    for case in cases {
        desk.put("a.toml", scene_with(&format!("setblock {case} 0 0 glass")));
        assert_eq!(
            desk.json("why a.toml 7 1 0")["blocks"][0],
            "glass",
            "{case}"
        );
    }
}

#[test]
fn shards_end_well_and_merge_into_the_whole() {
    let desk = desk();
    desk.run("sweep room.toml --vary y=0,300 --shard 2/2 --ticks 200 --out unbuilt");
    assert!(desk.path("unbuilt/errors.csv").exists());
    let line = "sweep modded-1.schem --map-block *=stone --vary lifetime=0,100 --ticks 1000";
    let whole = desk.run(line);
    desk.run(&format!("{line} --shard 1/2 --out s1"));
    desk.run(&format!("{line} --shard 2/2 --out s2"));
    assert!(whole.contains("Assumed"));
    assert_eq!(desk.run("merge s1 s2"), whole);
}

#[test]
fn a_rough_answer_takes_less_warm_up_than_a_fine_one() {
    let desk = desk();
    let run = |precision| {
        desk.json(&format!(
            "simulate soul-sand.toml --lifetime 400 --precision {precision}"
        ))
    };
    let [rough, fine] = ["50%", "1%"].map(run);
    assert!(
        4 * rough["warm_up_ticks"].as_u64().unwrap() <= fine["warm_up_ticks"].as_u64().unwrap()
    );
    assert!(
        crate::common::errors_above(&rough["spawns_per_hour"], 1.0, &fine["spawns_per_hour"]).abs()
            < 4.0
    );
    assert!(
        said(
            &desk,
            "simulate room.toml --lifetime 30000 --ticks 1000 --set mob_cap=5"
        )
        .contains("warms up for 90,003 ticks")
    );
    let roof = desk.json("roof one-cell.toml --max 3 --precision 1%");
    let widest = estimate(&roof["widths"][3]["spawns_per_hour"]);
    let plain = estimate(&desk.json("simulate one-cell.toml --precision 1%")["spawns_per_hour"]);
    // A width is run no finer than was asked for.
    assert!(
        widest.stderr / widest.mean > 0.6 * plain.stderr / plain.mean,
        "{widest} against {plain}"
    );
}

#[test]
fn users_text_stays_as_it_is() {
    let desk = desk();
    let line = "sweep label.toml --vary note=女巫小屋,Ферма,농장 --ticks 200";
    assert!(said(&desk, line).contains("font lacks"));
    desk.run(&format!("{line} --svg --out svg"));
    let files = desk
        .files("svg")
        .into_iter()
        .filter(|(name, _)| name.extension().is_some_and(|own| own == "svg"));
    let svgs: String = files
        .map(|(_, bytes)| String::from_utf8(bytes).unwrap())
        .collect();
    assert!(
        ["女巫小屋", "Ферма", "농장"]
            .iter()
            .all(|label| svgs.contains(label))
    );
    desk.refuses(
        "simulate odd-name.schem",
        &["--map-block 'mod:a;echo b=stone'"],
    );
    desk.refuses("sweep label.toml --vary note=a],b,c", &["`]`"]);
}

#[test]
fn a_scene_from_powershell_is_read() {
    let units = || {
        format!("\u{feff}{}", ROOM.replace('\n', "\r\n"))
            .encode_utf16()
            .collect::<Vec<_>>()
    };
    let desk = Desk::new();
    desk.put(
        "le.toml",
        Vec::from_iter(units().into_iter().flat_map(u16::to_le_bytes)),
    );
    desk.put(
        "be.toml",
        Vec::from_iter(units().into_iter().flat_map(u16::to_be_bytes)),
    );
    let [plain, little, big] =
        ["room", "le", "be"].map(|name| desk.json(&format!("simulate {name}.toml --hours 1")));
    assert!(plain == little && plain == big);
}
