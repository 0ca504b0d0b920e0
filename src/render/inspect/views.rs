//! The pictures of a schematic from the side and by layer.

use itertools::Itertools;

use crate::render::drawing::axis::Axis;
use crate::render::drawing::colours::{BLUE, Colour, GREEN, INK, MUTED, ORANGE, RED, SKY, WHITE};
use crate::render::drawing::picture::{Align, Picture};
use crate::render::drawing::plot::Plot;
use crate::render::text;
use crate::study::inspect::views::{Layer, View, Views};
use crate::words::{listed, name_as_typed, verbatim};

const STONE: Colour = plotters::style::RGBColor(176, 180, 188);
const PINK: Colour = plotters::style::RGBColor(204, 121, 167);
const YELLOW: Colour = plotters::style::RGBColor(222, 205, 48);
const BROWN: Colour = plotters::style::RGBColor(128, 92, 56);
/// The commonest blocks get these, in order. The first is dull, since it is the one that all else
/// is set into.
const COLOURS: [Colour; 7] = [STONE, ORANGE, GREEN, PINK, BROWN, SKY, YELLOW];
/// Blocks that a builder looks for by their colour.
const OWN_COLOURS: [(&str, Colour); 2] = [("water", BLUE), ("lava", RED)];
const WIDTH: f64 = 980.0;
const PANELS_ACROSS: usize = 6;
const LEGEND_HEIGHT: f64 = 44.0;

struct Legend {
    /// For each of the views' blocks.
    colours: Vec<Colour>,
    entries: Vec<(String, Colour)>,
}

impl Legend {
    fn new(blocks: &[String]) -> Self {
        let mut free = COLOURS.into_iter();
        let mut legend = Self {
            colours: Vec::new(),
            entries: Vec::new(),
        };
        for block in blocks {
            let own = OWN_COLOURS
                .into_iter()
                .find(|(name, _)| name == block)
                .map(|(_, colour)| colour);
            let colour = own.or_else(|| free.next());
            legend.colours.push(colour.unwrap_or(INK));
            legend
                .entries
                .extend(colour.map(|colour| (name_as_typed(block).to_string(), colour)));
        }
        legend.entries.extend(
            (legend.entries.len() < blocks.len()).then(|| (text!("inspect-other-blocks"), INK)),
        );
        legend
    }

    fn draw(&self, picture: &mut Picture, top: f64) {
        for (line, entries) in self.entries.chunks(5).enumerate() {
            let entries = entries
                .iter()
                .map(|(name, colour)| (name.as_str(), *colour));
            picture.legend((20.0, top + 18.0 * line as f64), &entries.collect_vec());
        }
    }

    fn colour_at(&self, view: &View, at: (i32, i32)) -> Option<Colour> {
        Some(view.get(&at).map_or(WHITE, |&block| self.colours[block]))
    }
}

fn from_the_side(views: &Views, legend: &Legend, name: &str) -> Picture {
    const MOST_HEIGHT: f64 = 620.0;
    const PANEL: f64 = 400.0;
    let [width, height, length] = views.bounds.size();
    let scale = (PANEL / width.max(length) as f64).min(MOST_HEIGHT / height as f64);
    let bottom = 92.0 + (scale * height as f64).max(24.0);
    let mut picture = Picture::new(
        "side",
        &text!("inspect-picture-side"),
        &text!("inspect-side-subtitle", name),
        (WIDTH, bottom + 56.0 + LEGEND_HEIGHT),
    );
    let min = views.bounds.min;
    let max = views.bounds.max;
    let sides = [
        (
            &views.from_south,
            "X",
            text!("inspect-south"),
            min.x,
            max.x,
            76.0,
        ),
        (
            &views.from_west,
            "Z",
            text!("inspect-west"),
            min.z,
            max.z,
            560.0,
        ),
    ];
    for (view, axis, side, low, high, left) in sides {
        let frame = [
            left,
            92.0,
            left + (scale * f64::from(high - low + 1)).max(48.0),
            bottom,
        ];
        let mut plot = Plot::new(
            &mut picture,
            frame,
            Axis::whole(axis, low, high),
            Axis::whole("Y", min.y, max.y),
        );
        plot.title(&side);
        let first = low / views.step;
        let cells = ((high / views.step - first + 1) as usize, height.min(1024));
        plot.grid(cells, |column, row| {
            legend.colour_at(
                view,
                (
                    first + column as i32,
                    min.y + (row * height / cells.1) as i32,
                ),
            )
        });
    }
    legend.draw(&mut picture, bottom + 60.0);
    picture
}

fn heights_in_words(layer: &Layer) -> String {
    match layer.heights[..] {
        [first, second, _, .., last] => text!(
            "inspect-layers-alike",
            first,
            second,
            last,
            layers = layer.heights.len()
        ),
        _ => {
            let heights = layer.heights.iter().map(|y| verbatim(y.to_string()));
            text!("inspect-layers-at", heights = listed(heights))
        }
    }
}

fn by_layer(views: &Views, legend: &Legend, name: &str) -> Picture {
    let across = views.layers.len().clamp(3, PANELS_ACROSS);
    let pitch = (WIDTH - 28.0) / across as f64;
    let [width, _, length] = views.bounds.size();
    let scale = (pitch - 14.0) / width.max(length) as f64;
    let row_height = scale * length as f64 + 32.0;
    let bottom = 72.0 + row_height * views.layers.len().div_ceil(across) as f64;
    let subtitle = match views.left_out {
        0 => text!("inspect-layers-subtitle", name),
        layers => text!("inspect-layers-subtitle-left-out", name, layers),
    };
    let mut picture = Picture::new(
        "layers",
        &text!("inspect-picture-layers"),
        &subtitle,
        (WIDTH, bottom + 12.0 + LEGEND_HEIGHT),
    );
    let side = scale * f64::from(views.step);
    for (number, layer) in views.layers.iter().enumerate() {
        let left = 20.0 + pitch * (number % across) as f64;
        let top = 90.0 + row_height * (number / across) as f64;
        picture.fitted_text(
            (left, top - 10.0),
            &heights_in_words(layer),
            11.0,
            pitch - 14.0,
            INK,
            Align::Left,
        );
        for (&(x, z), &block) in &layer.view {
            let corner = (
                left + side * f64::from(x - views.bounds.min.x / views.step),
                top + side * f64::from(z - views.bounds.min.z / views.step),
            );
            picture.rectangle(
                corner,
                (corner.0 + side, corner.1 + side),
                legend.colours[block],
            );
        }
        picture.outline(
            (left, top),
            (left + scale * width as f64, top + scale * length as f64),
            0.5,
            MUTED,
        );
    }
    legend.draw(&mut picture, bottom + 14.0);
    picture
}

pub fn pictures(views: &Views, name: &str) -> Vec<Picture> {
    if views.blocks.is_empty() {
        return Vec::new();
    }
    let legend = Legend::new(&views.blocks);
    vec![
        from_the_side(views, &legend, name),
        by_layer(views, &legend, name),
    ]
}
