//! Axes, and the marks that are placed by them.

use itertools::Itertools;

use super::colours::{BLANK, Colour, GRID, INK, MUTED, Scale, tint};
use super::font;
use super::picture::{Align, Picture, Xy};
use crate::montecarlo::Estimate;
use crate::words::decimal;

const TICK_SIZE: f64 = 11.0;

#[derive(Debug, Clone)]
pub struct Axis {
    label: String,
    /// The values at its left or bottom end, and at its other.
    ends: (f64, f64),
    log: bool,
    ticks: Vec<(f64, String)>,
}

/// Round values between two ends, no closer than `least_step`.
fn round_ticks(low: f64, high: f64, least_step: f64) -> Vec<(f64, String)> {
    let rough = ((high - low) / 7.0).max(least_step);
    let power = 10f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0, 10.0]
        .into_iter()
        .map(|n| n * power)
        .find(|step| *step >= rough)
        .unwrap_or(power);
    let decimals = (-step.log10().floor()).max(0.0) as usize;
    let multiples = (low / step - 1e-9).ceil() as i64..=(high / step + 1e-9).floor() as i64;
    multiples
        .take(20)
        .map(|n| n as f64 * step)
        .map(|value| (value, decimal(value, decimals)))
        .collect()
}

impl Axis {
    pub fn linear(label: &str, from: f64, to: f64) -> Self {
        let to = if to == from { from + 1.0 } else { to };
        Self {
            label: label.into(),
            ends: (from, to),
            log: false,
            ticks: round_ticks(from.min(to), from.max(to), 1e-12),
        }
    }

    /// From zero to a little above the greatest of some estimates.
    pub fn amounts(label: &str, values: impl IntoIterator<Item = Estimate>) -> Self {
        Self::linear(
            label,
            0.0,
            1.08 * values
                .into_iter()
                .map(|value| value.mean + value.stderr)
                .fold(0.0, f64::max),
        )
    }

    /// Whole numbers from one to another, in either direction, each with a cell's width.
    pub fn whole(label: &str, from: i32, to: i32) -> Self {
        let half = if from <= to { 0.5 } else { -0.5 };
        let from = f64::from(from);
        let to = f64::from(to);
        Self {
            ticks: round_ticks(from.min(to), from.max(to), 1.0),
            ..Self::linear(label, from - half, to + half)
        }
    }

    /// A cell for each name, at 0, 1, 2 and so on.
    pub fn named(label: &str, names: impl IntoIterator<Item = impl ToString>) -> Self {
        let ticks = (0..)
            .map(f64::from)
            .zip(names.into_iter().map(|name| name.to_string()))
            .collect_vec();
        Self {
            label: label.into(),
            ends: (-0.5, ticks.len().max(1) as f64 - 0.5),
            log: false,
            ticks,
        }
    }

    pub fn log(label: &str, low: f64, high: f64) -> Self {
        let powers = low.log10().ceil() as i32..=high.log10().floor() as i32;
        let text = |power: i32| {
            if (-3..=3).contains(&power) {
                10f64.powi(power).to_string()
            } else {
                format!("1e{power}")
            }
        };
        Self {
            label: label.into(),
            ends: (low, high),
            log: true,
            ticks: powers
                .map(|power| (10f64.powi(power), text(power)))
                .collect(),
        }
    }

    pub fn reversed(self) -> Self {
        Self {
            ends: (self.ends.1, self.ends.0),
            ..self
        }
    }

    /// How far along it a value is, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        let (from, to) = self.ends;
        if self.log {
            (value / from).ln() / (to / from).ln()
        } else {
            (value - from) / (to - from)
        }
    }

    /// As many of its ticks as fit in a length, if each takes so much.
    fn spaced(&self, length: f64, each: f64) -> impl Iterator<Item = &(f64, String)> {
        self.ticks.iter().step_by(
            ((self.ticks.len() as f64 - 1.0) * each / length)
                .ceil()
                .max(1.0) as usize,
        )
    }

    fn widest_tick(&self) -> f64 {
        self.ticks
            .iter()
            .map(|(_, text)| font::width(text, TICK_SIZE))
            .fold(0.0, f64::max)
    }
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
    pub fn new(picture: &'a mut Picture, frame: [f64; 4], x: Axis, y: Axis) -> Self {
        let [left, top, right, bottom] = frame;
        let x_room = x.widest_tick().min(110.0);
        let y_room = y.widest_tick().min(left - 30.0);
        for (value, text) in x.spaced(right - left, x_room + 8.0) {
            let at = left + x.share(*value) * (right - left);
            picture.line([(at, bottom), (at, bottom + 4.0)], 0.5, MUTED);
            picture.fitted_text(
                (at, bottom + 14.0),
                text,
                TICK_SIZE,
                x_room,
                INK,
                Align::Centre,
            );
        }
        for (value, text) in y.spaced(bottom - top, 14.0) {
            let at = bottom - y.share(*value) * (bottom - top);
            picture.line([(left - 4.0, at), (right, at)], 0.5, GRID);
            picture.fitted_text((left - 7.0, at), text, TICK_SIZE, y_room, INK, Align::Right);
        }
        picture.fitted_text(
            (left.midpoint(right), bottom + 34.0),
            &x.label,
            12.0,
            right - left + 40.0,
            INK,
            Align::Centre,
        );
        picture.text(
            (left - y_room - 20.0, top.midpoint(bottom)),
            &y.label,
            12.0,
            INK,
            Align::Upwards,
        );
        picture.line([(left, top), (left, bottom), (right, bottom)], 0.5, MUTED);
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
        for (value, text) in axis.spaced(bottom - top, 14.0) {
            self.picture.text(
                (right + 35.0, height(axis.share(*value))),
                text,
                TICK_SIZE,
                INK,
                Align::Left,
            );
        }
        self.picture.text(
            (right + 48.0 + axis.widest_tick(), height(0.5)),
            label,
            12.0,
            INK,
            Align::Upwards,
        );
        if let Some(blank) = blank {
            self.picture
                .legend((right + 16.0, bottom + 34.0), &[(blank, BLANK)]);
        }
    }
}
