//! The picture of a mob switch: which chunks are loaded, phase by phase after an autosave.

use itertools::Itertools;

use crate::render::drawing::colours::{
    BLUE, GREEN, GRID, INK, MUTED, ORANGE, RED, SKY, WHITE, tint,
};
use crate::render::drawing::picture::{Align, Picture};
use crate::render::text;
use crate::study::article::mob_switch::layout::Layout;
use crate::study::article::mob_switch::server::Happening;
use crate::study::article::mob_switch::verdict::{Verdict, play};
use crate::words::msg;

const MOST_LANES: usize = 7;
/// The phases in which a switch does anything.
const LANE_PHASES: [&str; 6] = ["BE", "EU", "TE", "AS", "S", "CU"];

/// The switches with none, one and three hoppers.
pub fn of_usual_chains() -> [Picture; 3] {
    [0, 1, 3].map(|hoppers: usize| {
        let layout = Layout::chain(hoppers, Some(1)).expect("a short chain");
        let title = text!("switch-chain-title", hoppers);
        picture(
            &format!("switch-{hoppers}"),
            &title,
            &layout,
            &play(&layout, 1),
        )
    })
}

/// The autosave is in tick N.
pub fn tick_name(tick: u64) -> String {
    if tick == 0 {
        "N".into()
    } else {
        format!("N+{tick}")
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
pub fn picture(name: &str, title: &str, layout: &Layout, verdict: &Verdict) -> Picture {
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
        0 => msg!("switch-note-perfect"),
        missed => msg!("switch-note-missed", missed),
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
    picture.legend(
        (20.0, 76.0),
        &[
            (&text!("switch-key-loaded"), loaded),
            (&text!("switch-key-loaded-here"), BLUE),
            (&text!("switch-key-queued"), queued),
            (&text!("switch-key-unloaded"), GRID),
            (&text!("switch-key-blocked"), GREEN),
            (&text!("switch-key-spawns"), RED),
        ],
    );

    let lane_top = |lane: usize| top + tall * lane as f64;
    let role = |chunk: usize| match &layout.chunks[chunk] {
        own if own.mobs > 0 => text!("switch-lane-store", chunk = own.name),
        own if own.loader => text!("switch-lane-loader", chunk = own.name),
        own => own.name.clone(),
    };
    for (lane, label) in chunks
        .iter()
        .map(|&chunk| role(chunk))
        .chain([text!("switch-lane-pass")])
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
            &text!("switch-tick", tick = tick_name(tick)),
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
