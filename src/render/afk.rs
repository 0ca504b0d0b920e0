//! The page of `afk`.

use itertools::Itertools;

use super::axis::Axis;
use super::colours::{Scale, WHITE};
use super::page::Draw;
use super::picture::Picture;
use super::plot::Plot;
use super::rate::{add_cap_hint, add_effort, add_mobs};
use super::table::{Table, csv, row};
use super::{Page, Style, funnel, map};
use crate::error::Result;
use crate::study::afk::search::Afk;
use crate::study::afk::spots::SpotGrid;
use crate::words::{question, say};

fn place(player: [f64; 3]) -> String {
    player.map(|n| (n * 100.0).round() / 100.0).iter().join(" ")
}

impl Draw for Afk {
    fn draw(&self, style: &Style) -> Result<Page> {
        let outcome = &self.outcome.0;
        let start = self.tried[0];
        let has_moved = self.player != start.player;
        let headline = format!(
            "Stand at {} for {} {}",
            place(self.player),
            self.measure.per_hour,
            self.measure.unit()
        );
        let mut page = Page::new(style, headline, &self.warnings);
        page.add_basis(&self.basis);
        if outcome.spawns == 0 {
            page.add_line(say![
                "Nothing spawns wherever the player stands: ",
                question("simulate"),
                " says why."
            ]);
        } else if has_moved {
            page.add_line(format!(
                "Where the player stands now, at {}, it is {} {}.",
                place(start.player),
                start.per_hour,
                self.measure.unit()
            ));
        } else {
            page.add_line("That is where the player stands now: no other place is clearly better.");
        }
        page.add_line(
            "The rate is from a fresh run at that place, with no block added to stand on.",
        );
        if has_moved && !self.measure.per_hour.minus(start.per_hour).exceeds(2.0) {
            page.add_line("That run shows no clear gain, so staying is as good.");
        }
        add_cap_hint(&mut page, outcome.capped.mean);
        add_effort(&mut page, outcome);
        let rows = self
            .tried
            .iter()
            .map(|tried| row![place(tried.player), tried.per_hour]);
        page.add_table(Table::new(
            "Places simulated in the search",
            &["X Y Z", &format!(">{}", self.measure.unit())],
            rows,
        ));
        add_mobs(&mut page, outcome, "");
        page.add_file("afk.csv", predictions_csv(&self.grid.0));
        page.pictures.push(picture(self, &style.name));
        funnel::add(&mut page, &outcome.funnel, "");
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn predictions_csv(search: &SpotGrid) -> Vec<u8> {
    let corner = search.bounds.min;
    let [step_x, _, step_z] = search.step;
    let places = search.from_above.indexed_iter();
    let rows = places.map(|((z, x), rate)| {
        row![
            corner.x + x as i32 * step_x,
            corner.z + z as i32 * step_z,
            rate
        ]
    });
    csv(&["x", "z", "predicted_per_hour"], rows)
}

fn picture(afk: &Afk, name: &str) -> Picture {
    let search = &afk.grid.0;
    let min = <[i32; 3]>::from(search.bounds.min);
    let step = search.step;
    let subtitle = format!(
        "{name} · predicted from one run's spawns per floor · the red dot is the place chosen, \
         white ones were also tried"
    );
    let mut picture = Picture::new(
        "afk",
        "Rate by where the player stands",
        &subtitle,
        (1020.0, 520.0),
    );
    let scale = Scale::fitting(search.from_above.iter().copied());
    let axis = |label, axis: usize, cells: usize| {
        Axis::linear(
            label,
            f64::from(min[axis]) - f64::from(step[axis]) / 2.0,
            f64::from(min[axis]) + (cells as f64 - 0.5) * f64::from(step[axis]),
        )
    };
    let views = [
        (
            &search.from_above,
            2,
            76.0,
            "From above, at the best Y of each place",
        ),
        (
            &search.from_side,
            1,
            520.0,
            "From the south, at the best Z of each place",
        ),
    ];
    for (rates, up, left, title) in views {
        let (rows, columns) = rates.dim();
        let y = if up == 2 {
            axis("Z (blocks)", up, rows).reversed()
        } else {
            axis("Y (blocks)", up, rows)
        };
        let mut plot = Plot::new(
            &mut picture,
            [left, 92.0, left + 370.0, 462.0],
            axis("X (blocks)", 0, columns),
            y,
        );
        plot.title(title);
        plot.grid((columns, rows), |column, row| {
            Some(scale.colour(rates[[if up == 2 { rows - 1 - row } else { row }, column]]))
        });
        afk.tried
            .iter()
            .for_each(|tried| plot.dot((tried.player[0], tried.player[up]), 2.5, WHITE));
        map::player(&mut plot, (afk.player[0], afk.player[up]));
        if up == 1 {
            plot.colour_bar(scale, "mobs per hour", None);
        }
    }
    picture
}
