//! The numbers behind the figures, as CSV and NumPy files.

use ndarray::Array2;
use ndarray_npy::WriteNpyExt;

use crate::render::Page;
use crate::render::article::diagrams;
use crate::render::table::{csv, row};
use crate::study::article::figures::{Chances, Figures, REACH};

/// `place` gives the cells that say which chance a row holds.
fn add_csv(
    page: &mut Page,
    name: &str,
    columns: &[&str],
    chances: &Chances,
    place: impl Fn(i32) -> Vec<String>,
) {
    let rows = (0..).zip(chances.sampled.iter().zip(&chances.exact));
    let rows = rows.map(|(index, (sampled, exact))| {
        [place(index), row![sampled.mean, sampled.stderr, exact]].concat()
    });
    page.add_file(
        &format!("{name}.csv"),
        csv(&[columns, &["sampled", "stderr", "exact"]].concat(), rows),
    );
}

fn add_grid(page: &mut Page, name: &str, columns: [&str; 2], first: i32, chances: &Chances) {
    let side = chances.exact.len().isqrt();
    add_csv(page, name, &columns, chances, |index| {
        row![first + index % side as i32, first + index / side as i32]
    });
    let sampled = chances.sampled.iter().map(|chance| chance.mean).collect();
    for (suffix, values) in [("", sampled), ("-exact", chances.exact.clone())] {
        let grid = Array2::from_shape_vec((side, side), values).expect("a square");
        let mut bytes = Vec::new();
        grid.write_npy(&mut bytes).expect("memory takes any write");
        page.add_file(&format!("{name}{suffix}.npy"), bytes);
    }
}

pub fn add_all(page: &mut Page, figures: &Figures) {
    let Figures {
        step,
        density,
        real_density,
        sky_pass,
        light_pass,
        combined,
        ..
    } = figures;
    add_csv(page, "step", &["step"], step, |index| row![index - 5]);
    add_csv(page, "sky-pass", &["sky_light"], sky_pass, |level| {
        row![level]
    });
    add_csv(page, "light-pass", &["level"], light_pass, |level| {
        row![level]
    });
    for (shape, chances) in ["axis", "square", "disc"]
        .into_iter()
        .zip(figures.within.shapes())
    {
        add_csv(
            page,
            &format!("within-{shape}"),
            &["distance"],
            chances,
            |distance| row![distance],
        );
    }
    add_grid(page, "density", ["x", "z"], -REACH, density);
    add_grid(page, "density-real", ["x", "z"], -REACH, real_density);
    add_grid(
        page,
        "light-combined",
        ["sky_light", "block_light"],
        0,
        combined,
    );
    page.add_file(
        "pack-path.csv",
        csv(
            &["attempt", "x", "z"],
            (0..).zip(&figures.path).map(|(n, (x, z))| row![n, x, z]),
        ),
    );
    page.add_file(
        "mobs.csv",
        csv(
            &["mob", "least_pack", "greatest_pack", "chunk_limit"],
            diagrams::mob_rows(figures.game.0),
        ),
    );
}
