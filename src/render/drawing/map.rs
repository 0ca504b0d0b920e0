//! Columns of a world as seen from above, with the farm's outline and the player's circles.

use itertools::Itertools;

use super::axis::Axis;
use super::colours::{Colour, INK, RED, Scale, WHITE};
use super::picture::{Align, Picture};
use super::plot::Plot;
use crate::game::range::{FARTHEST, NEAREST};
use crate::render::table::{csv, row};
use crate::render::text;
use crate::sim::spawning::Site;
use crate::study::rate::maps::columns::Columns;
use crate::words::two_digits;
use crate::world::{Bounds, Cell};

/// A map shows no more cells than this along a side; further columns share one.
const MOST_CELLS: usize = 400;
/// Columns further apart than this get maps of their own.
const APART: i32 = 320;
const MOST_MAPS: usize = 4;

pub struct Map<'a> {
    pub site: &'a Site,
    pub columns: &'a Columns,
    pub name: &'a str,
    pub title: &'a str,
    pub subtitle: &'a str,
    /// What the colours measure.
    pub unit: &'a str,
    /// The height at which the player's spheres are cut.
    pub y: i32,
    /// Columns to put a dot on, and what they are.
    pub marked: &'a [(&'a str, Colour, Vec<Cell>)],
}

/// The least square around a box, with a margin.
pub fn square(bounds: Bounds, margin: i32) -> Bounds {
    let [width, _, length] = bounds.size().map(|extent| extent as i32);
    let side = width.max(length) + 2 * margin;
    let min = bounds
        .min
        .offset((width - side) / 2, 0, (length - side) / 2);
    Bounds {
        min,
        max: min.offset(side - 1, 0, side - 1),
    }
}

/// A plot of a square window with north up, coloured by a function of X and Z.
pub fn plot<'a>(
    picture: &'a mut Picture,
    frame: [f64; 4],
    window: Bounds,
    colour: impl Fn(i32, i32) -> Option<Colour>,
) -> Plot<'a> {
    let x = Axis::whole(text!("map-axis", axis = "X"), window.min.x, window.max.x);
    let z = Axis::whole(text!("map-axis", axis = "Z"), window.max.z, window.min.z);
    let mut plot = Plot::new(picture, frame, x, z);
    let side = window.size()[0];
    let cells = side.min(MOST_CELLS);
    let offset = |cell: usize| (cell * side / cells) as i32;
    plot.grid((cells, cells), |column, row| {
        colour(window.min.x + offset(column), window.max.z - offset(row))
    });
    plot
}

pub fn outline(plot: &mut Plot, Bounds { min, max }: Bounds, colour: Colour) {
    let corners = [
        (f64::from(min.x) - 0.5, f64::from(min.z) - 0.5),
        (f64::from(max.x) + 0.5, f64::from(max.z) + 0.5),
    ];
    // The white edge shows it on the dark end of the colour scale.
    for (width, colour) in [(2.5, WHITE), (1.0, colour)] {
        plot.picture
            .outline(plot.at(corners[0]), plot.at(corners[1]), width, colour);
    }
}

pub fn player(plot: &mut Plot, at: (f64, f64)) {
    plot.dot(at, 5.0, WHITE);
    plot.dot(at, 3.5, RED);
}

pub fn columns_csv(columns: &Columns, value: &str) -> Vec<u8> {
    csv(
        &["x", "z", value, "stderr"],
        columns
            .iter()
            .map(|((x, z), rate)| row![x, z, rate.mean, rate.stderr]),
    )
}

