//! Advice comes in parts that can be built, as files that give what they promise.

use crate::common::{Desk, errors_above, estimate, litematic};
use serde_json::Value;

/// The rows of a list, each of which is held to its promise, within four errors.
fn kept<'a>(desk: &Desk, advice: &'a Value, list: &str, effort: &str) -> &'a [Value] {
    let rows = advice[list].as_array().unwrap();
    for row in rows {
        let again = &desk.rated_again(row, "schematic", effort)["measure"]["per_hour"];
        assert!(
            errors_above(again, 1.0, &row["per_hour"]).abs() < 4.0,
            "{again} for {} of {}",
            row["per_hour"],
            row["what"]
        );
    }
    rows
}

fn of_kind<'a>(rows: &'a [Value], kind: &str) -> &'a Value {
    let row = rows.iter().find(|own| own["kind"] == kind);
    row.unwrap_or_else(|| {
        panic!(
            "no {kind} in {:?}",
            Vec::from_iter(rows.iter().map(|own| &own["what"]))
        )
    })
}

const ROOM: &str =
    "fill -1 0 -1 16 3 16 stone hollow\nfill -1 4 -1 16 4 16 stone_slab\nsetblock 8 1 8 torch";

#[test]
fn each_step_of_a_plan_gains_and_each_file_is_the_whole_farm() {
    let desk = Desk::new();
    desk.put(
        "a.toml",
        format!("version = '1.21'\nplayers = [[8, 60, 8]]\nbuild = '''{ROOM}'''"),
    );
    desk.put("a.litematic", litematic("1.21", ROOM));
    for input in ["a.toml", "a.litematic --for general --lifetime 100"] {
        let advice = desk.json(&format!("advise {input} --precision 2% --out out"));
        let changes = kept(&desk, &advice, "changes", "--precision 2%");
        let plan = kept(&desk, &advice, "plan", "--precision 2%");
        assert!(plan.len() >= 3 && plan[0]["per_hour"] == changes[0]["per_hour"]);
        for pair in plan.windows(2) {
            let gain = estimate(&pair[1]["per_hour"]).mean - estimate(&pair[0]["per_hour"]).mean;
            assert!(gain > 0.0 && (estimate(&pair[1]["gain"]).mean - gain).abs() < 1e-6);
        }
        let lamps = of_kind(changes, "lamps");
        let blocks = |file: &str| {
            desk.json(&format!("inspect {}", lamps[file].as_str().unwrap()))["blocks"].clone()
        };
        assert_eq!([blocks("schematic"), blocks("difference")], [1_108, 1]);
        // A roof in a pit needs a wider pit.
        let lowered = plan.iter().position(|own| own["kind"] == "lower").unwrap();
        let roof = plan.iter().position(|own| own["kind"] == "roof").unwrap();
        assert!(plan[roof.max(lowered)]["dig"].as_u64() > Some(20_000));
    }
}

#[test]
fn a_slow_ring_of_repeaters_is_mended_by_its_delays() {
    let desk = Desk::new();
    desk.put("a.toml", desk.run("init real-witch --game 1.21"));
    desk.run("export a.toml a.litematic --set period=2000");
    let advice = desk.json("advise a.litematic --for witch --precision 2% --out out");
    let clock = of_kind(kept(&desk, &advice, "changes", "--precision 2%"), "clock");
    assert!(
        clock["what"].as_str().unwrap().contains("to a delay of 1"),
        "{}",
        clock["what"]
    );
    assert!(
        clock["settings"]["timers"].is_null()
            && errors_above(&clock["per_hour"], 1.2, &advice["now"]) > 0.0
    );
}

#[test]
fn a_slow_hopper_clock_is_mended_by_its_items() {
    let floor = "fill -3 40 -3 11 40 11 stone_bricks
        fill -18 44 -18 26 44 26 stone_slab
        setblock 4 40 4 dispenser[facing=up]
        item replace block 4 40 4 container.0 with water_bucket
        setblock 4 39 4 observer[facing=down]
        fill -8 0 -8 16 0 16 stone_slab";
    let clock = crate::switching_on::EMPTY_HOPPER_CLOCK
        .replace(" 8 ", " 38 ")
        .replace("2 7 4 7 7 5", "2 37 4 7 37 5");
    let items = "item replace block 4 38 4 container.0 with dirt 64\nitem replace block 4 38 4 container.1 with dirt 64";
    let diamond = "{% for x in range(-3, 12) %}{% for z in range(-3, 12) if (x - 4) | abs + (z - 4) | abs > 7 %}\nsetblock {{ x }} 40 {{ z }} air\n{% endfor %}{% endfor %}";
    let desk = Desk::new();
    // The file is older than the game that it is rated in, and its items are spelt otherwise.
    let build = [floor, diamond, &clock, items].join("\n");
    desk.put(
        "a.toml",
        format!("version = '1.19.2'\nplayers = [[0, 0, 0]]\nbuild = '''{build}'''"),
    );
    desk.run("export a.toml a.litematic");
    let advice = desk.json("advise a.litematic --for general --game 1.21 --at -18 -59 -18 --player 4 40 4 --precision 3% --out out");
    let clock = of_kind(advice["changes"].as_array().unwrap(), "clock");
    let what = clock["what"].as_str().unwrap();
    assert!(
        what.ends_with("hopper clock at 4 -21 4, in place of 128"),
        "{what}"
    );
    let held = &desk.json(&format!(
        "export {} b.schem",
        clock["schematic"].as_str().unwrap()
    ))["in_containers"];
    assert!(
        what.starts_with(&format!("put {} items", held["cobblestone"])) && held["dirt"].is_null()
    );
    let again = &desk.rated_again(clock, "schematic", "--precision 3%")["measure"]["per_hour"];
    assert!(errors_above(again, 1.0, &clock["per_hour"]).abs() < 4.0);
}

#[test]
fn nothing_is_advised_into_bedrock_or_over_the_top_of_the_world() {
    let desk = Desk::new();
    let kinds = |y: i32, more: &str| {
        let build = format!(
            "fill 0 {y} 0 15 {} 15 stone hollow\nfill 0 {top} 0 15 {top} 15 stone_slab\n{more}",
            y + 3,
            top = y + 4
        );
        desk.put(
            "a.toml",
            format!(
                "version = '1.21'\nplayers = [[8, {}, 8]]\nbuild = '''{build}'''",
                y - 40
            ),
        );
        let advice = desk.json("advise a.toml --precision 5%");
        let all = ["changes", "no_help"]
            .iter()
            .flat_map(|list| advice[list].as_array().unwrap());
        all.map(|own| own["kind"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let adds_a_floor = |y, more| kinds(y, more).contains(&"add_floor".into());
    assert!(
        adds_a_floor(100, "")
            && !adds_a_floor(315, "")
            && !adds_a_floor(100, "setblock 3 104 3 bedrock")
    );
}

#[test]
fn what_carries_the_bait_is_not_taken_for_a_block_overhead() {
    let desk = Desk::new();
    desk.put("a.toml", desk.run("init real-enderman --game 1.21"));
    let advice = desk.json("advise a.toml --set radius=5 --hours 0.2");
    let tried = ["changes", "no_help"].map(|list| advice[list].to_string());
    assert!(tried.concat().contains("\"roof\"") && !tried.concat().contains("\"overhead\""));
}
