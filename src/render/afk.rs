//! The page of `afk`.

use itertools::Itertools;
use serde_json::json;

use super::colours::{Scale, WHITE};
use super::picture::Picture;
use super::plot::{Axis, Plot};
use super::rate::{add_cap_hint, add_effort, add_mobs};
use super::table::{Table, csv, row};
use super::{Page, funnel, map};
use crate::study::afk::Afk;

pub fn page(afk: &Afk, name: &str) -> Page {
    let (player, start) = (afk.site.conditions.players[0], afk.tried[0]);
    let place = |player: [f64; 3]| player.map(|n| (n * 100.0).round() / 100.0).iter().join(" ");
    let headline = format!("Stand at {} for {} mobs per hour", place(player), afk.outcome.in_farm);
    let keys = json!({ "player": player, "spawns_per_hour": afk.outcome.in_farm, "tried": afk.tried });
    let mut page = Page::about(&afk.site, headline, keys);
    page.lines.push(match (afk.outcome.spawns, player == start.player) {
        (0, _) => "Nothing spawns wherever the player stands: `spawnlab simulate` says why.".into(),
        (_, true) => "That is where the player stands now: no other place is clearly better.".into(),
        (_, false) => format!(
            "Where the player stands now, at {}, it is {}.",
            place(start.player),
            start.spawns_per_hour
        ),
    });
    page.lines.push("The rate is from a fresh run at that place, with no block added to stand on.".into());
    if player != start.player && !afk.outcome.in_farm.minus(start.spawns_per_hour).exceeds(2.0) {
        page.lines.push("That run shows no clear gain, so staying is as good.".into());
    }
    add_cap_hint(&mut page, afk.outcome.capped.mean);
    add_effort(&mut page, &afk.outcome);
    let rows = afk.tried.iter().map(|tried| row![place(tried.player), tried.spawns_per_hour]);
    page.add_table(Table::new("Places simulated in the search", &["X Y Z", ">mobs per hour"], rows));
    add_mobs(&mut page, &afk.outcome, "");

    let (min, step) = (<[i32; 3]>::from(afk.searched.min), afk.step);
    let rows = afk
        .from_above
        .indexed_iter()
        .map(|((z, x), rate)| row![min[0] + x as i32 * step[0], min[2] + z as i32 * step[2], rate]);
    page.add_file("afk.csv", csv(&["x", "z", "predicted_per_hour"], rows));
    let subtitle = format!(
        "{name} · predicted from one run's spawns per floor · the red dot is the place chosen, white ones were also tried"
    );
    let mut picture = Picture::new("afk", "Rate by where the player stands", &subtitle, (1020.0, 520.0));
    let scale = Scale::fitting(afk.from_above.iter().copied());
    let axis = |label, axis: usize, cells: usize| {
        Axis::linear(
            label,
            f64::from(min[axis]) - f64::from(step[axis]) / 2.0,
            f64::from(min[axis]) + (cells as f64 - 0.5) * f64::from(step[axis]),
        )
    };
    let views = [
        (&afk.from_above, 2, 76.0, "From above, at the best Y of each place"),
        (&afk.from_side, 1, 520.0, "From the south, at the best Z of each place"),
    ];
    for (rates, up, left, title) in views {
        let (rows, columns) = rates.dim();
        let y = if up == 2 { axis("Z (blocks)", up, rows).reversed() } else { axis("Y (blocks)", up, rows) };
        let mut plot =
            Plot::new(&mut picture, [left, 92.0, left + 370.0, 462.0], axis("X (blocks)", 0, columns), y);
        plot.title(title);
        plot.grid((columns, rows), |column, row| {
            Some(scale.colour(rates[[if up == 2 { rows - 1 - row } else { row }, column]]))
        });
        afk.tried.iter().for_each(|tried| plot.dot((tried.player[0], tried.player[up]), 2.5, WHITE));
        map::player(&mut plot, (player[0], player[up]));
        if up == 1 {
            plot.colour_bar(scale, "mobs per hour", None);
        }
    }
    page.pictures.push(picture);
    funnel::add(&mut page, &afk.outcome.funnel, "");
    page
}
