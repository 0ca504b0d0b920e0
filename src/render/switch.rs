//! The page of `switch`, and its timelines.

use itertools::Itertools;

use super::colours::{BLUE, GREEN, GRID, INK, MUTED, ORANGE, RED, SKY, WHITE, tint};
use super::page::Draw;
use super::phases::BASIS;
use super::picture::{Align, Picture};
use super::table::{Table, row};
use super::{Lang, Page, Style};
use crate::error::Result;
use crate::study::article::mob_switch::Happening;
use crate::study::article::mob_switch::layout::{Layout, SwitchChunk};
use crate::study::article::mob_switch::switch;
use crate::study::article::mob_switch::switch::Verdict;
use crate::study::article::switch::Switch;
use crate::words::{commas, count, key, say};

/// A longer timeline is printed by its two ends.
const MOST_ROWS: usize = 40;
const MOST_LANES: usize = 7;
/// The phases in which a switch does anything.
const LANE_PHASES: [&str; 6] = ["BE", "EU", "TE", "AS", "S", "CU"];

/// The switches with none, one and three hoppers.
pub fn classic_timelines(lang: Lang) -> [Picture; 3] {
    [0, 1, 3].map(|hoppers| {
        let layout = Layout::chain(hoppers, Some(1)).expect("a short chain");
        let title = lang.pick(
            format!("A mob switch with {}", count(hoppers, "hopper")),
            format!("伪和平时序：{hoppers} 个漏斗"),
        );
        lanes(
            &format!("switch-{hoppers}"),
            &title,
            &layout,
            &switch::play(&layout, 1),
            lang,
        )
    })
}

fn tick_name(tick: u64) -> String {
    if tick == 0 {
        "N".into()
    } else {
        format!("N+{tick}")
    }
}

fn headline(switch: &Switch, lost: &[&SwitchChunk]) -> String {
    let store_is_lost = lost.iter().any(|chunk| chunk.mobs > 0);
    match switch.missed_passes {
        0 => "Perfect: no spawn pass is missed".into(),
        all if all == switch.autosave as usize && store_is_lost => {
            format!(
                "The store never comes back: all {} spawn passes of each autosave are missed",
                commas(all)
            )
        }
        missed => format!(
            "It leaks: {} missed per autosave, of {}",
            count(missed, "spawn pass"),
            commas(switch.autosave)
        ),
    }
}

fn store_line(switch: &Switch) -> String {
    let shortfall = match switch.mobs_needed.saturating_sub(switch.mobs_stored) {
        0 => String::new(),
        missing => format!(": the store is {} too small", count(missing, "mob")),
    };
    let needed = count(switch.mobs_needed, "mob");
    format!(
        "These players need {needed} stored, and there are {}{shortfall}.",
        commas(switch.mobs_stored)
    )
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
        page.basis.push(BASIS.into());
        page.add_line(store_line(self));
        if !layout.clocks.is_empty() {
            page.add_line(
                "The clocks are taken to be in step, and at their worst timing to the autosave.",
            );
        }
        for chunk in lost.iter().take(5) {
            let why = if chunk.mobs > 0 {
                "nothing reaches it before the next autosave"
            } else {
                "it has no block event waiting when it is unloaded"
            };
            page.add_line(format!("{} never comes back: {why}.", chunk.name));
        }
        if let Some(leak) = &self.leak {
            page.add_basis(&leak.basis);
            page.add_seed(leak.options.seed);
            page.add_line(format!(
                "{} mobs leak per hour, and an hour stays clean with a chance of {}%.",
                leak.leaked_per_hour,
                leak.clean_hour_chance.times(100.0)
            ));
        }

        let mut rows = self
            .timeline
            .iter()
            .map(|own| row![tick_name(own.tick), own.phase, own.event])
            .collect_vec();
        if rows.len() > MOST_ROWS {
            let note = page.worded(&say!["(", key("json"), " has every event)"]);
            rows.splice(MOST_ROWS / 2..rows.len() - 4, [row!["…", "", note]]);
        }
        page.add_table(Table::new(
            "From the autosave in tick N",
            &["tick", "phase", ""],
            rows,
        ));
        let title = style
            .lang
            .pick("The mob switch after an autosave", "伪和平时序");
        page.pictures
            .push(lanes("switch", title, layout, verdict, style.lang));
        Ok(page)
    }
}

/// The first and last few of a list.
fn ends<T: Clone>(all: Vec<T>, first: usize, last: usize) -> Vec<T> {
    if all.len() <= first + last {
        all
    } else {
        [&all[..first], &all[all.len() - last..]].concat()
    }
}

