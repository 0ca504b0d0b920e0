//! The pages of `phases` and `switch`, and their diagrams.

use itertools::Itertools;
use serde_json::json;

use super::Page;
use super::colours::{BLUE, GREEN, GRID, INK, MUTED, ORANGE, RED, SKY, WHITE, tint};
use super::picture::{Align, Picture};
use super::table::{Table, row};
use crate::spawn::Site;
use crate::study::leak::Leak;
use crate::tick::layout::Layout;
use crate::tick::phases::{self, Step, TimedEvent};
use crate::tick::switch::{self, Verdict};
use crate::tick::{Event, Happening};
use crate::words::{Lang, commas, count};

const BASIS: &str = "Minecraft 1.13.2 only. This follows from reading the game's rules; it was not observed in a running game";
/// A longer timeline is printed by its two ends.
const MOST_ROWS: usize = 40;
const MOST_LANES: usize = 7;
/// The phases in which a switch does anything.
const LANE_PHASES: [&str; 6] = ["BE", "EU", "TE", "AS", "S", "CU"];

/// Adds the tick's diagrams and the three classic timelines to the figures.
pub fn add_figures(page: &mut Page, lang: Lang) {
    page.pictures.extend([order(lang), strip(lang, &[])]);
    for hoppers in [0, 1, 3] {
        let layout = Layout::chain(hoppers, 1).expect("a short chain");
        let title = lang.pick(
            format!("A mob switch with {}", count(hoppers, "hopper")),
            format!("伪和平时序：{hoppers} 个漏斗"),
        );
        page.pictures.push(lanes(
            &format!("switch-{hoppers}"),
            &title,
            &layout,
            &switch::play(&layout, 1),
            lang,
        ));
    }
}

/// `only` holds the events of the one thing that was asked about.
pub fn phases_page(only: Option<Vec<TimedEvent>>, lang: Lang) -> Page {
    let (phases, events) = (phases::phases(), only.clone().unwrap_or_else(phases::events));
    let keys = json!({ "phases": phases, "events": events, "server_tick": phases::server_tick(), "game_tick": phases::game_tick() });
    let mut page = Page::new(
        format!("A game tick runs {}", phases.iter().map(|phase| phase.abbreviation).join(", ")),
        keys,
    );
    page.basis.push(BASIS.into());
    if let Some(events) = only {
        let sentence = |event: &TimedEvent| match phases
            .iter()
            .find_position(|phase| phase.abbreviation == event.phase)
        {
            Some((index, phase)) => {
                format!(
                    "{} {} in {} ({}), phase {} of {}",
                    event.things[0],
                    event.action,
                    event.phase,
                    phase.name,
                    index + 1,
                    phases.len()
                )
            }
            None => {
                format!("{} {}: instant, inside whichever phase sets it off", event.things[0], event.action)
            }
        };
        page.headline = events.iter().map(sentence).join("\n");
        page.pictures.push(strip(lang, &events.iter().map(|event| event.phase).collect_vec()));
        return page;
    }
    let step = |step: &Step| {
        row![step.step, lang.pick(step.name, step.chinese), step.phase.unwrap_or_default(), step.what]
    };
    page.add_table(Table::new(
        "A server tick",
        &[">step", "name", "phase", "what happens"],
        phases::server_tick().iter().map(step),
    ));
    let rows = phases::game_tick().into_iter().map(|own| step(&own)[..3].to_vec());
    page.add_table(Table::new(
        "A game tick: the same, cut where the game time goes up",
        &[">step", "name", "phase"],
        rows,
    ));
    let rows = phases.iter().map(|phase| {
        let names = std::iter::once(phase.abbreviation).chain(phase.also).join(", ");
        row![names, phase.name, phase.chinese, phase.step]
    });
    page.add_table(Table::new("The phases", &["phase", "name", "Chinese", ">step"], rows));
    let rows = events
        .iter()
        .map(|event| row![event.phase, event.action, lang.pick(&event.things, &event.chinese).join(", ")]);
    page.add_table(Table::new("Events", &["phase", "what happens", "to what"], rows));
    page.pictures.extend([order(lang), strip(lang, &[])]);
    page
}

