//! Each check at one cell, mob by mob.

use itertools::Itertools;

use super::cause::obstacle_in_words;
use crate::error::Result;
use crate::game::{Entry, Growth, MobRule};
use crate::spawn::wander::MOST_REACH;
use crate::spawn::{Check, Obstacle, Odds, Site, light, size};
use crate::world::{Bounds, Cell, Levels};

pub struct Why {
    pub cell: Cell,
    /// Below, at and above the cell.
    pub blocks: [String; 3],
    pub light: Levels,
    /// The light level at this hour.
    pub level: u8,
    pub biome: &'static str,
    /// The biome or structure whose mobs spawn here.
    pub list: &'static str,
    pub highest_origin: i32,
    pub player_distance: f64,
    /// What keeps every attempt from getting here.
    pub unreachable: Option<&'static str>,
    pub mobs: Vec<Chance>,
}

pub struct Chance {
    pub mob: &'static str,
    /// Its share of the packs that draw their mob here.
    pub share: f64,
    /// The chance that one attempt passes, with no other mob about.
    pub passes: f64,
    /// The checks that are not certain, in order, with the chance of passing each.
    pub checks: Vec<(Check, f64)>,
    pub rules: &'static [MobRule],
    /// Which part of its own rule it can never pass here, if that is what stops it.
    pub own_obstacle: Option<String>,
}

fn chance(site: &Site, cell: Cell, entries: &[&Entry], total_weight: u32) -> Chance {
    let (id, mob) = (entries[0].mob, site.world.game.mob(entries[0].mob));
    let (odds, _) = Odds::of(|dice| site.check_not_near(cell).and_then(|()| site.check_cell(cell, id, dice)));
    let checks = Check::ALL.map(|(check, ..)| (check, f64::from(odds.by_check[check as usize])));
    let mut checks = checks.into_iter().filter(|(_, chance)| *chance < 1.0).collect_vec();
    let mut passes = odds.overall;
    if mob.growth == Growth::Slime && passes > 0.0 {
        let sizes = mob.sizes.iter().zip(size::slime_size_chances(site.slime_growth));
        let too_large: f64 = sizes
            .filter(|(size, _)| !site.size_fits(&site.place(cell), mob, **size))
            .map(|(_, chance)| chance)
            .sum();
        checks.extend((too_large > 0.0).then_some((Check::Size, 1.0 - too_large)));
        passes *= 1.0 - too_large;
    }
    let weight: u32 = entries.iter().map(|entry| entry.weight).sum();
    Chance {
        mob: mob.name,
        share: f64::from(weight) / f64::from(total_weight),
        passes,
        checks,
        rules: &mob.rules,
        own_obstacle: site
            .obstacle(cell, id)
            .filter(|obstacle| !matches!(obstacle, Obstacle::Fails(_)))
            .map(|obstacle| obstacle_in_words(site, id, obstacle)),
    }
}

fn unreachable(site: &Site, cell: Cell) -> Option<&'static str> {
    let in_reach = Bounds::of(cell).grown(MOST_REACH, 0);
    let has_turn = |origin: &Cell| site.chunks.binary_search(&origin.chunk()).is_ok();
    let origins = in_reach.cells().filter(has_turn).collect_vec();
    let is_open =
        |&origin: &Cell| site.origin_heights(origin).contains(&origin.y) && site.check_origin(origin).is_ok();
    if site.conditions.held.least() >= site.cap.stops_pass {
        Some("no spawn pass runs: the difficulty is peaceful, or held mobs fill the cap")
    } else if origins.is_empty() {
        Some("no chunk within a pack's reach gets a turn: it is too far from the player")
    } else {
        (!origins.iter().any(is_open))
            .then_some("no pack can start at this height: the columns around are lower, or solid here")
    }
}

pub fn study(site: &Site, cell: Cell) -> Result<Why> {
    // A mob can stand on the topmost layer.
    let on_top = cell.y == site.world.rules().top + 1;
    site.world.check_heights(Bounds::of(if on_top { cell.up(-1) } else { cell }))?;
    let (game, light) = (site.world.game, site.light_at(cell));
    let list = game.lists.list(site.list_at(cell));
    let entries_of = |mob| list.entries.iter().filter(|entry| entry.mob == mob).collect_vec();
    let mobs = list.entries.iter().map(|entry| entry.mob).unique();
    let name = |layers| game.name_in(site.world.block(cell.up(layers)), site.conditions.version.data_version);
    Ok(Why {
        cell,
        blocks: [-1, 0, 1].map(|layers| name(layers).to_string()),
        light,
        level: light::level(light, site.sky.darkening),
        biome: game.lists.list(site.world.biomes.at(cell)).name,
        list: list.name,
        highest_origin: site.world.heights(cell).highest_origin,
        player_distance: site.player_distance2(cell).sqrt(),
        unreachable: unreachable(site, cell),
        mobs: mobs.map(|mob| chance(site, cell, &entries_of(mob), list.total_weight)).collect(),
    })
}
