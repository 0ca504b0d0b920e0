//! A plot: plotters draws its axes and grid, and marks are placed by them.

use itertools::Itertools;
use plotters::chart::{ChartBuilder, LabelAreaPosition};
use plotters::drawing::IntoDrawingArea;
use plotters::style::{Color, IntoFont};

use super::axis::{Axis, TICK_SIZE};
use super::canvas::Canvas;
use super::colours::{BLANK, Colour, GRID, INK, MUTED, Scale, tint};
use super::font;
use super::picture::{Align, Picture, Xy, ZOOM, pixel};
use crate::montecarlo::Estimate;

const LABEL_SIZE: f64 = 12.0;
/// The room beside an axis for its tick marks and its label, without the ticks' texts.
const LABEL_ROOM: f64 = 29.0;

/// Draws the axes around a frame. With no `x`, the other axis is on the right, as a colour bar's
/// is.
fn draw_axes(picture: &mut Picture, frame: [f64; 4], x: Option<&Axis>, y: &Axis) {
    let [left, top, right, bottom] = frame;
    let beside = y.widest_tick() + LABEL_ROOM;
    let (y_side, from, to, below) = match x {
        Some(_) => (
            LabelAreaPosition::Left,
            left - beside,
            right,
            TICK_SIZE + LABEL_ROOM,
        ),
        None => (LabelAreaPosition::Right, left, right + beside, 0.0),
    };
    let x = x.cloned().unwrap_or_else(|| Axis::named("", [""; 0]));
    let size = pixel((to - from, bottom + below - top));
    let area = Canvas(picture)
        .into_drawing_area()
        .shrink(pixel((from, top)), size);
    let text = |size: f64| ("sans-serif", size * ZOOM).into_font().color(&INK);
    let fitting = |length: f64, each: f64| (length / each) as usize + 1;
    // Drawing into memory cannot fail.
    let _ = ChartBuilder::on(&area)
        .set_label_area_size(y_side, beside * ZOOM)
        .x_label_area_size(below * ZOOM)
        .build_cartesian_2d(x.clone(), y.clone())
        .and_then(|mut chart| {
            chart
                .configure_mesh()
                .disable_x_mesh()
                .max_light_lines(0)
                .bold_line_style(GRID.stroke_width(1))
                .axis_style(MUTED.stroke_width(1))
                .set_all_tick_mark_size(4.0 * ZOOM)
                .x_labels(fitting(right - left, x.widest_tick() + 8.0))
                .y_labels(fitting(bottom - top, TICK_SIZE + 3.0))
                .label_style(text(TICK_SIZE))
                .axis_desc_style(text(LABEL_SIZE))
                .x_desc(font::shortened(&x.label, LABEL_SIZE, right - left + 80.0))
                .y_desc(&y.label)
                .draw()
        });
}

/// A part of a picture with axes. Its methods take points in the axes' units.
pub struct Plot<'a> {
    pub picture: &'a mut Picture,
    /// Left, top, right and bottom.
    pub frame: [f64; 4],
    x: Axis,
    y: Axis,
}

impl<'a> Plot<'a> {
    pub fn new(picture: &'a mut Picture, frame: [f64; 4], mut x: Axis, mut y: Axis) -> Self {
        x.shorten_ticks(130.0);
        y.shorten_ticks(frame[0] - LABEL_ROOM);
        draw_axes(picture, frame, Some(&x), &y);
        Self {
            picture,
            frame,
            x,
            y,
        }
    }

    /// A point's place in the picture, kept inside the frame.
    pub fn at(&self, (x, y): Xy) -> Xy {
        let [left, top, right, bottom] = self.frame;
        (
            left + self.x.share(x).clamp(0.0, 1.0) * (right - left),
            bottom - self.y.share(y).clamp(0.0, 1.0) * (bottom - top),
        )
    }

    pub fn holds(&self, (x, y): Xy) -> bool {
        [self.x.share(x), self.y.share(y)]
            .iter()
            .all(|share| (0.0..=1.0).contains(share))
    }

    pub fn title(&mut self, text: &str) {
        let [left, top, right, _] = self.frame;
        self.picture.fitted_text(
            (left, top - 12.0),
            text,
            12.0,
            right - left,
            INK,
            Align::Left,
        );
    }

