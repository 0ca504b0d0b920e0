//! The page of `compare`.

use itertools::Itertools;
use serde_json::json;

use super::map::{Map, columns_csv};
use super::page::{rules_json, rules_line};
use super::rate::{add_effort, busiest_layer, by_name};
use super::table::{Table, row};
use super::{Page, funnel};
use crate::montecarlo::Estimate;
use crate::spawn::Site;
use crate::study::compare::Comparison;

pub fn page(sites: [&Site; 2], comparison: &Comparison, names: [&str; 2]) -> Page {
    let Comparison { outcomes: [a, b], difference, ratio, significant, hours_in_game, columns } = comparison;
    let times = ratio.map(|ratio| format!(" ({ratio} times A)")).unwrap_or_default();
    let headline = match (significant, difference.mean > 0.0) {
        (true, true) => format!("B beats A by {difference} mobs per hour{times}"),
        (true, false) => format!("B gives {} mobs per hour less than A{times}", difference.times(-1.0)),
        (false, _) => format!("No significant difference: B − A is {difference} mobs per hour{times}"),
    };
    let keys = json!({
        "a": a.in_farm, "b": b.in_farm, "difference": difference, "ratio": ratio, "significant": significant,
        "hours_in_game": hours_in_game, "mobs": { "a": by_name(&a.farm_mobs), "b": by_name(&b.farm_mobs) },
        "rules": { "a": rules_json(&sites[0].conditions.version), "b": rules_json(&sites[1].conditions.version) },
    });
    let mut page = Page::new(headline, keys);
    for (((label, name), site), outcome) in ["A", "B"].into_iter().zip(names).zip(sites).zip([a, b]) {
        page.lines.push(format!("{label}, {name}: {} mobs per hour", outcome.in_farm));
        page.basis.push(format!("{label}: {}", rules_line(&site.conditions.version)));
        page.add_notes(&format!("Assumed for {label}"), &site.notes);
        add_effort(&mut page, outcome);
    }
    let [rules_a, rules_b] = sites.map(|site| site.rules().name);
    if rules_a != rules_b && sites.iter().any(|site| site.notes.assumes("version")) {
        page.warnings.push(format!(
            "A runs on the rules of {rules_a} and B on those of {rules_b}; --game puts both on one"
        ));
    }
    page.lines.push(match hours_in_game {
        Some(hours) => {
            let (time, unit) = match hours.mean {
                mean if mean < 1.0 / 30.0 => (hours.times(3600.0), "seconds"),
                ..2.0 => (hours.times(60.0), "minutes"),
                _ => (*hours, "hours"),
            };
            format!("In the game, once each has settled, count it for {time} {unit} to show it.")
        }
        None => {
            "That is within three standard errors of zero; a finer --precision can show a smaller difference."
                .into()
        }
    });
    let rate = |mobs: &[(&str, Estimate)], name| {
        mobs.iter().find(|mob| mob.0 == name).map(|mob| mob.1).unwrap_or_default()
    };
    let mobs = a
        .farm_mobs
        .iter()
        .chain(&b.farm_mobs)
        .map(|mob| mob.0)
        .unique()
        .map(|mob| (mob, rate(&a.farm_mobs, mob), rate(&b.farm_mobs, mob)));
    page.add_table(Table::new(
        "By mob, per hour",
        &["mob", ">A", ">B", ">B − A"],
        mobs.map(|(mob, a, b)| row![mob, a, b, b.minus(a)]),
    ));

    let (subtitle, y) = (format!("A: {} · B: {}", names[0], names[1]), busiest_layer(sites[1], b));
    let (title, unit) = ("Where B and A differ", "B − A, mobs per hour in the column");
    page.pictures = Map {
        site: sites[1],
        columns,
        name: "difference",
        title,
        subtitle: &subtitle,
        unit,
        blank: "no usable floor",
        y,
        marked: &[],
    }
    .pictures();
    page.add_file("difference.csv", columns_csv(columns, "b_minus_a"));
    funnel::add(&mut page, &a.funnel, " in A");
    funnel::add(&mut page, &b.funnel, " in B");
    page
}
