//! An axis of a plot: its range, and its ticks, which plotters chooses.

use std::ops::Range;

use itertools::Itertools;
use plotters::coord::combinators::{IntoLogRange, LogCoord};
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

use super::font;
use crate::montecarlo::Estimate;
use crate::words::decimal;

pub const TICK_SIZE: f64 = 11.0;
const MOST_TICKS: usize = 8;

#[derive(Debug, Clone)]
pub struct Axis {
    pub label: String,
    /// The values at its left or bottom end, and at its other.
    pub ends: (f64, f64),
    log: bool,
    ticks: Vec<(f64, String)>,
}

/// Round values between two ends.
fn round_ticks(from: f64, to: f64) -> Vec<(f64, String)> {
    let values = RangedCoordf64::from(from.min(to)..from.max(to)).key_points(MOST_TICKS);
    let step = values
        .get(1)
        .map_or((to - from).abs(), |second| second - values[0]);
    let decimals = (-(1.001 * step).log10().floor()).max(0.0) as usize;
    // Adding zero turns a negative zero into a plain one.
    values
        .into_iter()
        .map(|value| (value, decimal(value + 0.0, decimals)))
        .collect()
}

impl Axis {
    pub fn linear(label: impl ToString, from: f64, to: f64) -> Self {
        let to = if to == from { from + 1.0 } else { to };
        Self {
            label: label.to_string(),
            ends: (from, to),
            log: false,
            ticks: round_ticks(from, to),
        }
    }

    /// From zero to a little above the greatest of some estimates.
    pub fn amounts(label: impl ToString, values: impl IntoIterator<Item = Estimate>) -> Self {
        let tops = values.into_iter().map(|value| value.mean + value.stderr);
        Self::linear(label, 0.0, 1.08 * tops.fold(0.0, f64::max))
    }

    /// Whole numbers from one to another, in either direction, each with a cell's width.
    pub fn whole(label: impl ToString, from: i32, to: i32) -> Self {
        let half = if from <= to { 0.5 } else { -0.5 };
        let mut axis = Self::linear(label, f64::from(from) - half, f64::from(to) + half);
        axis.ticks
            .retain(|(value, _)| (value - value.round()).abs() < 1e-6);
        for (value, text) in &mut axis.ticks {
            *text = decimal(value.round() + 0.0, 0);
        }
        axis
    }

    /// A cell for each name, at 0, 1, 2 and so on.
    pub fn named(label: impl ToString, names: impl IntoIterator<Item = impl ToString>) -> Self {
        let names = names.into_iter().map(|name| name.to_string());
        let ticks = (0..).map(f64::from).zip(names).collect_vec();
        Self {
            label: label.to_string(),
            ends: (-0.5, ticks.len().max(1) as f64 - 0.5),
            log: false,
            ticks,
        }
    }

    pub fn log(label: impl ToString, low: f64, high: f64) -> Self {
        let tick = |value: f64| match value.log10().round() as i32 {
            power @ -3..=3 => (value, 10f64.powi(power).to_string()),
            power => (value, format!("1e{power}")),
        };
        let powers = LogCoord::from((low..high).log_scale()).key_points(MOST_TICKS);
        Self {
            label: label.to_string(),
            ends: (low, high),
            log: true,
            ticks: powers.into_iter().map(tick).collect(),
        }
    }

    pub fn reversed(self) -> Self {
        Self {
            ends: (self.ends.1, self.ends.0),
            ..self
        }
    }

    /// How far along it a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let (from, to) = self.ends;
        if self.log {
            (value / from).ln() / (to / from).ln()
        } else {
            (value - from) / (to - from)
        }
    }

    pub fn widest_tick(&self) -> f64 {
        self.ticks
            .iter()
            .map(|(_, text)| font::width(text, TICK_SIZE))
            .fold(0.0, f64::max)
    }

    /// Cuts off the ends of names that are wider than this.
    pub fn shorten_ticks(&mut self, width: f64) {
        for (_, text) in &mut self.ticks {
            *text = font::shortened(text, TICK_SIZE, width);
        }
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (first, last): (i32, i32)) -> i32 {
        first + (self.share(*value) * f64::from(last - first)).round() as i32
    }

    /// Every second or third tick, where there is no room for all.
    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let most = hint.max_num_points();
        let step = self.ticks.len().div_ceil(most.max(1)).max(1);
        self.ticks
            .iter()
            .step_by(step)
            .take(most)
            .map(|tick| tick.0)
            .collect()
    }

    fn range(&self) -> Range<f64> {
        self.ends.0..self.ends.1
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        let tick = self.ticks.iter().find(|tick| tick.0 == *value);
        tick.map(|tick| tick.1.clone()).unwrap_or_default()
    }
}
