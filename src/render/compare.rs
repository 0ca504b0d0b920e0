//! The page of `compare`.

use itertools::Itertools;

use super::map::{Map, columns_csv};
use super::page::Draw;
use super::page::rules_line;
use super::rate::{add_effort, busiest_layer};
use super::table::{Table, row};
use super::{Page, Style, funnel};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::study::compare::{Comparison, Sides};
use crate::words::{Sentence, key, say};

fn headline(comparison: &Comparison) -> String {
    let difference = comparison.difference;
    let unit = comparison.measure.unit();
    let times = comparison
        .ratio
        .map(|ratio| format!(" ({ratio} times A)"))
        .unwrap_or_default();
    if !comparison.significant {
        format!("No significant difference: B − A is {difference} {unit}{times}")
    } else if difference.mean > 0.0 {
        format!("B beats A by {difference} {unit}{times}")
    } else {
        format!(
            "B gives {} {unit} less than A{times}",
            difference.times(-1.0)
        )
    }
}

fn how_to_see_it(hours_in_game: Option<Estimate>) -> Sentence {
    let Some(hours) = hours_in_game else {
        return say![
            "That is within three standard errors of zero; a finer ",
            key("precision"),
            " can show a smaller difference."
        ];
    };
    let (time, unit) = match hours.mean {
        mean if mean < 1.0 / 30.0 => (hours.times(3600.0), "seconds"),
        ..2.0 => (hours.times(60.0), "minutes"),
        _ => (hours, "hours"),
    };
    format!("In the game, once each has settled, count it for {time} {unit} to show it.").into()
}

fn by_mob(comparison: &Comparison) -> Table {
    let Sides { a, b } = &comparison.mobs;
    let rows = a
        .iter()
        .chain(b.iter())
        .map(|(mob, _)| mob)
        .unique()
        .map(|mob| {
            let in_a = a.get(mob).copied().unwrap_or_default();
            let in_b = b.get(mob).copied().unwrap_or_default();
            row![mob, in_a, in_b, in_b.minus(in_a)]
        });
    Table::new("By mob, per hour", &["mob", ">A", ">B", ">B − A"], rows)
}

impl Draw for Comparison {
    fn draw(&self, style: &Style) -> Result<Page> {
        let Sides { a, b } = &self.sides.0;
        let mut page = Page::new(style, headline(self), &self.warnings);
        let sides = [
            ("A", &style.name, a, &self.rules.a, &self.assumptions.a),
            (
                "B",
                &style.second_name,
                b,
                &self.rules.b,
                &self.assumptions.b,
            ),
        ];
        for (label, name, side, rules, assumptions) in sides {
            page.add_line(format!(
                "{label}, {name}: {} {}",
                side.outcome.measured,
                self.measure.unit()
            ));
            page.basis.push(format!("{label}: {}", rules_line(rules)));
            page.add_assumptions(&format!("Assumed for {label}"), assumptions);
            add_effort(&mut page, &side.outcome);
        }
        page.add_line(how_to_see_it(self.hours_in_game));
        page.add_table(by_mob(self));

        let map = Map {
            site: &b.site,
            columns: &self.by_column(),
            name: "difference",
            title: "Where B and A differ",
            subtitle: &format!("A: {} · B: {}", style.name, style.second_name),
            unit: "B − A, mobs per hour in the column",
            y: busiest_layer(&b.site, &b.outcome),
            marked: &[],
        };
        page.pictures = map.pictures();
        page.add_file("difference.csv", columns_csv(map.columns, "b_minus_a"));
        funnel::add(&mut page, &a.outcome.funnel, " in A");
        funnel::add(&mut page, &b.outcome.funnel, " in B");
        page.add_seed(self.options.seed);
        Ok(page)
    }
}