    /// The parts of a line whose points are in the frame.
    pub fn line(&mut self, points: impl IntoIterator<Item = Xy>, width: f64, colour: Colour) {
        let placed = points
            .into_iter()
            .map(|point| self.holds(point).then(|| self.at(point)))
            .collect_vec();
        placed.split(Option::is_none).for_each(|part| {
            self.picture
                .line(part.iter().flatten().copied(), width, colour)
        });
    }

    /// A thin line across the plot, with a label at its left end.
    pub fn level(&mut self, y: f64, label: &str, colour: Colour) {
        let left = self.frame[0];
        let y = self.at((self.x.ends.0, y)).1;
        self.picture
            .line([(left, y), (self.frame[2], y)], 1.0, colour);
        self.picture
            .text((left + 12.0, y + 9.0), label, 11.0, colour, Align::Left);
    }

    pub fn dot(&mut self, point: Xy, radius: f64, colour: Colour) {
        if self.holds(point) {
            self.picture.dot(self.at(point), radius, colour);
        }
    }

    pub fn label(&mut self, point: Xy, shift: Xy, text: &str, colour: Colour, align: Align) {
        let at = self.at(point);
        self.picture
            .text((at.0 + shift.0, at.1 + shift.1), text, 11.0, colour, align);
    }

    pub fn rectangle(&mut self, from: Xy, to: Xy, colour: Colour) {
        self.picture.rectangle(self.at(from), self.at(to), colour);
    }

    /// A line through some estimates, in a band of two standard errors.
    pub fn curve(&mut self, points: &[(f64, Estimate)], colour: Colour) {
        let edge = |errors: f64| {
            points
                .iter()
                .map(move |(x, y)| (*x, y.mean + errors * y.stderr))
        };
        let band = edge(2.0)
            .chain(edge(-2.0).rev())
            .map(|point| self.at(point))
            .collect();
        self.picture.polygon(band, tint(colour, 0.3));
        self.line(edge(0.0), 1.5, colour);
        edge(0.0)
            .filter(|_| points.len() <= 60)
            .for_each(|point| self.dot(point, 2.5, colour));
    }

    /// A bar to the right, with a whisker of two standard errors.
    pub fn side_bar(&mut self, y: f64, value: Estimate, colour: Colour) {
        self.rectangle((self.x.ends.0, y - 0.38), (value.mean, y + 0.38), colour);
        self.picture.line(
            [-2.0, 2.0].map(|errors| self.at((value.mean + errors * value.stderr, y))),
            1.0,
            INK,
        );
    }

    /// Covers the plot with a grid, whose first row is at the bottom, and leaves cells without a
    /// colour blank.
    pub fn grid(
        &mut self,
        (columns, rows): (usize, usize),
        colour: impl Fn(usize, usize) -> Option<Colour>,
    ) {
        let [left, top, right, bottom] = self.frame;
        let corner = |column: usize, row: usize| {
            (
                left + (right - left) * column as f64 / columns as f64,
                bottom - (bottom - top) * row as f64 / rows as f64,
            )
        };
        for row in 0..rows {
            let mut start = 0;
            for (length, colour) in (0..columns)
                .map(|column| colour(column, row).unwrap_or(BLANK))
                .dedup_with_count()
            {
                self.picture
                    .rectangle(corner(start, row), corner(start + length, row + 1), colour);
                start += length;
            }
        }
    }

    /// The key to a scale, to the right of the plot. `blank` says what a blank cell means.
    pub fn colour_bar(&mut self, scale: Scale, label: &str, blank: Option<&str>) {
        let [_, top, right, bottom] = self.frame;
        let axis = match scale {
            Scale::Linear(low, high) => Axis::linear(label, low, high),
            Scale::Log(low, high) => Axis::log(label, low, high),
            Scale::Diverging(most) => Axis::linear(label, -most, most),
        };
        draw_axes(
            self.picture,
            [right + 16.0, top, right + 30.0, bottom],
            None,
            &axis,
        );
        let height = |share: f64| bottom - share * (bottom - top);
        for step in (0..128).map(f64::from) {
            let from = step / 128.0;
            let to = (step + 1.0) / 128.0;
            self.picture.rectangle(
                (right + 16.0, height(from)),
                (right + 30.0, height(to)),
                scale.along(from),
            );
        }
        if let Some(blank) = blank {
            self.picture
                .legend((right + 16.0, bottom + 34.0), &[(blank, BLANK)]);
        }
    }
}
