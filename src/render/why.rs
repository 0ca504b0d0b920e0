//! The page of `why`.

use itertools::Itertools;

use super::page::Draw;
use super::table::{Table, of_numbers, row, share_with_error};
use super::{Page, Style, text};
use crate::error::Result;
use crate::game::MobRule;
use crate::sim::spawning::Check;
use crate::study::diagnose::why::{Chance, Why};
use crate::words::{Sentence, Voice, decimal, listed, msg, name_as_typed, percent, verbatim};

/// A block state such as `oak_slab[type=top]`, with the block in the page's language.
pub(super) fn block_state(state: &str) -> Sentence {
    let (block, properties) = state.split_at(state.find('[').unwrap_or(state.len()));
    let shows_ids = Voice::in_use().wording.shows_ids();
    name_as_typed(block).and(verbatim(if shows_ids { properties } else { "" }))
}

/// What a mob loses at each check that it is not sure to pass.
fn losses(mob: &Chance) -> Sentence {
    let reason_for = |check: Check| match check {
        Check::OwnRule => msg!(
            "why-needs",
            needs = listed(mob.rules.iter().filter_map(MobRule::asks))
        ),
        _ => check.sentence(),
    };
    let loss = |&(check, chance): &(Check, f64)| match (chance, &mob.own_obstacle) {
        (0.0, Some(obstacle)) => msg!("why-fails", reason = obstacle.sentence()),
        (0.0, None) => msg!("why-fails", reason = reason_for(check)),
        _ => msg!(
            "why-loses",
            share = percent(1.0 - chance),
            reason = reason_for(check)
        ),
    };
    mob.checks
        .iter()
        .map(loss)
        .reduce(|first, second| msg!("why-next-check", first, second))
        .unwrap_or(msg!("why-passes-all"))
}

/// The check that a mob can never pass, if there is one.
fn what_stops(mob: &Chance) -> Option<Sentence> {
    let (check, _) = mob.checks.iter().find(|(_, chance)| *chance == 0.0)?;
    Some(match &mob.own_obstacle {
        Some(obstacle) => obstacle.sentence(),
        None => check.sentence(),
    })
}

fn headline(why: &Why) -> Sentence {
    let cell = why.cell;
    let all = &why.chances.0;
    let able = all.iter().filter(|mob| mob.passes > 0.0).collect_vec();
    let mobs = listed(able.iter().map(|able| name_as_typed(able.mob)));
    if all.is_empty() {
        msg!(
            "why-nothing-spawns",
            cell,
            reason = Check::EmptyList.sentence()
        )
    } else if able.is_empty() {
        let reasons = all
            .iter()
            .filter_map(what_stops)
            .unique_by(Sentence::to_string);
        let reason = reasons.reduce(|first, second| msg!("why-either", first, second));
        msg!(
            "why-nothing-spawns",
            cell,
            reason = reason.unwrap_or_default()
        )
    } else if let Some(unreachable) = why.unreachable {
        msg!("why-unreachable", cell, reason = unreachable.sentence())
    } else if why.open_share < 0.999 {
        msg!(
            "why-spawn-at-times",
            cell,
            share = share_with_error(why.open_share, why.open_share_stderr),
            mobs
        )
    } else {
        msg!("why-spawn", cell, mobs)
    }
}

fn light_line(why: &Why) -> Sentence {
    let (sky, block, level) = (why.sky_light, why.block_light, why.light_level);
    if why.clock_runs {
        msg!("why-light-at-midnight", sky, block, level)
    } else {
        msg!("why-light", sky, block, level)
    }
}

fn biome_line(why: &Why) -> Sentence {
    let biome = name_as_typed(why.biome);
    if why.list == why.biome {
        msg!("why-biome", biome)
    } else {
        msg!(
            "why-biome-with-other-mobs",
            biome,
            list = name_as_typed(why.list)
        )
    }
}

impl Draw for Why {
    fn draw(&self, style: &Style) -> Result<Page> {
        let mut page = Page::new(style, headline(self), &self.warnings);
        page.add_basis(&self.basis);
        let [below, feet, head] = self.blocks.each_ref().map(|state| block_state(state));
        page.add_line(msg!("why-blocks", below, feet, head));
        page.add_line(light_line(self));
        page.add_line(biome_line(self));
        page.add_line(msg!(
            "why-column-and-player",
            y = self.highest_origin,
            distance = decimal(self.player_distance, 1)
        ));
        let rows = self.chances.0.iter().map(|mob| {
            row![
                name_as_typed(mob.mob),
                percent(mob.share),
                percent(mob.passes),
                losses(mob)
            ]
        });
        let columns = [
            text!("column-mob"),
            of_numbers(msg!("why-column-packs")),
            of_numbers(msg!("why-column-passes")),
            text!("why-column-checks"),
        ];
        page.add_table(Table::new(msg!("why-table"), &columns, rows));
        Ok(page)
    }
}
