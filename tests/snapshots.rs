//! Each command's exact output for a fixed seed. A snapshot shows that something changed, and never
//! that it is right.
//!
//! After a change that is meant, rewrite them with `UPDATE_EXPECT=1 cargo test snapshots`,
//! and read the diff.

// Other systems round logarithms in their own way, and write paths with other slashes.
#![cfg(target_os = "linux")]

use std::fmt::Write;
use std::path::Path;

use crate::common::Desk;
use xxhash_rust::xxh32::xxh32;

/// Longer JSON is pinned by its digest.
const MOST_JSON: usize = 20_000;
const INPUTS: [&str; 12] = [
    "examples/farm.litematic",
    "examples/witch.toml",
    "examples/enderman.toml",
    "examples/layouts/switch.toml",
    "tests/cases/high-room.toml",
    "tests/cases/slime-wrong-chunk.toml",
    "tests/cases/room-1.17.litematic",
    "tests/cases/spawner-room.litematic",
    "tests/cases/torch-floor.litematic",
    "tests/cases/outpost-world/level.dat",
    "tests/cases/outpost-world/region/r.0.0.mca",
    "tests/stored/1/scene.toml",
];

fn desk() -> Desk {
    let desk = Desk::new();
    for input in INPUTS {
        let from_world = input.find("outpost-world");
        let name = &input[from_world.unwrap_or(input.rfind('/').unwrap() + 1)..];
        desk.put(name, std::fs::read(input).unwrap());
    }
    desk
}

/// All that a command prints, with and without `--json`, and a digest of each file of data that it
/// saves.
fn transcript(desk: &Desk, line: &str) -> String {
    let plain = desk.command(line).output().unwrap();
    let said = String::from_utf8(plain.stderr).unwrap();
    let mut text = format!("$ spawnlab {line}\n");
    text += &String::from_utf8(plain.stdout).unwrap();
    text += &said;
    if !plain.status.success() {
        return text + "\n";
    }
    let saved_in = said
        .lines()
        .find_map(|line| line.strip_prefix("Saved in ")?.split_once(':'));
    for (name, bytes) in saved_in
        .into_iter()
        .flat_map(|(folder, _)| desk.files(folder))
    {
        if !name
            .extension()
            .is_some_and(|extension| extension == "png" || extension == "html")
        {
            writeln!(text, "{:08x} {}", xxh32(&bytes, 0), name.display()).unwrap();
        }
    }
    let json = desk.run(&format!("{line} --json"));
    let packed: String = json.lines().map(str::trim).collect();
    let shown = if json.len() > MOST_JSON { "" } else { &packed };
    text + &format!("{:08x} --json {shown}\n\n", xxh32(json.as_bytes(), 0))
}

fn check(name: &str, lines: &[&str]) {
    let desk = desk();
    let all: String = lines.iter().map(|line| transcript(&desk, line)).collect();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
    let home = desk.path("").display().to_string();
    expect_test::expect_file![file].assert_eq(&all.replace(&home, ""));
}

#[test]
fn simulate_scenes() {
    check(
        "simulate-scenes",
        &[
            "simulate room.toml --precision 2% --lifetime 0",
            "simulate room.toml --ticks 3000 --lifetime 0 --engine reference",
            "simulate tower.toml --precision 2% --game 1.21 --lifetime 0 --time cycle --observed \
             900 --over 2",
            "simulate tower.toml --precision 2% --lifetime 600",
            "simulate witch.toml --precision 3%",
            "simulate enderman.toml --precision 3%",
            "simulate high-room.toml --precision 3%",
            "simulate slime-wrong-chunk.toml",
            "simulate room.toml --ticks 3 --lifetime 0 --game 26.9",
            "simulate room.toml --player 8 3 8",
            "simulate room.toml --player 8 3 8 --engine reference --ticks 500",
            "simulate scene.toml --precision 5%",
        ],
    );
}

#[test]
fn simulate_files() {
    check(
        "simulate-files",
        &[
            "simulate farm.litematic --hours 1 --save-scene \
             output/runs/simulate-farm/farm.toml",
            "simulate farm.litematic --precision 3% --for enderman --map-block cog=stone",
            "simulate farm.litematic --precision 3% --for slime",
            "simulate farm.litematic --precision 3% --for wither_skeleton --set structures=[]",
            "simulate room-1.17.litematic --precision 3%",
            "simulate spawner-room.litematic --precision 3%",
            "simulate torch-floor.litematic --precision 3%",
            "simulate outpost-world --precision 5%",
            "simulate outpost-world --precision 5% --farm 0 0 0 60 200 60",
        ],
    );
}

#[test]
fn studies() {
    check(
        "studies",
        &[
            "why room.toml 0 1 8",
            "why farm.litematic 12 92 14",
            "why slime-wrong-chunk.toml 8 300 8",
            "roof room.toml --max 4 --precision 5% --lifetime 0",
            "roof farm.litematic --max 2 --precision 9% --block stone --lifetime 400",
            "roof room.toml --budget 60 --precision 3% --lifetime 0",
            "compare room.toml tower.toml --precision 3% --lifetime 0",
            "compare room.toml farm.litematic --precision 5% --set-a time=noon --lifetime 400",
            "afk room.toml --player 8 10 8 --precision 3% --lifetime 0",
            "advise high-room.toml --precision 3%",
            "design --want redstone=2000 --game 1.21 --precision 3%",
            "rank room.toml farm.litematic --lifetime 400 --precision 5%",
            "export room.toml room.schem",
            "inspect farm.litematic",
            "inspect outpost-world",
        ],
    );
}

#[test]
fn sweeps() {
    check(
        "sweeps",
        &[
            "sweep tower.toml --vary floors=1..2 --vary y=0,999 --precision 5% --lifetime 0",
            "sweep farm.litematic --vary version=1.17,1.20 --precision 9% --lifetime 0",
            "sweep room.toml --vary time=noon,midnight --shard 1/2 --ticks 900 --lifetime 0 --out \
             one",
            "sweep room.toml --vary time=noon,midnight --shard 2/2 --ticks 900 --lifetime 0 --out \
             two",
            "merge one two",
            "merge one one",
            "sweep room.toml --vary time=noon --out one",
        ],
    );
}

#[test]
fn mechanics() {
    check(
        "mechanics",
        &[
            "figures --packs 20000 --game 1.17",
            "phases",
            "phases piston",
            "switch --hoppers 3",
            "switch switch.toml --scene room.toml --lifetime 0 --precision 9%",
            "switch --hoppers 4 --scene room.toml --lifetime 0 --precision 9%",
            "init witch",
        ],
    );
}

#[test]
fn refusals() {
    check(
        "refusals",
        &[
            "simulate nothing.toml",
            "simulate nothing.litematic",
            "simulate room.toml --biome dessert",
            "simulate room.toml --precision 90%",
            "simulate room.toml --set build=fill␣0␣0␣0␣1␣1␣1␣deepslate",
            "simulate farm.litematic --game 1.13.2 --at 0 250 0",
            "simulate outpost-world --dimension nether",
            "simulate outpost-world --player 9000 64 0",
            "roof room.toml --y 900",
            "roof room.toml --block slab",
            "roof room.toml --around 0 0 9000 1",
            "roof room.toml --player 9000 0 0",
            "sweep room.toml --vary time=1 --vary time=2",
            "inspect room.toml",
            "figures --packs 1",
            "figures --game 1.2",
            "phases --game 1.21",
            "switch --hoppers 99999",
        ],
    );
}