/// A lane for each chunk and one for the spawn pass, across the ticks in which something happens.
fn lanes(name: &str, title: &str, layout: &Layout, verdict: &Verdict, lang: Lang) -> Picture {
    let chunks = ends((0..layout.chunks.len()).collect(), MOST_LANES - 2, 2);
    let ticks = ends(
        verdict
            .timeline
            .iter()
            .map(|event| event.tick)
            .chain([1])
            .sorted()
            .dedup()
            .collect(),
        3,
        2,
    );
    let left = 130.0;
    let top = 140.0;
    let wide = 34.0;
    let tall = 34.0;
    let tick_width = wide * LANE_PHASES.len() as f64 + 10.0;
    let note = match verdict.missed_passes {
        0 => lang.pick("perfect".to_owned(), "完美".to_owned()),
        missed => lang.pick(
            format!("{} missed per autosave", count(missed, "spawn pass")),
            format!("每次自动保存有 {missed} gt 刷怪空档期"),
        ),
    };
    let bottom = top + tall * (chunks.len() + 1) as f64;
    let mut picture = Picture::new(
        name,
        title,
        &format!("Minecraft 1.13.2 · {note}"),
        (
            (left + tick_width * ticks.len() as f64 + 14.0).max(700.0),
            bottom + 20.0,
        ),
    );
    let loaded = tint(SKY, 0.6);
    let queued = tint(ORANGE, 0.6);
    let keys = lang.pick(
        [
            "loaded",
            "loaded here",
            "queued",
            "unloaded",
            "blocked",
            "mobs spawn",
        ],
        [
            "已加载",
            "在此加载",
            "等待卸载",
            "已卸载",
            "达到刷怪上限",
            "刷怪",
        ],
    );
    picture.legend(
        (20.0, 76.0),
        &keys
            .into_iter()
            .zip([loaded, BLUE, queued, GRID, GREEN, RED])
            .collect_vec(),
    );

    let lane_top = |lane: usize| top + tall * lane as f64;
    let role = |chunk: usize| match &layout.chunks[chunk] {
        own if own.mobs > 0 => format!("{} · {}", own.name, lang.pick("store", "存怪区块")),
        own if own.loader => format!("{} · {}", own.name, lang.pick("loader", "区块加载器")),
        own => own.name.clone(),
    };
    for (lane, label) in chunks
        .iter()
        .map(|&chunk| role(chunk))
        .chain([lang.pick("spawn pass", "刷怪").into()])
        .enumerate()
    {
        picture.fitted_text(
            (left - 8.0, lane_top(lane) + tall / 2.0),
            &label,
            12.0,
            left - 16.0,
            INK,
            Align::Right,
        );
    }
    let mut colours = layout
        .chunks
        .iter()
        .map(|chunk| if chunk.kept_loaded { loaded } else { GRID })
        .collect_vec();
    if let Some(Happening::Queued(chunks)) = verdict.timeline.first().map(|event| &event.happening)
    {
        chunks.iter().for_each(|&chunk| colours[chunk] = loaded);
    }
    let mut events = verdict.timeline.iter().peekable();
    let mut blocked = true;
    let place = |phase| LANE_PHASES.iter().position(|own| *own == phase);
    for (column, &tick) in ticks.iter().enumerate() {
        let start = left + tick_width * column as f64;
        picture.text(
            (start + tick_width / 2.0 - 5.0, top - 34.0),
            &format!("{} {}", lang.pick("tick", "游戏刻"), tick_name(tick)),
            13.0,
            INK,
            Align::Centre,
        );
        for (x, phase) in (0..)
            .map(|index| start + wide * f64::from(index))
            .zip(LANE_PHASES)
        {
            picture.text(
                (x + wide / 2.0, top - 12.0),
                phase,
                11.0,
                MUTED,
                Align::Centre,
            );
            let mut fresh = Vec::new();
            while let Some(event) =
                events.next_if(|event| (event.tick, place(event.phase)) <= (tick, place(phase)))
            {
                match &event.happening {
                    Happening::Queued(chunks) => {
                        chunks.iter().for_each(|&chunk| colours[chunk] = queued)
                    }
                    Happening::Unloaded(chunks) => {
                        chunks.iter().for_each(|&chunk| colours[chunk] = GRID)
                    }
                    Happening::EventLoads(chunk) | Happening::HopperLoads { chunk, .. } => {
                        colours[*chunk] = loaded;
                        fresh.extend((event.tick == tick).then_some(*chunk));
                    }
                    Happening::Pass { blocked: now, .. } => blocked = *now,
                    Happening::MobsLeave(_) => {}
                }
            }
            for (lane, chunk) in chunks.iter().enumerate() {
                let colour = if fresh.contains(chunk) {
                    BLUE
                } else {
                    colours[*chunk]
                };
                picture.rectangle(
                    (x, lane_top(lane) + 3.0),
                    (x + wide - 1.0, lane_top(lane) + tall - 3.0),
                    colour,
                );
            }
            if phase == "S" {
                let centre = (x + wide / 2.0, bottom - tall / 2.0);
                picture.dot(centre, 12.0, if blocked { GREEN } else { RED });
                picture.text(
                    centre,
                    if blocked { "–" } else { "!" },
                    16.0,
                    WHITE,
                    Align::Centre,
                );
            }
        }
    }
    picture
}
