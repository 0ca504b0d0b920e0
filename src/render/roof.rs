//! The pages of `roof`, and its blocks as files for the game.

use itertools::Itertools;
use serde_json::json;

use super::Page;
use super::colours::{BLUE, GREEN, INK, ORANGE, RED, WHITE};
use super::map::{Map, columns_csv};
use super::picture::{Align, Picture};
use super::plot::{Axis, Plot};
use super::rate::add_cap_hint;
use super::table::{Table, csv, row};
use crate::error::Result;
use crate::import::litematic;
use crate::montecarlo::Estimate;
use crate::spawn::Site;
use crate::study::budget::{Budget, Spent};
use crate::study::roof::{Curve, Roof};
use crate::words::{commas, count};
use crate::world::Cell;

/// Says which roof was meant, and saves some of its blocks.
fn add_roof(page: &mut Page, site: &Site, roof: &Roof, blocks: &[Cell]) -> Result<()> {
    let (min, max) = (roof.around.min, roof.around.max);
    page.add_json(json!({ "y": min.y, "block": roof.block_name, "around": [min.x, min.z, max.x, max.z] }));
    page.lines.push(format!(
        "The roof: --y {} --block {} --around {} {} {} {}",
        min.y, roof.block_name, min.x, min.z, max.x, max.z
    ));
    if !site.world.game.blocks.facts(roof.block).heightmap {
        page.warnings
            .push(format!("`{}` does not raise a column's origins in this version", roof.block_name));
    }
    if !site.world.game.blocks.facts(roof.block).floor_for.is_empty() {
        page.warnings.push(format!("mobs can spawn on `{}`, and those on the roof are in the rate: use a bottom slab, or name the farm's box with --farm", roof.block_name));
    }
    if blocks.is_empty() {
        return Ok(());
    }
    // A litematic is placed by its origin: that of the input, if that is one too.
    let (origin, version) =
        (site.notes.schematic_origin.unwrap_or_default(), site.conditions.version.data_version);
    let state = site.world.game.name_in(roof.block, version);
    page.add_file(
        "roof.litematic",
        litematic::write(
            "roof",
            &blocks.iter().map(|&cell| (cell, &state)).collect::<Vec<_>>(),
            origin,
            version,
        )?,
    );
    let commands =
        blocks.iter().map(|cell| format!("setblock {cell} {}\n", roof.block_name)).collect::<String>();
    page.add_file("roof.mcfunction", commands.into_bytes());
    let place = site.notes.schematic_origin.map_or("0 0 0".into(), |_| "the farm's own origin".to_owned());
    page.basis.push(format!(
        "roof.mcfunction and roof.litematic hold {}; place the schematic at {place}",
        count(blocks.len(), "block")
    ));
    Ok(())
}