fn order(lang: Lang) -> Picture {
    let title = lang.pick("A server tick and a game tick", "服务端循环与游戏刻");
    let note = lang.pick(
        "the same 24 steps; a game tick begins where the game time goes up",
        "同样的 24 个步骤；游戏刻从设置世界时间开始",
    );
    let mut picture =
        Picture::new("tick-order", title, &format!("Minecraft 1.13.2 · {note}"), (760.0, 700.0));
    let (height, top) = (24.0, 104.0);
    let columns = [
        (30.0, lang.pick("Server tick", "服务端循环"), phases::server_tick()),
        (450.0, lang.pick("Game tick", "游戏刻 (gt)"), phases::game_tick()),
    ];
    let cut = columns[1].2[0].step;
    for (left, title, steps) in &columns {
        picture.text((*left, top - 16.0), title, 14.0, INK, Align::Left);
        for (y, step) in (0..).map(|line| top + height * f64::from(line)).zip(steps) {
            let colour = tint(
                if step.step < cut { ORANGE } else { SKY },
                if step.phase.is_some() { 0.7 } else { 0.2 },
            );
            picture.rectangle((*left, y), (left + 280.0, y + height - 2.0), colour);
            picture.text((left + 26.0, y + 11.0), &step.step.to_string(), 12.0, MUTED, Align::Right);
            picture.text((left + 38.0, y + 11.0), lang.pick(step.name, step.chinese), 13.0, INK, Align::Left);
            picture.text((left + 270.0, y + 11.0), step.phase.unwrap_or_default(), 13.0, INK, Align::Right);
        }
    }
    let (before, all, y) = (cut as f64 - 1.0, columns[0].2.len() as f64, |line: f64| top + height * line);
    picture.arrow((316.0, y(before + 0.5)), (444.0, y(0.5)), BLUE);
    picture.arrow((316.0, y(0.5)), (444.0, y(all - before + 0.5)), ORANGE);
    picture
}

/// The phases in a row, with some picked out.
fn strip(lang: Lang, picked: &[&str]) -> Picture {
    let note = lang.pick("spawning and unloading come at the end", "刷怪与区块卸载在游戏刻的最后");
    let title = lang.pick("The phases of a game tick", "游戏刻的各个阶段");
    let mut picture =
        Picture::new("tick-phases", title, &format!("Minecraft 1.13.2 · {note}"), (1010.0, 200.0));
    for (left, phase) in (0..).map(|index| 20.0 + 88.0 * f64::from(index)).zip(phases::phases()) {
        let (fill, ink) =
            if picked.contains(&phase.abbreviation) { (BLUE, WHITE) } else { (tint(SKY, 0.4), INK) };
        let corners = [(0.0, 80.0), (76.0, 80.0), (88.0, 104.0), (76.0, 128.0), (0.0, 128.0), (12.0, 104.0)];
        picture.polygon(corners.map(|(x, y)| (left + x, y)).into(), fill);
        picture.text((left + 46.0, 104.0), phase.abbreviation, 17.0, ink, Align::Centre);
        let name = lang.pick(phase.name, phase.chinese);
        let lines = name
            .match_indices(' ')
            .nth(name.matches(' ').count() / 2)
            .map_or((name, ""), |(at, _)| name.split_at(at));
        for (y, line) in [(146.0, lines.0), (162.0, lines.1)] {
            picture.text((left + 42.0, y), line.trim(), 12.0, INK, Align::Centre);
        }
    }
    picture
}

fn tick_name(tick: u64) -> String {
    if tick == 0 { "N".into() } else { format!("N+{tick}") }
}

