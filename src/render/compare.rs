//! The page of `compare`.

use itertools::Itertools;

use super::drawing::map::{Map, columns_csv};
use super::page::{Draw, rules_line};
use super::rate::funnel;
use super::rate::page::{add_effort, busiest_layer};
use super::table::{Table, of_numbers, row};
use super::{Page, Style, text};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::study::compare::{Comparison, Sides};
use crate::words::{Sentence, key, message_for, message_if_any, msg, name_as_typed, verbatim};

fn headline(comparison: &Comparison) -> Sentence {
    let difference = comparison.difference;
    let unit = comparison.measure.unit();
    let verdict = if !comparison.significant {
        msg!("compare-no-difference", difference, unit)
    } else if difference.mean > 0.0 {
        msg!("compare-b-is-better", difference, unit)
    } else {
        msg!(
            "compare-b-is-worse",
            difference = difference.times(-1.0),
            unit
        )
    };
    match comparison.ratio {
        Some(ratio) => msg!("compare-with-ratio", verdict, ratio),
        None => verdict,
    }
}

fn how_to_see_it(hours_in_game: Option<Estimate>) -> Sentence {
    let Some(hours) = hours_in_game else {
        return msg!("compare-within-error", precision = key("precision"));
    };
    match hours.mean {
        mean if mean < 1.0 / 30.0 => msg!("compare-count-seconds", time = hours.times(3600.0)),
        ..2.0 => msg!("compare-count-minutes", time = hours.times(60.0)),
        _ => msg!("compare-count-hours", time = hours),
    }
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
            row![name_as_typed(mob), in_a, in_b, in_b.minus(in_a)]
        });
    let columns = [
        text!("column-mob"),
        of_numbers("A"),
        of_numbers("B"),
        of_numbers("B − A"),
    ];
    Table::new(msg!("compare-table-mobs"), &columns, rows)
}

fn differences(comparison: &Comparison) -> Table {
    let shown = |value: &serde_json::Value| match value.as_str() {
        _ if value.is_null() => message_for("value", "none"),
        Some(word) => message_if_any("value", word).unwrap_or_else(|| name_as_typed(word)),
        None => verbatim(value.to_string()),
    };
    let rows = comparison.differences.iter().map(|own| {
        let what = match own.key {
            "height" => msg!("compare-height"),
            other => key(other),
        };
        row![what, shown(&own.a), shown(&own.b)]
    });
    let columns = [text!("compare-column-what"), "A".into(), "B".into()];
    Table::new(msg!("compare-table-differences"), &columns, rows)
}

impl Draw for Comparison {
    fn draw(&self, style: &Style) -> Result<Page> {
        let Sides { a, b } = &self.sides.0;
        let mut page = Page::new(style, headline(self), &self.warnings);
        page.add_table(differences(self));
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
            let rate = side.outcome.measured;
            page.add_line(msg!(
                "compare-side",
                side = label,
                name,
                rate,
                unit = self.measure.unit()
            ));
            page.basis.push(text!(
                "compare-side-rules",
                side = label,
                rules = rules_line(rules)
            ));
            page.add_assumptions(text!("compare-table-assumed", side = label), assumptions);
            add_effort(&mut page, &side.outcome);
        }
        page.add_line(how_to_see_it(self.hours_in_game));
        page.add_table(by_mob(self));

        let map = Map {
            site: &b.site,
            columns: &self.by_column(),
            name: "difference",
            title: &text!("compare-map"),
            subtitle: &text!(
                "compare-map-subtitle",
                a = style.name,
                b = style.second_name
            ),
            unit: &text!("compare-map-unit"),
            y: busiest_layer(&b.site, &b.outcome),
            marked: &[],
        };
        page.pictures = map.pictures();
        page.add_file("difference.csv", columns_csv(map.columns, "b_minus_a"));
        funnel::add(&mut page, &a.outcome.funnel, "A");
        funnel::add(&mut page, &b.outcome.funnel, "B");
        page.add_seed(self.options.seed);
        Ok(page)
    }
}
