//! Counts by cell, as seen from above and from two sides, over the shadow of the build.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::axis::Axis;
use super::colours::{BLANK as BUILD, Scale, WHITE};
use super::picture::Picture;
use super::plot::Plot;
use crate::render::text;
use crate::sim::spawning::Site;
use crate::world::{Bounds, Cell};

const PANEL_WIDTH: f64 = 230.0;
const MOST_HEIGHT: f64 = 560.0;
const TOP: f64 = 92.0;
/// The colours span no more than this factor.
const WIDEST_SPAN: f64 = 1000.0;
/// The picture holds the busiest cells that have this share of the counts. The rest are strays.
const SHOWN_SHARE: f64 = 0.98;

pub struct Heat<'a> {
    pub site: &'a Site,
    pub counts: &'a BTreeMap<Cell, u64>,
    pub window: Option<Bounds>,
    /// What one count is worth, in `unit`.
    pub per_count: f64,
    pub name: &'a str,
    pub title: &'a str,
    pub subtitle: &'a str,
    pub unit: &'a str,
}

/// One way to look at the build.
struct Sight {
    title: fn() -> String,
    /// The axis across and the axis up: each one's name, and its index in X, Y, Z.
    axes: [(&'static str, usize); 2],
}

const SIGHTS: [Sight; 3] = [
    Sight {
        title: || text!("map-from-above"),
        axes: [("X", 0), ("Z", 2)],
    },
    Sight {
        title: || text!("map-from-south"),
        axes: [("X", 0), ("Y", 1)],
    },
    Sight {
        title: || text!("map-from-west"),
        axes: [("Z", 2), ("Y", 1)],
    },
];

impl Sight {
    fn sees(&self, cell: Cell) -> [i32; 2] {
        self.axes.map(|(_, axis)| [cell.x, cell.y, cell.z][axis])
    }

    fn is_from_above(&self) -> bool {
        self.axes[1].0 == "Z"
    }
}

impl Heat<'_> {
    /// One window for two pictures, so that they can be laid side by side.
    pub fn window_for(a: &BTreeMap<Cell, u64>, b: &BTreeMap<Cell, u64>) -> Option<Bounds> {
        let around = |counts: &BTreeMap<Cell, u64>| {
            let mut left = SHOWN_SHARE * counts.values().sum::<u64>() as f64;
            let busiest = counts.iter().sorted_by_key(|own| std::cmp::Reverse(own.1));
            let shown = busiest.take_while_inclusive(|&(_, &count)| {
                left -= count as f64;
                left > 0.0
            });
            Bounds::around(shown.map(|(&cell, _)| cell))
        };
        let both = [a, b].into_iter().filter_map(around).reduce(Bounds::union);
        Some(both?.grown(3, 3))
    }

    pub fn picture(&self) -> Option<Picture> {
        let window = self.window.filter(|_| !self.counts.is_empty())?;
        let mut sums = SIGHTS.map(|_| FxHashMap::<[i32; 2], f64>::default());
        let mut shadows = SIGHTS.map(|_| FxHashSet::default());
        for (&cell, &count) in self.counts.iter().filter(|own| window.contains(*own.0)) {
            for (sight, sums) in SIGHTS.iter().zip(&mut sums) {
                *sums.entry(sight.sees(cell)).or_default() += count as f64 * self.per_count;
            }
        }
        self.site.world.for_blocks_in(window, |cell, _| {
            for (sight, shadow) in SIGHTS.iter().zip(&mut shadows) {
                shadow.insert(sight.sees(cell));
            }
        });
        let values = || sums.iter().flat_map(|sums| sums.values().copied());
        let most = values().fold(0.0, f64::max);
        let least = values().fold(most / 10.0, f64::min).max(most / WIDEST_SPAN);
        let scale = Scale::Log(least, most);

        let [width, height, length] = window.size().map(|cells| cells as f64);
        let across = PANEL_WIDTH / width.max(length);
        // A tall farm is squeezed, since its floors would else be too narrow to see.
        let up = across.min(MOST_HEIGHT / height);
        let bottom = TOP + (up * height).max(across * length).max(120.0);
        let size = (1060.0, bottom + 76.0);
        let mut picture = Picture::new(self.name, self.title, self.subtitle, size);
        for (number, sight) in SIGHTS.iter().enumerate() {
            let [low, high] = [window.min, window.max].map(|cell| sight.sees(cell));
            let cells = [0, 1].map(|axis| (high[axis] - low[axis] + 1) as usize);
            let left = 70.0 + 300.0 * number as f64;
            let right = left + (across * cells[0] as f64).max(48.0);
            let (foot, first_row, last_row) = if sight.is_from_above() {
                (TOP + (across * length).max(48.0), high[1], low[1])
            } else {
                (bottom, low[1], high[1])
            };
            let columns = Axis::whole(sight.axes[0].0, low[0], high[0]);
            let rows = Axis::whole(sight.axes[1].0, first_row, last_row);
            let mut plot = Plot::new(&mut picture, [left, TOP, right, foot], columns, rows);
            plot.title(&(sight.title)());
            plot.grid(cells.into(), |column, row| {
                let row = first_row + row as i32 * (last_row - first_row).signum();
                let place = [low[0] + column as i32, row];
                let behind = if shadows[number].contains(&place) {
                    BUILD
                } else {
                    WHITE
                };
                Some(
                    sums[number]
                        .get(&place)
                        .map_or(behind, |&sum| scale.colour(sum)),
                )
            });
            if number + 1 == SIGHTS.len() {
                plot.colour_bar(scale, self.unit, None);
            }
        }
        picture.legend((70.0, bottom + 60.0), &[(&text!("map-the-build"), BUILD)]);
        Some(picture)
    }
}