fn in_words(layout: &Layout, event: &Event) -> String {
    let name = |chunk: &usize| &layout.chunks[*chunk].name;
    let names = |chunks: &[usize]| {
        if (1..=4).contains(&chunks.len()) {
            chunks.iter().map(name).join(", ")
        } else {
            count(chunks.len(), "chunk")
        }
    };
    match &event.happening {
        Happening::Queued(chunks) => format!("the autosave queues {}", names(chunks)),
        Happening::Unloaded(chunks) => format!("the queue is worked off: {} unloaded", names(chunks)),
        Happening::EventLoads(chunk) => format!("a waiting block event loads {}", name(chunk)),
        Happening::HopperLoads { from, chunk, waits } => {
            format!(
                "a hopper in {} loads {}{}",
                name(from),
                name(chunk),
                if *waits { ", whose own must wait a tick" } else { "" }
            )
        }
        Happening::MobsLeave(mobs) => format!("{} out of the count", count(mobs, "mob")),
        Happening::Pass { count, blocked: true } => format!("blocked, with a count of {count}"),
        Happening::Pass { count, blocked: false } => format!("MOBS SPAWN, with a count of {count}"),
    }
}

pub fn switch_page(layout: &Layout, verdict: &Verdict, leak: Option<(&Site, &Leak)>, lang: Lang) -> Page {
    let Verdict { missed_passes, needed, stored, timeline, .. } = verdict;
    let lost = verdict.lost.iter().map(|&chunk| &layout.chunks[chunk]).collect_vec();
    let store_is_lost = lost.iter().any(|chunk| chunk.mobs > 0);
    let headline = match *missed_passes {
        0 => "Perfect: no spawn pass is missed".into(),
        all if all == layout.autosave as usize && store_is_lost => format!(
            "The store never comes back: all {} spawn passes of each autosave are missed",
            commas(all)
        ),
        missed => format!(
            "It leaks: {} missed per autosave, of {}",
            count(missed, "spawn pass"),
            commas(layout.autosave)
        ),
    };
    let events = timeline
        .iter()
        .map(|event| json!({ "tick": event.tick, "phase": event.phase, "event": in_words(layout, event) }));
    let keys = json!({
        "missed_passes": missed_passes, "perfect": *missed_passes == 0, "autosave": layout.autosave, "mobs_needed": needed, "mobs_stored": stored,
        "never_back": lost.iter().map(|chunk| &chunk.name).collect_vec(), "timeline": events.collect_vec(),
    });
    let mut page = Page::new(headline, keys);
    page.basis.push(BASIS.into());
    let verdict_on_size = if stored < needed {
        format!(": the store is {} too small", count(needed - stored, "mob"))
    } else {
        String::new()
    };
    page.lines.push(format!(
        "These players need {} stored, and there are {}{verdict_on_size}.",
        count(needed, "mob"),
        commas(stored)
    ));
    if !layout.clocks.is_empty() {
        page.lines
            .push("The clocks are taken to be in step, and at their worst timing to the autosave.".into());
    }
    page.warnings.extend(
        verdict
            .cut_short
            .then(|| "the clocks have more timings than were played, so a worse one may exist".to_owned()),
    );
    for chunk in lost.iter().take(5) {
        let why = if chunk.mobs > 0 {
            "nothing reaches it before the next autosave"
        } else {
            "it has no block event waiting when it is unloaded"
        };
        page.lines.push(format!("{} never comes back: {why}.", chunk.name));
    }
    if let Some((site, Leak { per_hour, clean_hour, doubt })) = leak {
        page.add_site(site);
        page.warnings.extend(doubt.map(|doubt| doubt.to_string()));
        page.add_json(json!({ "leaked_per_hour": per_hour, "clean_hour_chance": clean_hour }));
        page.lines.push(format!(
            "{per_hour} mobs leak per hour, and an hour stays clean with a chance of {}%.",
            clean_hour.times(100.0)
        ));
    }
    let mut rows = timeline
        .iter()
        .map(|event| row![tick_name(event.tick), event.phase, in_words(layout, event)])
        .collect_vec();
    if rows.len() > MOST_ROWS {
        rows.splice(MOST_ROWS / 2..rows.len() - 4, [row!["…", "", "(--json has every event)"]]);
    }
    page.add_table(Table::new("From the autosave in tick N", &["tick", "phase", ""], rows));
    page.pictures.push(lanes(
        "switch",
        lang.pick("The mob switch after an autosave", "伪和平时序"),
        layout,
        verdict,
        lang,
    ));
    page
}

