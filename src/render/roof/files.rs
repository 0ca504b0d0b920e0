//! A roof's blocks as files for the game.

use itertools::Itertools;

use crate::error::Result;
use crate::formats::function::{self, part_name};
use crate::render::{Page, text};
use crate::sim::spawning::Site;
use crate::study::export::litematic_of;
use crate::study::roof::place::Roof;
use crate::world::{Bounds, Cell};

/// Adds a litematic and a function that place `blocks`, if there are any.
pub fn add(page: &mut Page, site: &Site, roof: &Roof, blocks: &[Cell]) -> Result<()> {
    if blocks.is_empty() {
        return Ok(());
    }
    // A litematic is placed by its origin: that of the input, if that is one too.
    let origin = site.notes.schematic_origin;
    let version = site.conditions.version.data_version;
    let placed = blocks.iter().map(|&cell| (cell, roof.state)).collect_vec();
    page.add_file(
        "roof.litematic",
        litematic_of(
            "roof",
            &site.world,
            &placed,
            origin.unwrap_or_default(),
            version,
        )?,
    );
    let commands = blocks
        .iter()
        .map(|cell| format!("setblock {cell} {}", roof.block))
        .collect_vec();
    let within = Bounds::around(blocks.iter().copied()).unwrap_or(roof.rectangle());
    for (number, bytes) in function::files(&commands, site.world.dimension, within)
        .into_iter()
        .enumerate()
    {
        page.add_file(&part_name("roof", "mcfunction", number), bytes);
    }
    page.basis.push(match origin {
        Some(_) => text!("roof-files-at-farm", blocks = blocks.len()),
        None => text!("roof-files-at-zero", blocks = blocks.len()),
    });
    Ok(())
}
