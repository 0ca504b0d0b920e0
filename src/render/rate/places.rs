//! The places outside a farm that take its cap, as a table and as an overlay.

use itertools::Itertools;

use crate::game::BlockName;
use crate::render::table::{Table, csv, of_numbers, row};
use crate::render::{Page, text};
use crate::study::export::litematic_of;
use crate::study::rate::explain::Simulation;
use crate::words::{commas, msg};
use crate::world::Cell;

/// The terminal shows no more places than this. The files have all.
const SHOWN: usize = 10;

pub fn add(page: &mut Page, rate: &Simulation) {
    let Some(outside) = rate.outside.as_ref().filter(|_| !rate.places.is_empty()) else {
        return;
    };
    let rows = rate.places.iter().take(SHOWN).map(|place| {
        let bounds = msg!(
            "rate-places-corners",
            from = place.bounds.min,
            to = place.bounds.max
        );
        row![
            place.at,
            bounds,
            commas(place.cells),
            place.per_hour,
            place.gain,
            place.gain_with_worse
        ]
    });
    let columns = [
        text!("rate-places-around"),
        text!("rate-places-box"),
        of_numbers(msg!("rate-places-cells")),
        of_numbers(msg!("column-mobs-per-hour")),
        of_numbers(msg!("rate-places-gain")),
        of_numbers(msg!("rate-places-gain-so-far")),
    ];
    page.add_table(Table::new(
        msg!("rate-places", cure = outside.cure.sentence()),
        &columns,
        rows,
    ));
    let cells = (1..)
        .zip(&rate.places)
        .flat_map(|(number, place): (u32, _)| {
            place
                .floors
                .0
                .iter()
                .map(move |cell| row![number, cell.x, cell.y, cell.z])
        });
    page.add_file("places.csv", csv(&["place", "x", "y", "z"], cells));

    let site = &rate.site.0;
    let overlay = site
        .world
        .game
        .blocks
        .state(&BlockName::bare("white_carpet"))
        .and_then(|carpet| {
            let cells = rate.places.iter().flat_map(|place| &place.floors.0);
            let blocks = cells.map(|&cell| (cell, carpet)).collect_vec();
            litematic_of(
                "places",
                &site.world,
                &blocks,
                Cell::default(),
                site.conditions.version.data_version,
            )
        });
    // Places around several players can be too far apart for one schematic.
    if let Ok(bytes) = overlay {
        page.add_file("places.litematic", bytes);
        page.basis.push(text!("rate-places-schematic"));
    }
}