/// The first and last few of a list.
fn ends<T: Clone>(all: Vec<T>, first: usize, last: usize) -> Vec<T> {
    if all.len() <= first + last { all } else { [&all[..first], &all[all.len() - last..]].concat() }
}

/// A lane for each chunk and one for the spawn pass, across the ticks in which something happens.
fn lanes(name: &str, title: &str, layout: &Layout, verdict: &Verdict, lang: Lang) -> Picture {
    let chunks = ends((0..layout.chunks.len()).collect(), MOST_LANES - 2, 2);
    let ticks =
        ends(verdict.timeline.iter().map(|event| event.tick).chain([1]).sorted().dedup().collect(), 3, 2);
    let (left, top, wide, tall) = (130.0, 140.0, 34.0, 34.0);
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
        ((left + tick_width * ticks.len() as f64 + 14.0).max(700.0), bottom + 20.0),
    );
    let (loaded, queued) = (tint(SKY, 0.6), tint(ORANGE, 0.6));
    let keys = lang.pick(
        ["loaded", "loaded here", "queued", "unloaded", "blocked", "mobs spawn"],
        ["已加载", "在此加载", "等待卸载", "已卸载", "达到刷怪上限", "刷怪"],
    );
    picture
        .legend((20.0, 76.0), &keys.into_iter().zip([loaded, BLUE, queued, GRID, GREEN, RED]).collect_vec());

    let lane_top = |lane: usize| top + tall * lane as f64;
    let role = |chunk: usize| match &layout.chunks[chunk] {
        own if own.mobs > 0 => format!("{} · {}", own.name, lang.pick("store", "存怪区块")),
        own if own.loader => format!("{} · {}", own.name, lang.pick("loader", "区块加载器")),
        own => own.name.clone(),
    };
    for (lane, label) in
        chunks.iter().map(|&chunk| role(chunk)).chain([lang.pick("spawn pass", "刷怪").into()]).enumerate()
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
    let mut colours =
        layout.chunks.iter().map(|chunk| if chunk.kept_loaded { loaded } else { GRID }).collect_vec();
    if let Some(Happening::Queued(chunks)) = verdict.timeline.first().map(|event| &event.happening) {
        chunks.iter().for_each(|&chunk| colours[chunk] = loaded);
    }
    let (mut events, mut blocked) = (verdict.timeline.iter().peekable(), true);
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
        for (x, phase) in (0..).map(|index| start + wide * f64::from(index)).zip(LANE_PHASES) {
            picture.text((x + wide / 2.0, top - 12.0), phase, 11.0, MUTED, Align::Centre);
            let mut fresh = Vec::new();
            while let Some(event) =
                events.next_if(|event| (event.tick, place(event.phase)) <= (tick, place(phase)))
            {
                match &event.happening {
                    Happening::Queued(chunks) => chunks.iter().for_each(|&chunk| colours[chunk] = queued),
                    Happening::Unloaded(chunks) => chunks.iter().for_each(|&chunk| colours[chunk] = GRID),
                    Happening::EventLoads(chunk) | Happening::HopperLoads { chunk, .. } => {
                        colours[*chunk] = loaded;
                        fresh.extend((event.tick == tick).then_some(*chunk));
                    }
                    Happening::Pass { blocked: now, .. } => blocked = *now,
                    Happening::MobsLeave(_) => {}
                }
            }
            for (lane, chunk) in chunks.iter().enumerate() {
                let colour = if fresh.contains(chunk) { BLUE } else { colours[*chunk] };
                picture.rectangle(
                    (x, lane_top(lane) + 3.0),
                    (x + wide - 1.0, lane_top(lane) + tall - 3.0),
                    colour,
                );
            }
            if phase == "S" {
                let centre = (x + wide / 2.0, bottom - tall / 2.0);
                picture.dot(centre, 12.0, if blocked { GREEN } else { RED });
                picture.text(centre, if blocked { "–" } else { "!" }, 16.0, WHITE, Align::Centre);
            }
        }
    }
    picture
}