pub fn curve_page(site: &Site, curve: &Curve, name: &str) -> Result<Page> {
    let [for_95, for_99] =
        [curve.width_for_95, curve.width_for_99].map(|width| &curve.widths[width as usize]);
    let headline = match curve.best.mean {
        0.0 => "Nothing spawns at any width of roof: `spawnlab simulate` says why".to_owned(),
        _ => format!(
            "Width {} ({}) gives 95% of the best rate, and width {} ({}) gives 99%",
            for_95.width,
            count(for_95.blocks, "block"),
            for_99.width,
            count(for_99.blocks, "block")
        ),
    };
    let reach = curve.beyond.len() - 1;
    let keys = json!({ "widths": curve.widths, "width_for_95": curve.width_for_95, "width_for_99": curve.width_for_99, "best": curve.best, "reach": reach });
    let mut page = Page::about(site, headline, keys);
    let gain = curve
        .best
        .over(curve.widths[0].spawns_per_hour)
        .filter(|gain| gain.minus(Estimate::exact(1.0)).exceeds(2.0))
        .map(|gain| format!(", {gain} times that with no extension"));
    page.lines.push(format!("The best is {} mobs per hour{}.", curve.best, gain.unwrap_or_default()));
    page.lines.push(format!(
        "No pack gets further than {reach} blocks, so nothing is gained beyond that from the floors."
    ));
    let widest = &curve.widths[curve.widths.len() - 1];
    page.warnings.extend(widest.doubt.map(|doubt| doubt.to_string()));
    add_cap_hint(&mut page, widest.capped);
    if (widest.width as usize) < reach && curve.width_for_99 + 2 > widest.width {
        page.warnings.push(format!("the rate may still rise past width {}, so these are shares of the best that was tried: raise --max", widest.width));
    }
    add_roof(&mut page, site, &curve.roof, &curve.roof.skirt(site, curve.width_for_99))?;

    let of_best = |rate: Estimate| {
        rate.over(curve.best).map_or(String::new(), |share| format!("{:.1}%", 100.0 * share.mean))
    };
    let rows = curve
        .widths
        .iter()
        .map(|at| row![at.width, commas(at.blocks), at.spawns_per_hour, of_best(at.spawns_per_hour)]);
    page.add_table(Table::new("By width", &[">width", ">blocks", ">mobs per hour", ">of the best"], rows));
    let rows = curve
        .widths
        .iter()
        .map(|at| row![at.width, at.blocks, at.spawns_per_hour.mean, at.spawns_per_hour.stderr]);
    page.add_file("roof.csv", csv(&["width", "blocks", "spawns_per_hour", "stderr"], rows));
    page.add_file(
        "reach.csv",
        csv(&["distance", "share_beyond"], curve.beyond.iter().enumerate().map(|(r, share)| row![r, share])),
    );

    let subtitle = format!(
        "{name} · Minecraft {} · {} at Y {}",
        site.conditions.version.release, curve.roof.block_name, curve.roof.around.min.y
    );
    let mut picture = Picture::new("roof", "What a roof extension is worth", &subtitle, (980.0, 470.0));
    let points = curve.widths.iter().map(|at| (f64::from(at.width), at.spawns_per_hour)).collect_vec();
    let widths = Axis::whole("width of the extension (blocks)", 0, points.len() as i32 - 1);
    let mut plot = Plot::new(
        &mut picture,
        [90.0, 92.0, 570.0, 414.0],
        widths,
        Axis::amounts("mobs per hour", points.iter().map(|point| point.1)),
    );
    plot.title("Simulated as built; the band is two standard errors");
    for (at, label, colour, drop) in [(for_95, "95%", GREEN, -40.0), (for_99, "99%", RED, -22.0)] {
        let x = f64::from(at.width);
        plot.line([(x, 0.0), (x, at.spawns_per_hour.mean)], 1.0, colour);
        plot.label(
            (for_99.width.into(), 0.0),
            (5.0, drop),
            &format!("{label}: {}", count(at.blocks, "block")),
            colour,
            Align::Left,
        );
    }
    plot.curve(&points, BLUE);

    let shares = Axis::log("share of attempts that get further", curve.beyond[reach - 1] / 30.0, 2.0);
    let distances = Axis::whole("blocks from the origin, along X or Z", 0, reach as i32 + 1);
    let mut plot = Plot::new(&mut picture, [680.0, 92.0, 960.0, 414.0], distances, shares);
    plot.title(&format!("Exact: the gain ends at {reach}"));
    let exact = (0..).map(f64::from).zip(curve.beyond[..reach].iter().copied()).collect_vec();
    plot.line(exact.iter().copied(), 1.5, INK);
    exact.iter().for_each(|&point| plot.dot(point, 2.5, INK));
    plot.line([(reach as f64, curve.beyond[reach - 1] / 29.0), (reach as f64, 1.0)], 1.0, RED);
    plot.label((reach as f64, 1.0), (-5.0, 4.0), &format!("0 at {reach}"), RED, Align::Right);
    page.pictures.push(picture);
    Ok(page)
}

