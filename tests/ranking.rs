//! `rank` puts files in one table, on the same terms.

use crate::common::{Desk, estimate, litematic};
use serde_json::Value;

const FARM: &[u8] = include_bytes!("../examples/farm.litematic");
const QUICK: &str = "--lifetime 200 --precision 5%";

fn room(version: &str, width: i32) -> Vec<u8> {
    litematic(
        version,
        &format!(
            "fill 0 0 0 {width} 3 {width} stone hollow\nfill 0 4 0 {width} 4 {width} stone_slab"
        ),
    )
}

fn files(answer: &Value) -> Vec<String> {
    let farms = answer["farms"].as_array().unwrap().iter();
    farms
        .map(|farm| farm["file"].as_str().unwrap().replace('\\', "/"))
        .collect()
}

#[test]
fn a_folder_is_ranked_in_one_version_and_a_broken_file_is_a_row() {
    let desk = Desk::new();
    desk.put("all/small.litematic", room("1.16.5", 9))
        .put("all/more/=LARGE.LITEMATIC", room("1.20.4", 25))
        .put("all/broken.schem", &FARM[..200])
        .put("all/readme.txt", "no farm")
        .put("all/._small.litematic", "what macOS leaves");
    let flags = format!("--for general --at 0 20 0 {QUICK}");
    let answer = desk.json(&format!("rank all all/small.litematic {flags} --out out"));
    assert_eq!(
        files(&answer),
        [
            "all/more/=LARGE.LITEMATIC",
            "all/small.litematic",
            "all/broken.schem"
        ]
    );
    let [small, broken] = [1, 2].map(|place| &answer["farms"][place]);
    assert!(
        broken["per_hour"].is_null() && broken["reason"].as_str().unwrap().contains("broken.schem")
    );

    let alone = desk.json(&format!(
        "simulate all/small.litematic --game 1.20.4 {flags}"
    ));
    assert!(answer["game"] == "1.20.4" && small["per_hour"] == alone["headline"]["per_hour"]);
    assert_eq!(small["mobs_alive"], alone["population"]);
    assert!(
        small["blocks"] == 372
            && small["materials"]["stone_slab"] == 100
            && small["dig"] == 10 * 10 * 44
    );
    let per_block = estimate(&small["per_hour"]).mean / 372.0;
    assert!((estimate(&small["per_thousand_blocks"]).mean / per_block - 1_000.0).abs() < 1e-6);
    assert_eq!(desk.text("out/farms.csv").lines().count(), 4);
}

#[test]
fn farms_for_different_things_are_ranked_by_all_items_and_a_machine_counts_as_lag() {
    let desk = Desk::new();
    desk.put("a.litematic", FARM)
        .put("b.litematic", room("1.21", 25));
    desk.put("b.toml", "schematic = 'b.litematic'\nfor = 'general'");
    let line = format!("rank a.litematic b.toml {QUICK}");
    let mixed = desk.json(&line);
    assert!(mixed["measure"] == "items" && files(&mixed) == ["b.toml", "a.litematic"]);
    let updates = |place: usize| {
        mixed["farms"][place]["block_updates_per_tick"]
            .as_f64()
            .unwrap()
    };
    // Each of its 452 floor cells is wetted and dried every 372 ticks.
    assert!(updates(0) == 0.0 && updates(1) > 2.0 * 452.0 / 372.0);
    let bones = desk.json(&format!("{line} --measure bone"));
    assert!(bones["measure"] == "bone" && bones["farms"][1]["per_hour"]["mean"] == 0.0);
}

#[test]
fn what_is_no_fault_of_a_file_is_refused() {
    let desk = Desk::new();
    desk.put("empty/readme.txt", "");
    desk.refuses("rank empty", &["empty", "no schematic"]);
    desk.refuses("rank room.toml --game 1.2", &["--game"]);
}

#[test]
fn looting_does_nothing_for_a_farm_whose_mobs_fall_to_their_deaths() {
    let desk = Desk::new();
    desk.put("a.litematic", FARM);
    let [plain, armed] = ["", "--looting 3"]
        .map(|sword| desk.json(&format!("rank a.litematic --hours 0.5 {sword}")));
    assert_eq!(plain["farms"], armed["farms"]);
}
