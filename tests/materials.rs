//! Materials are what a builder gathers, and not the blocks that a file names.

use crate::common::Desk;
use serde_json::json;

const BUILD: &str = "version = '1.21'
players = [[0, 9, 0]]
build = '''
fill 0 0 0 39 0 49 stone
fill 0 1 0 9 1 9 water
setblock 11 1 0 water[level=3]
setblock 12 1 0 lava
setblock 13 1 0 lava[level=2]
fill 14 1 0 16 1 0 redstone_wire
setblock 17 1 0 redstone_wall_torch
setblock 18 1 0 sticky_piston[facing=east,extended=true]
setblock 19 1 0 piston_head[facing=east,type=sticky]
setblock 20 1 0 oak_door[half=lower]
setblock 20 2 0 oak_door[half=upper]
setblock 21 1 0 red_bed[part=head]
setblock 21 1 1 red_bed[part=foot]
setblock 22 1 0 stone_slab[type=double]
setblock 23 1 0 turtle_egg[eggs=3]
setblock 24 1 0 potted_cactus
setblock 25 1 0 dispenser
item replace block 25 1 0 container.4 with water_bucket
setblock 26 1 0 hopper{Items:[{Slot:0b,id:\"ender_pearl\",count:16},{Slot:1b,id:\"dirt\",count:9}]}
item replace block 26 1 0 container.1 with ender_pearl 2
summon minecart 27 1 0 {Passengers:[{id:\"endermite\"}]}
summon iron_golem 30 1 0
summon zombie 33 1 0
'''";

#[test]
fn the_list_has_items_and_the_mobs_to_bring() {
    let desk = Desk::new();
    let list = desk.put("a.toml", BUILD).json("export a.toml a.litematic");
    let items = json!({
        "stone": 2000, "ender_pearl": 18, "redstone": 3, "turtle_egg": 3, "water_bucket": 3, "stone_slab": 2,
        "cactus": 1, "dispenser": 1, "flower_pot": 1, "hopper": 1, "lava_bucket": 1, "minecart": 1, "name_tag": 1,
        "oak_door": 1, "red_bed": 1, "redstone_torch": 1, "sticky_piston": 1,
    });
    assert_eq!(list["materials"], items);
    assert_eq!(
        list["in_containers"],
        json!({ "ender_pearl": 18, "water_bucket": 1 })
    );
    assert_eq!(
        list["mobs_to_bring"],
        json!({ "endermite": 1, "iron_golem": 1 })
    );

    let text = desk.run("export a.litematic b.schem");
    let row = |item: &str| {
        let line = text
            .lines()
            .find(|line| line.trim_start().starts_with(item))
            .unwrap();
        line.split_whitespace().skip(1).collect::<Vec<_>>()
    };
    // A box holds 27 stacks, and pearls stack to 16.
    assert_eq!(row("stone "), ["2,000", "1", "4", "16"]);
    assert_eq!(row("ender_pearl"), ["18", "1", "2", "18"]);
}

#[test]
fn an_item_needs_a_slot_to_go_into() {
    let desk = Desk::new();
    desk.put(
        "a.toml",
        BUILD.replace("25 1 0 container.4", "25 1 0 container.9"),
    );
    desk.refuses("export a.toml a.litematic", &["a.toml:21", "slots 0 to 8"]);
}

#[test]
fn the_bait_that_a_download_was_saved_without_is_on_its_list() {
    let desk = Desk::new();
    let farm = desk.run("init real-enderman --game 1.21");
    let riders = farm
        .lines()
        .find_map(|line| line.split_once(" {Passengers"))
        .unwrap()
        .1;
    desk.put(
        "a.toml",
        farm.replace(&format!(" {{Passengers{riders}"), ""),
    );
    assert_eq!(
        desk.json("export a.toml a.litematic")["mobs_to_bring"],
        json!({})
    );
    let list = desk.json("export a.litematic b.litematic");
    assert!(
        list["mobs_to_bring"] == json!({ "endermite": 1 }) && list["materials"]["name_tag"] == 1
    );
    assert_eq!(
        desk.put("b.toml", farm).json("export b.toml c.litematic")["needs_machine"],
        false
    );
}