pub fn budget_page(site: &Site, budget: &Budget, asked: usize, name: &str) -> Result<Page> {
    let (before, last) = (budget.spent[0].priced, &budget.spent[budget.spent.len() - 1]);
    let raising =
        budget.raising.iter().map(|(at, loss)| json!({ "at": at, "costs_per_hour": loss })).collect_vec();
    let keys = json!({
        "placed": budget.placed, "spawns_per_hour": budget.rate, "before": before,
        "skirt": { "blocks": last.blocks, "spawns_per_hour": last.skirt }, "spent": budget.spent, "raising": raising,
    });
    let headline =
        format!("{} mobs per hour with the best {}", budget.rate, count(budget.placed.len(), "roof block"));
    let mut page = Page::about(site, headline, keys);
    page.lines.push(format!(
        "As it stands the farm gives {before}, and with a square skirt of {} {}.",
        count(last.blocks, "block"),
        last.skirt
    ));
    if budget.skirt_won {
        page.lines.push("The priced roof did no better once built, so the skirt is the one placed.".into());
    } else if budget.placed.len() < asked {
        page.lines
            .push(format!("The other {} would add nothing.", count(asked - budget.placed.len(), "block")));
    }
    page.warnings.extend(budget.doubt.map(|doubt| format!("as the farm stands, {doubt}")));
    add_roof(&mut page, site, &budget.roof, &budget.placed)?;
    let rows = budget.spent.iter().map(|spent| row![commas(spent.blocks), spent.priced, spent.skirt]);
    page.add_table(Table::new(
        "Mobs per hour by blocks spent",
        &[">blocks", ">priced roof", ">square skirt"],
        rows,
    ));
    let rows = budget.raising.iter().take(10).map(|(at, loss)| row![at, loss]);
    let title = format!(
        "Blocks that cost spawns by raising a column, dearest first ({} in all)",
        commas(budget.raising.len())
    );
    page.add_table(Table::new(&title, &["X Y Z", ">mobs per hour lost"], rows));
    let rows = budget
        .spent
        .iter()
        .map(|at| row![at.blocks, at.priced.mean, at.priced.stderr, at.skirt.mean, at.skirt.stderr]);
    page.add_file("budget.csv", csv(&["blocks", "priced", "priced_stderr", "skirt", "skirt_stderr"], rows));
    page.add_file("prices.csv", columns_csv(&budget.prices, "gain_per_hour"));

    let y = budget.roof.around.min.y;
    let subtitle = format!(
        "{name} · Minecraft {} · {} at Y {y}",
        site.conditions.version.release, budget.roof.block_name
    );
    let marked = [
        ("placed", WHITE, budget.placed.clone()),
        ("raised by a block above", ORANGE, budget.raising.iter().map(|block| block.0).collect()),
    ];
    let (title, unit) = ("What a roof block is worth in each column", "mobs per hour added");
    let floor = site.floors.iter().map(|cell| cell.y).filter(|&floor| floor <= y + 1).max().unwrap_or(y);
    let map = Map {
        site,
        columns: &budget.prices,
        name: "prices",
        title,
        subtitle: &subtitle,
        unit,
        blank: "built, or too far",
        y: floor,
        marked: &marked,
    };
    page.pictures.extend(map.pictures());

    let mut picture = Picture::new("budget", "Rate against blocks spent", &subtitle, (760.0, 470.0));
    picture.legend((90.0, 76.0), &[("priced roof", BLUE), ("square skirt", ORANGE)]);
    let rates = Axis::amounts(
        "mobs per hour, as built",
        budget.spent.iter().flat_map(|spent| [spent.priced, spent.skirt]),
    );
    let mut plot = Plot::new(
        &mut picture,
        [90.0, 92.0, 730.0, 414.0],
        Axis::linear("roof blocks", 0.0, 1.02 * last.blocks as f64),
        rates,
    );
    let series = |rate: fn(&Spent) -> Estimate| {
        budget.spent.iter().map(|spent| (spent.blocks as f64, rate(spent))).collect_vec()
    };
    plot.curve(&series(|spent| spent.skirt), ORANGE);
    plot.curve(&series(|spent| spent.priced), BLUE);
    page.pictures.push(picture);
    Ok(page)
}
