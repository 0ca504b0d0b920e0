//! The page of `phases`, and its diagrams.

use itertools::Itertools;

use super::colours::{BLUE, INK, MUTED, ORANGE, SKY, WHITE, tint};
use super::page::Draw;
use super::picture::{Align, Picture};
use super::table::{Table, row};
use super::{Lang, Page, Style};
use crate::error::Result;
use crate::study::article::mob_switch::phases;
use crate::study::article::mob_switch::phases::{Phase, Step, TimedEvent};
use crate::study::article::phases::Phases;

pub const BASIS: &str = "Minecraft 1.13.2 only. This follows from reading the game's rules; it \
                         was not observed in a running game";

pub fn diagrams(lang: Lang) -> [Picture; 2] {
    [order(lang), strip(lang, &[])]
}

fn when(event: &TimedEvent, phases: &[Phase]) -> String {
    let what = format!("{} {}", event.things[0], event.action);
    match phases
        .iter()
        .find_position(|phase| phase.abbreviation == event.phase)
    {
        Some((index, phase)) => {
            format!(
                "{what} in {} ({}), phase {} of {}",
                event.phase,
                phase.name,
                index + 1,
                phases.len()
            )
        }
        None => format!("{what}: instant, inside whichever phase sets it off"),
    }
}

impl Draw for Phases {
    fn draw(&self, style: &Style) -> Result<Page> {
        let headline = match self.thing {
            Some(_) => self
                .events
                .iter()
                .map(|event| when(event, &self.phases))
                .join("\n"),
            None => {
                format!(
                    "A game tick runs {}",
                    self.phases
                        .iter()
                        .map(|phase| phase.abbreviation)
                        .join(", ")
                )
            }
        };
        let mut page = Page::new(style, headline, &self.warnings);
        page.basis.push(BASIS.into());
        if self.thing.is_some() {
            let picked = self.events.iter().map(|event| event.phase).collect_vec();
            page.pictures.push(strip(style.lang, &picked));
        } else {
            add_tables(&mut page, self, style.lang);
            page.pictures.extend(diagrams(style.lang));
        }
        Ok(page)
    }
}

fn add_tables(page: &mut Page, tick: &Phases, lang: Lang) {
    let step = |step: &Step| {
        row![
            step.step,
            lang.pick(step.name, step.chinese),
            step.phase.unwrap_or_default(),
            step.what
        ]
    };
    page.add_table(Table::new(
        "A server tick",
        &[">step", "name", "phase", "what happens"],
        tick.server_tick.iter().map(step),
    ));
    let rows = tick.game_tick.iter().map(|own| step(own)[..3].to_vec());
    page.add_table(Table::new(
        "A game tick: the same, cut where the game time goes up",
        &[">step", "name", "phase"],
        rows,
    ));
    let rows = tick.phases.iter().map(|phase| {
        let names = std::iter::once(phase.abbreviation)
            .chain(phase.also)
            .join(", ");
        row![names, phase.name, phase.chinese, phase.step]
    });
    page.add_table(Table::new(
        "The phases",
        &["phase", "name", "Chinese", ">step"],
        rows,
    ));
    let rows = tick.events.iter().map(|event| {
        row![
            event.phase,
            event.action,
            lang.pick(&event.things, &event.chinese).join(", ")
        ]
    });
    page.add_table(Table::new(
        "Events",
        &["phase", "what happens", "to what"],
        rows,
    ));
}

fn order(lang: Lang) -> Picture {
    let title = lang.pick("A server tick and a game tick", "服务端循环与游戏刻");
    let note = lang.pick(
        "the same 24 steps; a game tick begins where the game time goes up",
        "同样的 24 个步骤；游戏刻从设置世界时间开始",
    );
    let mut picture = Picture::new(
        "tick-order",
        title,
        &format!("Minecraft 1.13.2 · {note}"),
        (760.0, 700.0),
    );
    let height = 24.0;
    let top = 104.0;
    let columns = [
        (
            30.0,
            lang.pick("Server tick", "服务端循环"),
            phases::server_tick(),
        ),
        (
            450.0,
            lang.pick("Game tick", "游戏刻 (gt)"),
            phases::game_tick(),
        ),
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
            picture.text(
                (left + 26.0, y + 11.0),
                &step.step.to_string(),
                12.0,
                MUTED,
                Align::Right,
            );
            picture.text(
                (left + 38.0, y + 11.0),
                lang.pick(step.name, step.chinese),
                13.0,
                INK,
                Align::Left,
            );
            picture.text(
                (left + 270.0, y + 11.0),
                step.phase.unwrap_or_default(),
                13.0,
                INK,
                Align::Right,
            );
        }
    }
    let before = cut as f64 - 1.0;
    let all = columns[0].2.len() as f64;
    let y = |line: f64| top + height * line;
    picture.arrow((316.0, y(before + 0.5)), (444.0, y(0.5)), BLUE);
    picture.arrow((316.0, y(0.5)), (444.0, y(all - before + 0.5)), ORANGE);
    picture
}

/// The phases in a row, with some picked out.
fn strip(lang: Lang, picked: &[&str]) -> Picture {
    let note = lang.pick(
        "spawning and unloading come at the end",
        "刷怪与区块卸载在游戏刻的最后",
    );
    let title = lang.pick("The phases of a game tick", "游戏刻的各个阶段");
    let mut picture = Picture::new(
        "tick-phases",
        title,
        &format!("Minecraft 1.13.2 · {note}"),
        (1010.0, 200.0),
    );
    for (left, phase) in (0..)
        .map(|index| 20.0 + 88.0 * f64::from(index))
        .zip(phases::phases())
    {
        let (fill, ink) = if picked.contains(&phase.abbreviation) {
            (BLUE, WHITE)
        } else {
            (tint(SKY, 0.4), INK)
        };
        let corners = [
            (0.0, 80.0),
            (76.0, 80.0),
            (88.0, 104.0),
            (76.0, 128.0),
            (0.0, 128.0),
            (12.0, 104.0),
        ];
        picture.polygon(corners.map(|(x, y)| (left + x, y)).into(), fill);
        picture.text(
            (left + 46.0, 104.0),
            phase.abbreviation,
            17.0,
            ink,
            Align::Centre,
        );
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
