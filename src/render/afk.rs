//! The page of `afk`.

use itertools::Itertools;

use super::drawing::axis::Axis;
use super::drawing::colours::{Scale, WHITE};
use super::drawing::map;
use super::drawing::picture::Picture;
use super::drawing::plot::Plot;
use super::page::Draw;
use super::rate::funnel;
use super::rate::page::{add_cap_hint, add_effort, add_mobs};
use super::table::{Table, csv, of_numbers, row};
use super::{Page, Style, text};
use crate::error::Result;
use crate::study::afk::search::Afk;
use crate::study::afk::spots::SpotGrid;
use crate::words::{msg, question};

fn coordinates(player: [f64; 3]) -> String {
    player.map(|n| (n * 100.0).round() / 100.0).iter().join(" ")
}

impl Draw for Afk {
    fn draw(&self, style: &Style) -> Result<Page> {
        let outcome = &self.outcome.0;
        let start = self.tried[0];
        let has_moved = self.player != start.player;
        let unit = self.measure.unit();
        let headline = msg!(
            "afk-headline",
            spot = coordinates(self.player),
            rate = self.measure.per_hour,
            unit
        );
        let mut page = Page::new(style, headline, &self.warnings);
        page.add_basis(&self.basis);
        page.add_line(if outcome.spawns == 0 {
            msg!("afk-nothing-spawns", simulate = question("simulate"))
        } else if has_moved {
            msg!(
                "afk-now",
                spot = coordinates(start.player),
                rate = start.per_hour,
                unit
            )
        } else {
            msg!("afk-already-best")
        });
        page.add_line(msg!("afk-fresh-run"));
        if has_moved && !self.measure.per_hour.minus(start.per_hour).exceeds(2.0) {
            page.add_line(msg!("afk-no-clear-gain"));
        }
        add_cap_hint(&mut page, outcome.capped.mean);
        add_effort(&mut page, outcome);
        let rows = self
            .tried
            .iter()
            .map(|tried| row![coordinates(tried.player), tried.per_hour]);
        page.add_table(Table::new(
            msg!("afk-table-tried"),
            &["X Y Z".into(), of_numbers(&unit)],
            rows,
        ));
        add_mobs(&mut page, outcome);
        page.add_file("afk.csv", predictions_csv(&self.grid.0));
        page.pictures.push(picture(self, &style.name));
        funnel::add(&mut page, &outcome.funnel, "");
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn predictions_csv(grid: &SpotGrid) -> Vec<u8> {
    let corner = grid.bounds.min;
    let [step_x, _, step_z] = grid.step;
    let spots = grid.from_above.indexed_iter();
    let rows = spots.map(|((z, x), rate)| {
        row![
            corner.x + x as i32 * step_x,
            corner.z + z as i32 * step_z,
            rate
        ]
    });
    csv(&["x", "z", "predicted_per_hour"], rows)
}

fn picture(afk: &Afk, name: &str) -> Picture {
    let grid = &afk.grid.0;
    let min = <[i32; 3]>::from(grid.bounds.min);
    let step = grid.step;
    let mut picture = Picture::new(
        "afk",
        &text!("afk-picture"),
        &text!("afk-picture-subtitle", name),
        (1020.0, 520.0),
    );
    let scale = Scale::fitting(grid.from_above.iter().copied());
    let axis = |axis: usize, cells: usize| {
        Axis::linear(
            msg!("map-axis", axis = ["X", "Y", "Z"][axis]),
            f64::from(min[axis]) - f64::from(step[axis]) / 2.0,
            f64::from(min[axis]) + (cells as f64 - 0.5) * f64::from(step[axis]),
        )
    };
    let views = [
        (&grid.from_above, 2, 76.0, text!("afk-from-above")),
        (&grid.from_side, 1, 520.0, text!("afk-from-south")),
    ];
    for (rates, up, left, title) in views {
        let (rows, columns) = rates.dim();
        let y = if up == 2 {
            axis(up, rows).reversed()
        } else {
            axis(up, rows)
        };
        let mut plot = Plot::new(
            &mut picture,
            [left, 92.0, left + 370.0, 462.0],
            axis(0, columns),
            y,
        );
        plot.title(&title);
        plot.grid((columns, rows), |column, row| {
            Some(scale.colour(rates[[if up == 2 { rows - 1 - row } else { row }, column]]))
        });
        afk.tried
            .iter()
            .for_each(|tried| plot.dot((tried.player[0], tried.player[up]), 2.5, WHITE));
        map::player(&mut plot, (afk.player[0], afk.player[up]));
        if up == 1 {
            plot.colour_bar(scale, &text!("column-mobs-per-hour"), None);
        }
    }
    picture
}
