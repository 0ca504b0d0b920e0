//! The page of `rank`.

use itertools::Itertools;

use super::drawing::axis::Axis;
use super::drawing::colours::BLUE;
use super::drawing::picture::Picture;
use super::drawing::plot::Plot;
use super::page::{Draw, file_name};
use super::table::{Table, csv, of_numbers, row};
use super::{Page, Style, text};
use crate::error::Result;
use crate::montecarlo::Estimate;
use crate::study::measured::unit_of;
use crate::study::rank::{RankedFarm, Ranking};
use crate::words::{Sentence, commas, msg, percent, question, two_digits};

const MOST_BARS: usize = 30;

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|own| own.to_string()).unwrap_or_default()
}

/// An error has its fix on a line of its own, which a table has no room for.
fn on_one_line(sentence: &Sentence) -> String {
    sentence.to_string().lines().map(str::trim).join("; ")
}

impl Ranking {
    /// A file by its name alone, unless another has the same.
    fn name_of(&self, farm: &RankedFarm) -> String {
        let name = file_name(&farm.file);
        let alike = self.farms.iter().filter(|own| file_name(&own.file) == name);
        if alike.count() > 1 {
            farm.file.clone()
        } else {
            name
        }
    }

    fn rated(&self) -> impl Iterator<Item = (&RankedFarm, Estimate)> {
        self.farms
            .iter()
            .filter_map(|farm| Some((farm, farm.per_hour?)))
    }
}

impl Draw for Ranking {
    fn draw(&self, style: &Style) -> Result<Page> {
        let unit = unit_of(&self.measure);
        let farms = self.farms.len();
        let headline = match self.rated().next() {
            Some((best, rate)) => msg!(
                "rank-headline",
                farms,
                file = self.name_of(best),
                rate,
                unit
            ),
            None => msg!("rank-none"),
        };
        let mut page = Page::new(style, headline, &self.warnings);
        self.game.iter().for_each(|game| {
            page.add_line(msg!(
                "rank-conditions",
                game,
                simulate = question("simulate")
            ))
        });
        page.add_table(table(self));
        let notes = self.farms.iter().flat_map(|farm| {
            let warnings = farm.warnings.iter().map(|own| own.sentence());
            farm.reason
                .clone()
                .into_iter()
                .chain(warnings)
                .map(move |note| row![self.name_of(farm), on_one_line(&note)])
        });
        page.add_table(Table::new(
            msg!("rank-table-notes"),
            &[text!("column-file"), text!("rank-column-note")],
            notes,
        ));
        page.add_file("farms.csv", farms_csv(self));
        page.pictures
            .extend(self.rated().next().map(|_| picture(self)));
        page.add_seed(self.options.seed);
        Ok(page)
    }
}

fn table(ranking: &Ranking) -> Table {
    let mut columns = vec![
        text!("column-file"),
        of_numbers(unit_of(&ranking.measure)),
        of_numbers(msg!("column-blocks")),
        of_numbers(msg!("column-dig")),
        of_numbers(msg!("rank-column-per-blocks")),
        of_numbers(msg!("rank-column-alive")),
        of_numbers(msg!("rank-column-updates")),
        of_numbers(msg!("rank-column-collected")),
    ];
    let leads_with_another = |farm: &RankedFarm| {
        farm.headline
            .as_ref()
            .is_some_and(|own| own.name != ranking.measure)
    };
    let are_mixed = ranking.farms.iter().any(leads_with_another);
    columns.extend(are_mixed.then(|| text!("rank-column-for")));
    let row = |farm: &RankedFarm| {
        let work = farm.work.as_ref();
        let collected = farm.collected.zip(farm.headline.as_ref());
        let share = collected.and_then(|(own, all)| own.over(all.per_hour));
        let mut row = row![
            ranking.name_of(farm),
            farm.per_hour
                .map_or(text!("rank-without-a-rate"), |own| own.to_string()),
            or_blank(work.map(|own| commas(own.blocks))),
            or_blank(work.map(|own| commas(own.dig))),
            or_blank(farm.per_thousand_blocks),
            or_blank(farm.mobs_alive),
            or_blank(farm.block_updates_per_tick.map(two_digits)),
            or_blank(share.map(|own| percent(own.mean)))
        ];
        row.extend(are_mixed.then(|| or_blank(farm.headline.as_ref().map(|own| own.amount()))));
        row
    };
    Table::new(
        msg!("rank-table-farms"),
        &columns,
        ranking.farms.iter().map(row),
    )
}

fn farms_csv(ranking: &Ranking) -> Vec<u8> {
    let columns = [
        "file",
        "per_hour",
        "stderr",
        "blocks",
        "dig",
        "per_thousand_blocks",
        "mobs_alive",
        "block_updates_per_tick",
        "reason",
    ];
    let row = |farm: &RankedFarm| {
        let mean = |own: Option<Estimate>| or_blank(own.map(|own| own.mean));
        row![
            farm.file,
            mean(farm.per_hour),
            or_blank(farm.per_hour.map(|own| own.stderr)),
            or_blank(farm.work.as_ref().map(|own| own.blocks)),
            or_blank(farm.work.as_ref().map(|own| own.dig)),
            mean(farm.per_thousand_blocks),
            mean(farm.mobs_alive),
            or_blank(farm.block_updates_per_tick),
            or_blank(farm.reason.as_ref().map(on_one_line))
        ]
    };
    csv(&columns, ranking.farms.iter().map(row))
}

fn picture(ranking: &Ranking) -> Picture {
    let mut bars = Vec::from_iter(ranking.rated().take(MOST_BARS));
    bars.reverse();
    let bottom = 76.0 + 26.0 * bars.len() as f64;
    let game = or_blank(ranking.game.as_ref());
    let mut picture = Picture::new(
        "ranking",
        &text!("rank-picture"),
        &game,
        (820.0, bottom + 56.0),
    );
    let rates = Axis::amounts(unit_of(&ranking.measure), bars.iter().map(|own| own.1));
    let names = Axis::named("", bars.iter().map(|own| ranking.name_of(own.0)));
    let mut plot = Plot::new(&mut picture, [260.0, 76.0, 790.0, bottom], rates, names);
    for (bar, (_, rate)) in (0..).zip(bars) {
        plot.side_bar(bar.into(), rate, BLUE);
    }
    picture
}