impl Map<'_> {
    /// One picture for each group of columns that lie together.
    pub fn pictures(&self) -> Vec<Picture> {
        let mut groups: Vec<Bounds> = Vec::new();
        for cell in self.columns.keys().map(|&(x, z)| Cell::new(x, 0, z)) {
            match groups
                .iter_mut()
                .find(|group| Bounds::of(group.min).grown(APART, 0).contains(cell))
            {
                Some(group) => *group = group.union(Bounds::of(cell)),
                None => groups.push(Bounds::of(cell)),
            }
        }
        let name = |number| {
            if number == 1 {
                self.name.into()
            } else {
                format!("{}-{number}", self.name)
            }
        };
        (1..)
            .zip(groups)
            .take(MOST_MAPS)
            .map(|(number, group)| self.picture(&name(number), group))
            .collect()
    }

    fn picture(&self, name: &str, group: Bounds) -> Picture {
        let mut picture = Picture::new(name, self.title, self.subtitle, (980.0, 570.0));
        let scale = Scale::fitting(self.columns.values().map(|rate| rate.mean));
        // Where a column has no value, its blocks show.
        let bottom = self.site.world.rules().bottom;
        let colour = |x, z| {
            let is_built = self.site.world.heights(Cell::new(x, 0, z)).highest_origin > bottom;
            let rate = self.columns.get(&(x, z));
            rate.map(|rate| scale.colour(rate.mean))
                .or((!is_built).then_some(WHITE))
        };
        let marked = self
            .marked
            .iter()
            .flat_map(|(_, _, cells)| cells)
            .map(|&cell| Cell { y: 0, ..cell });
        let shown = marked
            .filter(|&cell| group.grown(64, 0).contains(cell))
            .map(Bounds::of)
            .fold(group, Bounds::union);
        let window = square(shown, 2);
        let mut close = plot(&mut picture, [76.0, 84.0, 496.0, 504.0], window, colour);
        self.overlay(&mut close, group);
        for (_, colour, cells) in self.marked {
            let radius = if cells.len() <= 20 {
                3.0
            } else {
                (90.0 / window.size()[0] as f64).clamp(0.6, 3.0)
            };
            cells
                .iter()
                .for_each(|cell| close.dot((cell.x.into(), cell.z.into()), radius, *colour));
        }
        close.colour_bar(scale, self.unit, Some(&text!("map-the-build")));

        let players = self.site.conditions.players.iter().map(|player| Cell {
            y: 0,
            ..Cell::holding(*player)
        });
        let near = players.filter(|&player| group.grown(APART, 0).contains(player));
        let around = near
            .map(|player| Bounds::of(player).grown(FARTHEST as i32, 0))
            .fold(group, Bounds::union);
        let mut wide = plot(
            &mut picture,
            [700.0, 84.0, 960.0, 344.0],
            square(around, 6),
            colour,
        );
        wide.title(&text!("map-around-player"));
        self.overlay(&mut wide, group);

        let (player, farm) = (text!("map-player"), text!("map-farm-outline"));
        let keys = [(player.as_str(), RED), (farm.as_str(), INK)].into_iter();
        let keys = keys.chain(
            self.marked
                .iter()
                .filter(|marked| !marked.2.is_empty())
                .map(|(label, colour, _)| (*label, *colour)),
        );
        let keys = keys.collect_vec();
        (0..).zip(&keys).for_each(|(line, key)| {
            picture.legend((700.0, 478.0 + 18.0 * f64::from(line)), &[*key])
        });
        let errors = self
            .columns
            .values()
            .map(|rate| rate.stderr)
            .sorted_by(f64::total_cmp)
            .collect_vec();
        let error = errors[errors.len() * 9 / 10];
        let notes = [
            text!("map-circles"),
            text!("map-circles-height", y = self.y),
            text!("map-noise", error = two_digits(2.0 * error)),
        ];
        for (y, note) in [412.0, 430.0, 452.0].into_iter().zip(notes) {
            picture.text((700.0, y), &note, 11.0, INK, Align::Left);
        }
        picture
    }

    fn overlay(&self, plot: &mut Plot, group: Bounds) {
        let near =
            self.site.floors.iter().copied().filter(|&cell| {
                cell.y == self.y && group.grown(32, 0).contains(Cell { y: 0, ..cell })
            });
        if let Some(farm) = self
            .site
            .conditions
            .farm
            .map(|farm| farm.bounds)
            .or_else(|| Bounds::around(near))
        {
            outline(plot, farm, INK);
        }
        for &[x, y, z] in &self.site.conditions.players {
            // A cell's number is at its middle on the axes.
            let centre = (x - 0.5, z - 0.5);
            for radius in [NEAREST, FARTHEST]
                .map(|sphere| (sphere.powi(2) - (y - f64::from(self.y)).powi(2)).sqrt())
            {
                let angles = (0..=360)
                    .map(|degrees| f64::from(degrees).to_radians())
                    .filter(|_| radius > 0.0);
                plot.line(
                    angles.map(|angle| {
                        (
                            centre.0 + radius * angle.cos(),
                            centre.1 + radius * angle.sin(),
                        )
                    }),
                    1.0,
                    RED,
                );
            }
            player(plot, centre);
        }
    }
}
