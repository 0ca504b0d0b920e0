//! The sentences and the timeline of `switch`.

use itertools::Itertools;

use super::lanes::{self, tick_name};
use crate::error::Result;
use crate::render::page::Draw;
use crate::render::table::{Table, row};
use crate::render::{Page, Style, text};
use crate::study::article::mob_switch::layout::SwitchChunk;
use crate::study::article::mob_switch::{Leak, Switch, TimelineEvent};
use crate::words::{Sentence, key, msg};

/// A longer timeline is printed by its two ends.
const MOST_ROWS: usize = 40;
const MOST_LOST_NAMED: usize = 5;

fn headline(switch: &Switch, lost: &[&SwitchChunk]) -> Sentence {
    let store_is_lost = lost.iter().any(|chunk| chunk.mobs > 0);
    let passes = switch.autosave as usize;
    match switch.missed_passes {
        0 => msg!("switch-perfect"),
        missed if missed == passes && store_is_lost => msg!("switch-store-lost", passes),
        missed => msg!("switch-leaks", missed, passes),
    }
}

fn store_line(switch: &Switch) -> Sentence {
    let needed = msg!("switch-mobs", mobs = switch.mobs_needed);
    let stored = switch.mobs_stored;
    match switch.mobs_needed.saturating_sub(stored) {
        0 => msg!("switch-store", needed, stored),
        mobs => msg!(
            "switch-store-short",
            needed,
            stored,
            missing = msg!("switch-mobs", mobs)
        ),
    }
}

fn why_lost(chunk: &SwitchChunk) -> Sentence {
    if chunk.mobs > 0 {
        msg!("switch-unreached", chunk = chunk.name)
    } else {
        msg!("switch-no-event", chunk = chunk.name)
    }
}

fn add_leak(page: &mut Page, leak: &Leak) {
    page.add_basis(&leak.basis);
    page.add_seed(leak.options.seed);
    let rate = leak.leaked_per_hour;
    let percent = leak.clean_hour_chance.times(100.0);
    page.add_line(msg!("switch-leak", rate, percent));
}

fn timeline(events: &[TimelineEvent]) -> Table {
    let cells = |own: &TimelineEvent| row![tick_name(own.tick), own.phase, own.event];
    let mut rows = events.iter().map(cells).collect_vec();
    if rows.len() > MOST_ROWS {
        let note = msg!("switch-rows-left-out", json = key("json"));
        rows.splice(MOST_ROWS / 2..rows.len() - 4, [row!["…", "", note]]);
    }
    let columns = row![msg!("switch-column-tick"), msg!("phases-column-phase"), ""];
    Table::new(msg!("switch-table"), &columns, rows)
}

impl Draw for Switch {
    fn draw(&self, style: &Style) -> Result<Page> {
        let layout = &self.layout.0;
        let verdict = &self.verdict.0;
        let lost = verdict
            .lost
            .iter()
            .map(|&chunk| &layout.chunks[chunk])
            .collect_vec();
        let mut page = Page::new(style, headline(self, &lost), &self.warnings);
        page.basis.push(text!("phases-basis"));
        page.add_line(store_line(self));
        if !layout.clocks.is_empty() {
            page.add_line(msg!("switch-clocks"));
        }
        for chunk in lost.iter().take(MOST_LOST_NAMED) {
            page.add_line(why_lost(chunk));
        }
        if let Some(leak) = &self.leak {
            add_leak(&mut page, leak);
        }
        page.add_table(timeline(&self.timeline));
        page.pictures.push(lanes::picture(
            "switch",
            &text!("switch-title"),
            layout,
            verdict,
        ));
        Ok(page)
    }
}
