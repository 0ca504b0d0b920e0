//! A farm is switched on as its builder would, and each thing that is done to it is an assumption.

use crate::common::{Desk, assumed, estimate};
use serde_json::Value;

/// A dark floor with a dispenser in its middle, which each change of the cell 4 8 4 fires.
const FLOOR: &str = "fill -3 10 -3 11 10 11 stone_bricks
fill -18 14 -18 26 14 26 stone_slab
setblock 4 9 4 observer[facing=down]
setblock 4 10 4 dispenser[facing=up]{Items:[{Slot:0b,id:\"water_bucket\",count:1}]}";

/// A ring of repeaters that turns every 90 ticks.
const RING: &str = "fill 4 7 4 11 7 5 glass
setblock 4 8 4 redstone_wire[east=side,south=side]
fill 5 8 4 10 8 4 repeater[facing=west,delay=4]
setblock 11 8 4 redstone_wire[west=side,south=side]
setblock 11 8 5 redstone_wire[west=side,north=side]
fill 6 8 5 10 8 5 repeater[facing=east,delay=4]
setblock 5 8 5 stone_bricks
setblock 4 8 5 redstone_wall_torch[facing=west,lit=false]";
const HOLDING_LEVER: &str = "setblock 5 8 6 lever[face=wall,facing=south,powered=true]";
const IDLE_LEVER: &str = "setblock 5 8 6 lever[face=wall,facing=south]";

pub const EMPTY_HOPPER_CLOCK: &str = "fill 2 7 4 7 7 5 glass
setblock 4 8 4 hopper[facing=east,enabled=false]
setblock 5 8 4 hopper[facing=west]
setblock 3 8 4 comparator[facing=east]
setblock 6 8 4 comparator[facing=west]
setblock 3 8 5 sticky_piston[facing=east]
setblock 4 8 5 redstone_block
setblock 6 8 5 sticky_piston[facing=west]
{% for x in (2, 7) %}setblock {{ x }} 8 4 stone_bricks
setblock {{ x }} 8 5 redstone_wire[north=side,south=side,east=side,west=side]
{% endfor %}";

fn built(parts: &[&str]) -> Desk {
    let build = parts.join("\n");
    let text = format!("version = '1.21'\nplayers = [[0, 0, 0]]\nbuild = '''\n{build}\n'''");
    let scene = spawnlab::Scene::parse(&text, "build").unwrap();
    let desk = Desk::new();
    desk.put(
        "a.litematic",
        spawnlab::internals::litematic_of(&scene, "Unnamed").unwrap(),
    );
    desk
}

/// With every block where its command put it.
const SIMULATE: &str = "simulate a.litematic --for general --at -18 7 -18 --player 4 50 4 \
    --time midnight --lifetime 0 --precision 2%";

fn rate(answer: &Value) -> f64 {
    estimate(&answer["spawns_per_hour"]).mean
}

fn assumes(answer: &Value, key: &str) -> bool {
    let rows = answer["assumptions"].as_array().unwrap();
    rows.iter().any(|row| row["key"] == key)
}

/// Water covers half of the floor for a third of the time. The bounds are five errors from that.
fn is_flushed(answer: &Value, dry: &Value) -> bool {
    (0.7..0.92).contains(&(rate(answer) / rate(dry)))
}

#[test]
fn the_lever_that_holds_the_clock_is_thrown_and_that_of_a_door_is_not() {
    let door = "setblock 0 8 0 iron_trapdoor\nsetblock 1 8 0 redstone_lamp\n\
        setblock 2 8 0 lever[face=wall,facing=east]";
    let desk = built(&[FLOOR, RING, HOLDING_LEVER, door]);
    let answer = desk.json(SIMULATE);
    assert_eq!(assumed(&answer, "levers"), "5 8 6");
    assert!(is_flushed(
        &answer,
        &desk.json(&format!("{SIMULATE} --set levers=[]"))
    ));
    assert!(is_flushed(
        &answer,
        &desk.json(&format!("{SIMULATE} --redstone false"))
    ));
}

#[test]
fn a_working_farm_is_never_switched_off_and_its_lost_tick_is_listed() {
    let desk = built(&[FLOOR, RING, IDLE_LEVER]);
    let answer = desk.json(SIMULATE);
    assert!(!assumes(&answer, "levers"));
    assert_eq!(assumed(&answer, "restart_clocks"), "true");
    assert!(is_flushed(
        &answer,
        &desk.json(&format!("{SIMULATE} --set restart_clocks=false"))
    ));
}

#[test]
fn a_lever_puts_lamps_out_and_never_lights_them() {
    let lamps = |is_on: bool| {
        format!(
            "fill 4 12 4 5 12 4 redstone_lamp[lit={is_on}]\n\
             setblock 4 12 5 lever[face=wall,facing=south,powered={is_on}]"
        )
    };
    let [lit, dark] =
        [true, false].map(|is_on| built(&[FLOOR, RING, &lamps(is_on)]).json(SIMULATE));
    assert_eq!(assumed(&lit, "levers"), "4 12 5");
    assert!(!assumes(&dark, "levers"));
    assert!((rate(&lit) / rate(&dark) - 1.0).abs() < 0.12);
}

#[test]
fn an_empty_dispenser_gets_its_bucket_whether_its_water_is_out_or_not() {
    let emptied = "setblock 4 10 4 air\nsetblock 4 10 4 dispenser[facing=up]";
    let dry = built(&[FLOOR, RING, emptied]).json(&format!("{SIMULATE} --set buckets=[]"));
    for water in ["air", "water", "water[level=2]"] {
        let mouth = format!("setblock 4 11 4 {water}");
        let answer = built(&[FLOOR, RING, emptied, &mouth]).json(SIMULATE);
        assert_eq!(assumed(&answer, "buckets"), "1 dispenser");
        assert!(is_flushed(&answer, &dry), "{water}");
    }
    built(&[FLOOR, RING]).refuses(
        &format!("{SIMULATE} --set buckets=[[4,9,4]]"),
        &["no dispenser at 4 9 4"],
    );
}

#[test]
fn an_emptied_hopper_clock_gives_a_range_until_its_items_are_given() {
    let desk = built(&[FLOOR, EMPTY_HOPPER_CLOCK]);
    let answer = desk.json(&format!("{SIMULATE} --save-scene a.toml"));
    assert_eq!(assumed(&answer, "clock_items"), "24");
    assert!(is_flushed(
        &answer,
        &desk.json(&format!("{SIMULATE} --set clock_items=0"))
    ));
    let [least, most] = ["least", "most"].map(|end| estimate(&answer["range"][end]).mean);
    assert!(
        least < most && (least..=most).contains(&estimate(&answer["headline"]["per_hour"]).mean)
    );
    assert_eq!(
        desk.json("simulate a.toml --precision 5%")["range"]["key"],
        "clock_items"
    );
    assert!(desk.json(&format!("{SIMULATE} --set clock_items=40"))["range"].is_null());
}

#[test]
fn two_dead_observers_are_started_if_they_drive_the_farm() {
    let pair = "setblock -5 12 -3 observer[facing=east]\nsetblock -4 12 -3 observer[facing=west]";
    let pistons = "fill -3 11 -3 11 11 -3 stone_bricks\nfill -3 11 -2 11 11 -2 piston[facing=south]\n\
        fill -3 12 -3 11 12 -3 redstone_wire[east=side,west=side]";
    let line = SIMULATE.replace("-18 7 -18", "-18 9 -18");
    let answer = built(&[FLOOR, pair, pistons]).json(&line);
    assert_eq!(assumed(&answer, "acts"), "the observer at -5 12 -3");
    assert!(!assumes(&built(&[FLOOR, pair]).json(&line), "acts"));
}

#[test]
fn a_scene_file_with_a_lifetime_keeps_its_machine_still() {
    let desk = built(&[FLOOR, RING, HOLDING_LEVER]);
    desk.put(
        "a.toml",
        "schematic = 'a.litematic'\nfor = 'general'\nlifetime = 100",
    );
    assert!(!assumes(
        &desk.json("simulate a.toml --precision 9%"),
        "redstone"
    ));
}

#[test]
fn a_farm_that_was_cut_out_of_the_ground_is_walled_in_but_not_in_an_export() {
    let room = |walls: &str| {
        let room = format!("fill 0 0 0 17 4 17 {walls} hollow\nfill 0 5 0 17 5 17 stone_slab");
        built(&[&room, "fill 17 1 1 17 3 16 air"])
    };
    let line =
        "simulate a.litematic --for general --at 0 64 0 --time noon --lifetime 0 --precision 2%";
    let desk = room("dirt");
    let walled = desk.json(line);
    assert_eq!(assumed(&walled, "ground"), "5");
    assert!(rate(&walled) > 1.5 * rate(&desk.json(&format!("{line} --set ground=0"))));
    desk.run("export a.litematic a.mcfunction");
    assert!(!desk.text("a.mcfunction").contains("bedrock"));
    assert!(!assumes(&room("stone").json(line), "ground"));
}
