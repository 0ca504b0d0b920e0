//! What a sweep varies, and which of its points a shard takes.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::words::{msg, shorten, shown_in_messages};

pub const MOST_POINTS: usize = 1_000_000;

/// A scene key or parameter, with the values that a sweep gives it.
///
/// It parses from `NAME=a,b,c`, `NAME=0..20` or `NAME=0..200:25`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Varied {
    /// The key or parameter.
    pub name: String,
    /// As they would be written in the scene file.
    pub values: Vec<String>,
}

/// Splits at commas outside brackets, so that a list or a block state is one value.
fn items(text: &str) -> Result<Vec<&str>> {
    let mut open = Vec::new();
    let mut stray = None;
    let mut in_quotes = false;
    let is_separator = |letter| {
        match letter {
            '"' => in_quotes = !in_quotes,
            _ if in_quotes => {}
            '[' | '{' => open.push(letter),
            ']' if open.last() == Some(&'[') => drop(open.pop()),
            '}' if open.last() == Some(&'{') => drop(open.pop()),
            ']' | '}' => stray = stray.or(Some(letter)),
            _ => {}
        }
        letter == ',' && open.is_empty() && !in_quotes
    };
    let items = text.split(is_separator).map(str::trim).collect();
    match stray.or(open.pop()).or(in_quotes.then_some('"')) {
        None => Ok(items),
        Some(mark) => Err(Error::invalid(msg!(
            "sweep-unpaired",
            mark = String::from(mark),
            text = shorten(text)
        ))
        .fix(msg!("sweep-unpaired-fix"))),
    }
}

/// The values of `FIRST..LAST` or `FIRST..LAST:STEP`, or else the item itself.
fn expand(item: &str) -> Result<Vec<String>> {
    let Some((first, rest)) = item
        .split_once("..")
        .filter(|_| !item.contains(['[', '{', '"', '/', '\\']))
    else {
        return Ok(vec![item.to_owned()]);
    };
    let (last, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let texts = [first, last, step].map(str::trim);
    // Whole multiples of the last decimal, so that 0.1 + 0.2 is 0.3 and a world seed keeps every
    // digit.
    let decimals = texts
        .iter()
        .map(|text| text.split_once('.').map_or(0, |(_, part)| part.len()))
        .max()
        .unwrap_or(0);
    let scaled = |text: &str| {
        let (whole, part) = text.split_once('.').unwrap_or((text, ""));
        format!("{whole}{part:0<decimals$}")
            .parse::<i64>()
            .ok()
            .map(i128::from)
            .filter(|_| !text.is_empty() && decimals < 16)
    };
    let [Some(first), Some(last), Some(step)] = texts.map(scaled) else {
        return Err(
            Error::invalid(msg!("sweep-not-a-range", item = shorten(item)))
                .fix(msg!("sweep-not-a-range-fix")),
        );
    };
    if last < first {
        return Err(Error::invalid(msg!("sweep-backwards", item)).fix(msg!("sweep-backwards-fix")));
    } else if step <= 0 {
        return Err(Error::invalid(msg!("sweep-bad-step", item)).fix(msg!("sweep-bad-step-fix")));
    } else if (last - first) / step >= MOST_POINTS as i128 {
        return Err(
            Error::past_limit(msg!("sweep-long-range", item, most = MOST_POINTS))
                .fix(msg!("sweep-long-range-fix")),
        );
    }
    let text = |n: i128| {
        if decimals == 0 {
            n.to_string()
        } else {
            (n as f64 / 10f64.powi(decimals as i32)).to_string()
        }
    };
    Ok((0..=(last - first) / step)
        .map(|i| text(first + i * step))
        .collect())
}

impl FromStr for Varied {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, values) = text.split_once('=').unwrap_or((text, ""));
        let name = name.trim().to_owned();
        let mut all = Vec::new();
        let items = items(values).map_err(|error| error.about(&name))?;
        for item in items.into_iter().filter(|item| !item.is_empty()) {
            if all.len() <= MOST_POINTS {
                all.extend(expand(item).map_err(|error| error.about(&name))?);
            }
        }
        if all.is_empty() {
            return Err(
                Error::invalid(msg!("sweep-no-values", name = shorten(&name)))
                    .fix(msg!("sweep-no-values-fix")),
            );
        }
        Ok(Self {
            name,
            values: all.into_iter().unique().collect(),
        })
    }
}

/// One of so many parts of a sweep, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shard {
    /// Which part it is.
    pub number: usize,
    /// How many there are.
    pub of: usize,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, of: 1 };

    /// Every so-manyth point, so that shards cost about the same.
    pub(crate) fn indices(self, points: usize) -> impl Iterator<Item = usize> {
        (self.number - 1..points).step_by(self.of)
    }

    pub(crate) fn is_valid(self) -> bool {
        (1..=self.of).contains(&self.number) && self.of <= MOST_POINTS
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let shard = || {
            let (number, of) = text.split_once('/')?;
            Some(Self {
                number: number.trim().parse().ok()?,
                of: of.trim().parse().ok()?,
            })
        };
        shard()
            .filter(|shard| shard.is_valid())
            .ok_or_else(|| Error::invalid(msg!("sweep-bad-shard")))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

shown_in_messages!(Shard);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_lists_and_ranges() {
        let cases: [(&str, &[&str]); 6] = [
            ("y=-2..1", &["-2", "-1", "0", "1"]),
            ("y = 0..60:25, 7,", &["0", "25", "50", "7"]),
            ("y=-0.1..0.3:0.2", &["-0.1", "0.1", "0.3"]),
            ("version=1.13.2,1.20", &["1.13.2", "1.20"]),
            (
                "b=slab[type=top,waterlogged=false],stone",
                &["slab[type=top,waterlogged=false]", "stone"],
            ),
            (
                "s=9007199254740993..9007199254740994",
                &["9007199254740993", "9007199254740994"],
            ),
        ];
        cases
            .iter()
            .for_each(|(text, values)| assert_eq!(text.parse::<Varied>().unwrap().values, *values));
        let faults = [
            ("y=5..1", "backwards"),
            ("y=", "no values"),
            ("y=a],b,c", "`]`"),
            ("y=[1,2", "`[`"),
            ("y=0..9:0", "step"),
            ("y=1..", "not a range"),
            ("y=0..1000000", "limit"),
        ];
        for (text, said) in faults {
            let message = text.parse::<Varied>().unwrap_err().to_string();
            assert!(
                message.contains(said) && message.contains("`y`"),
                "{message}"
            );
        }
    }
}
