//! The page of `why`.

use itertools::Itertools;

use super::page::Draw;
use super::table::{Table, row};
use super::{Page, Style};
use crate::error::Result;
use crate::game::MobRule;
use crate::sim::spawning::Check;
use crate::study::diagnose::why::{Chance, Why};
use crate::words::percent;

fn in_words(mob: &Chance) -> String {
    let meaning = |check: Check| match check {
        Check::OwnRule => format!(
            "it needs {}",
            mob.rules.iter().filter_map(MobRule::asks).join(", ")
        ),
        _ => check.meaning().into(),
    };
    let check = |&(check, chance): &(Check, f64)| match chance {
        0.0 => format!(
            "fails: {}",
            mob.own_obstacle
                .as_ref()
                .map_or_else(|| meaning(check), ToString::to_string)
        ),
        _ => format!("{} lost: {}", percent(1.0 - chance), meaning(check)),
    };
    if mob.checks.is_empty() {
        "passes every check".into()
    } else {
        mob.checks.iter().map(check).join("; ")
    }
}

/// The check that a mob can never pass, if there is one.
fn what_stops(mob: &Chance) -> Option<String> {
    let (check, _) = mob.checks.iter().find(|(_, chance)| *chance == 0.0)?;
    Some(
        mob.own_obstacle
            .as_ref()
            .map_or(check.meaning().into(), ToString::to_string),
    )
}

fn headline(why: &Why) -> String {
    let cell = why.cell;
    let mobs = &why.chances.0;
    let able = mobs
        .iter()
        .filter(|mob| mob.passes > 0.0)
        .map(|mob| mob.mob)
        .join(", ");
    if mobs.is_empty() {
        format!(
            "Nothing can spawn at {cell}: {}",
            Check::EmptyList.meaning()
        )
    } else if able.is_empty() {
        format!(
            "Nothing can spawn at {cell}: {}",
            mobs.iter().filter_map(what_stops).unique().join(", or ")
        )
    } else if let Some(reason) = why.unreachable {
        format!("Mobs would pass at {cell}, but {reason}")
    } else if why.open_share < 0.999 {
        format!(
            "These can spawn at {cell}, in the {} of the time that it is dry and clear: {able}",
            percent(why.open_share)
        )
    } else {
        format!("These can spawn at {cell}: {able}")
    }
}

impl Draw for Why {
    fn draw(&self, style: &Style) -> Result<Page> {
        let mut page = Page::new(style, headline(self), &self.warnings);
        page.add_basis(&self.basis);
        let [below, feet, head] = &self.blocks;
        page.add_line(format!(
            "Blocks: {below} below, {feet} at the feet, {head} at the head"
        ));
        let hour = if self.clock_runs {
            "midnight, the hour that these chances are for"
        } else {
            "this hour"
        };
        page.add_line(format!(
            "Light: sky {}, block {}, which is level {} at {hour}",
            self.sky_light, self.block_light, self.light_level
        ));
        if self.list == self.biome {
            page.add_line(format!("Biome: {}", self.biome));
        } else {
            page.add_line(format!(
                "Biome: {}, but the mobs are those of the {}",
                self.biome, self.list
            ));
        }
        page.add_line(format!(
            "The column's highest origin is Y {}; the player is {:.1} blocks away",
            self.highest_origin, self.player_distance
        ));
        let rows = self.chances.0.iter().map(|mob| {
            row![
                mob.mob,
                percent(mob.share),
                percent(mob.passes),
                in_words(mob)
            ]
        });
        let columns = ["mob", ">of packs", ">passes", "checks"];
        page.add_table(Table::new(
            "One attempt here, with no other mob about (exact)",
            &columns,
            rows,
        ));
        Ok(page)
    }
}
