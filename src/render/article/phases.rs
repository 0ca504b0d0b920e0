//! The page of `phases`, and its diagrams.

use itertools::Itertools;

use crate::error::Result;
use crate::render::drawing::colours::{BLUE, INK, MUTED, ORANGE, SKY, WHITE, tint};
use crate::render::drawing::picture::{Align, Picture};
use crate::render::page::Draw;
use crate::render::table::{Table, of_numbers, row};
use crate::render::{Lang, Page, Style, text};
use crate::study::article::phases::{self, Phase, Phases, Step, TimedEvent};
use crate::words::{Sentence, listed, msg, verbatim};

pub fn diagrams() -> [Picture; 2] {
    [order(), strip(&[])]
}

fn when(event: &TimedEvent, phases: &[Phase]) -> Sentence {
    let thing = &event.names[0];
    let action = &event.action;
    match phases
        .iter()
        .find_position(|phase| phase.abbreviation == event.phase)
    {
        Some((index, phase)) => msg!(
            "phases-when",
            thing,
            action,
            phase = phase.abbreviation,
            name = phase.name,
            number = index + 1,
            all = phases.len()
        ),
        None => msg!("phases-when-instant", thing, action),
    }
}

fn headline(tick: &Phases) -> Sentence {
    if tick.thing.is_some() {
        let mut lines = tick.events.iter().map(|event| when(event, &tick.phases));
        return verbatim(lines.join("\n"));
    }
    let phases = tick.phases.iter().map(|phase| verbatim(phase.abbreviation));
    msg!("phases-headline", phases = listed(phases))
}

impl Draw for Phases {
    fn draw(&self, style: &Style) -> Result<Page> {
        let mut page = Page::new(style, headline(self), &self.warnings);
        page.basis.push(text!("phases-basis"));
        if self.thing.is_some() {
            let picked = self.events.iter().map(|event| event.phase).collect_vec();
            page.pictures.push(strip(&picked));
        } else {
            add_steps(&mut page, self);
            page.add_table(phase_table(&self.phases, style.lang));
            page.add_table(event_table(&self.events));
            page.pictures.extend(diagrams());
        }
        Ok(page)
    }
}

fn add_steps(page: &mut Page, tick: &Phases) {
    let columns = row![
        of_numbers(msg!("phases-column-step")),
        msg!("phases-column-name"),
        msg!("phases-column-phase"),
        msg!("phases-column-what")
    ];
    let cells = |step: &Step| {
        row![
            step.step,
            step.name,
            step.phase.unwrap_or_default(),
            step.what
        ]
    };
    let rows = tick.server_tick.iter().map(cells);
    page.add_table(Table::new(msg!("phases-server-table"), &columns, rows));
    let rows = tick.game_tick.iter().map(|step| cells(step)[..3].to_vec());
    page.add_table(Table::new(msg!("phases-game-table"), &columns[..3], rows));
}

fn phase_table(phases: &[Phase], lang: Lang) -> Table {
    // In Chinese, the third column would repeat the second.
    let shown = |mut cells: Vec<String>| {
        if lang == Lang::Zh {
            cells.remove(2);
        }
        cells
    };
    let columns = row![
        msg!("phases-column-phase"),
        msg!("phases-column-name"),
        msg!("phases-column-chinese"),
        of_numbers(msg!("phases-column-step"))
    ];
    let rows = phases.iter().map(|phase| {
        let abbreviations = std::iter::once(phase.abbreviation).chain(phase.also);
        row![
            listed(abbreviations.map(verbatim)),
            phase.name,
            phase.chinese,
            phase.step
        ]
    });
    Table::new(msg!("phases-phase-table"), &shown(columns), rows.map(shown))
}

fn event_table(events: &[TimedEvent]) -> Table {
    let columns = [
        msg!("phases-column-phase"),
        msg!("phases-column-what"),
        msg!("phases-column-things"),
    ];
    let rows = events.iter().map(|event| {
        let phase = match event.phase {
            "instant" => msg!("phases-instant"),
            abbreviation => verbatim(abbreviation),
        };
        // Two English names can have one Chinese name.
        let names = event.names.iter().map(Sentence::to_string).dedup();
        row![phase, event.action, listed(names.map(verbatim))]
    });
    Table::new(msg!("phases-event-table"), &columns, rows)
}

fn order() -> Picture {
    let title = &text!("phases-order-title");
    let note = msg!("phases-order-note");
    let mut picture = Picture::new(
        "tick-order",
        title,
        &format!("Minecraft 1.13.2 · {note}"),
        (760.0, 700.0),
    );
    let height = 24.0;
    let top = 104.0;
    let columns = [
        (30.0, text!("phases-server-tick"), phases::server_tick()),
        (450.0, text!("phases-game-tick"), phases::game_tick()),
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
                &step.name.to_string(),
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
fn strip(picked: &[&str]) -> Picture {
    let title = &text!("phases-strip-title");
    let note = msg!("phases-strip-note");
    let mut picture = Picture::new(
        "tick-phases",
        title,
        &format!("Minecraft 1.13.2 · {note}"),
        (1010.0, 200.0),
    );
    for (left, phase) in (0..)
        .map(|index| 20.0 + 88.0 * f64::from(index))
        .zip(phases::named_phases())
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
        let name = phase.name.to_string();
        let lines = name
            .match_indices(' ')
            .nth(name.matches(' ').count() / 2)
            .map_or((name.as_str(), ""), |(at, _)| name.split_at(at));
        for (y, line) in [(146.0, lines.0), (162.0, lines.1)] {
            picture.text((left + 42.0, y), line.trim(), 12.0, INK, Align::Centre);
        }
    }
    picture
}
