//! Players' real files against what an independent reader found in them.
//!
//! The files are other people's work and are not in the project. `SPAWNLAB_FILES` names their
//! folder, which has `MANIFEST.tsv` and `SPOTS.tsv`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use itertools::Itertools;

use super::Save;
use crate::files::{Disk, Source};
use crate::game::table::{self, Row};
use crate::game::{BlockName, Dimension, Release};
use crate::study::inspect::answer::inspect;
use crate::world::Cell;

fn folder() -> PathBuf {
    std::env::var_os("SPAWNLAB_FILES")
        .expect("SPAWNLAB_FILES names the folder of real files")
        .into()
}

fn rows(name: &str) -> Vec<Row> {
    let rows =
        table::rows(std::fs::read_to_string(folder().join(name)).unwrap().leak()).collect_vec();
    assert!(rows.len() > 40);
    rows
}

fn level_of(save: &Save) -> &super::Level {
    save.level_in(
        save.dimensions()
            .next()
            .unwrap_or(crate::Dimension::Overworld),
    )
    .unwrap()
}

/// The facts of a `.dat` file, each as a manifest's note would give it.
fn facts_of(save: &Save) -> BTreeMap<&'static str, String> {
    let level = level_of(save);
    let player = level.players.first().map(|player| {
        format!(
            "{} in {}",
            player
                .position
                .iter()
                .format_with(" ", |n, f| f(&format_args!("{n:.2}"))),
            player.dimension.unwrap()
        )
    });
    let facts = [
        ("seed ", level.world_seed.map(|seed| seed.to_string())),
        (
            "spawn ",
            level.world_spawn.map(|spawn| spawn.iter().join(" ")),
        ),
        ("day time ", level.time.map(|time| time.to_string())),
        ("player ", player),
    ];
    facts
        .into_iter()
        .map(|(key, fact)| (key, fact.unwrap_or_default()))
        .collect()
}

#[test]
#[ignore = "needs the real files"]
fn every_file_has_the_facts_of_the_manifest() {
    for row in rows("MANIFEST.tsv") {
        let name = row.text("file");
        let path = folder().join(row.text("file"));
        if row.text("format") == "dat" {
            let save = Save::open(&Source::new(Disk), &path).unwrap();
            assert_eq!(
                level_of(&save).data_version,
                Some(row.number("data_version")),
                "{name}"
            );
            for (key, fact) in facts_of(&save) {
                let stated = row
                    .text("note")
                    .split("; ")
                    .filter_map(|part| part.strip_prefix(key));
                stated
                    .filter(|stated| !stated.starts_with(char::is_alphabetic))
                    .for_each(|stated| assert_eq!(fact, stated, "{name}"));
            }
            continue;
        }
        let found = inspect(Disk, &path, None).unwrap();
        let ranked = found.palette.iter();
        let commonest = ranked
            .take(3)
            .map(|(name, count)| format!("{name} {count}"))
            .join(", ");
        let mut facts = vec![
            (
                "data_version",
                found
                    .data_version
                    .map(|version| version.to_string())
                    .unwrap_or_default(),
            ),
            ("blocks", found.blocks.to_string()),
            ("commonest", commonest),
        ];
        facts.push(match &found.world {
            Some(world) => (
                "chunks",
                format!("{} {}", world.chunks.stored, world.chunks.finished),
            ),
            None => ("size", found.size.iter().join(" ")),
        });
        for (column, fact) in facts {
            assert_eq!(
                fact,
                row.text(column).trim_matches('-'),
                "{column} of {name}"
            );
        }
    }
}

#[test]
#[ignore = "needs the real files"]
fn every_spot_has_its_block_biome_and_height() {
    for row in rows("SPOTS.tsv") {
        let save = Save::open(&Source::new(Disk), &folder().join(row.text("world"))).unwrap();
        let dimension = Dimension::ALL
            .into_iter()
            .find(|(name, _)| row.text("dimension").ends_with(name))
            .unwrap()
            .1;
        let cell = Cell::from(["x", "y", "z"].map(|axis| row.number(axis)));
        let (chunk, _) = save.read(dimension, cell.chunk()).unwrap().unwrap();
        let section = chunk
            .sections
            .iter()
            .find(|section| section.y == cell.y & !15);
        let block = section.map_or(BlockName::bare("air"), |section| {
            section.palette
                [usize::from(section.cells.unpack()[256 * (cell.y & 15) as usize + cell.column()])]
            .clone()
        });
        assert_eq!(block.to_string(), row.text("block"), "{row:?}");
        assert_eq!(
            chunk.biome_names[chunk.biome(cell).unwrap()],
            row.text("biome"),
            "{row:?}"
        );
        let is_deep =
            dimension == Dimension::Overworld && chunk.data_version >= Release::DEEPER_WORLD;
        let top =
            i32::from(chunk.stored_heights().unwrap()[cell.column()]) - 1 - 64 * i32::from(is_deep);
        assert_eq!(top, row.number::<i32>("top_y"), "{row:?}");
    }
}
