//! Weighs the values that a template makes and uses.
//!
//! minijinja counts a filter or an operator as one step, however much it does. So a short template
//! could fill the memory, or run for hours. Here each step pays for the size of its values.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use minijinja::value::{Rest, ValueKind};
use minijinja::{Environment, Error, ErrorKind, State, Value};

use crate::words::{Sentence, msg};

/// The weight of a number or of an entry in a list. A letter of text weighs [`LETTER`].
const ITEM: u64 = 8;
const LETTER: u64 = 1;
/// Two million items, or 16 MB of text.
const HEAVIEST_VALUE: u64 = 16 << 20;
/// What all steps together may handle. It takes a second or two.
const MOST_WORK: u64 = 60_000_000 * ITEM;
const MOST_DEPTH: usize = 64;
const MOST_WRITTEN: u64 = 64 << 20;

/// The filters that are put into a template's own steps. No template can spell their names.
pub const MADE: &str = "<made>";
pub const USED: &str = "<used>";
pub const STORED: &str = "<stored>";
pub const WRITTEN: &str = "<written>";

/// minijinja's filters, but for `map` and those that take no time.
const FILTERS: &str = "safe escape e lower upper title capitalize replace dictsort items reverse \
    trim join split lines int float last min max sort list string batch slice sum indent select \
    reject selectattr rejectattr groupby unique chain zip pprint format";

/// The limit that ended a template, carried through minijinja as the cause of its error.
#[derive(Debug)]
pub struct Overweight(pub Sentence);

impl std::fmt::Display for Overweight {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Overweight {}

fn refusal(what: Sentence) -> Error {
    Error::from(ErrorKind::InvalidOperation).with_source(Overweight(what))
}

fn too_large() -> Error {
    refusal(msg!("template-too-large"))
}

/// A namespace can be changed later, so it is the only way for a value to come to hold itself.
fn check_is_no_namespace(value: &Value) -> Result<(), Error> {
    match value.as_object() {
        Some(object) if object.type_name().ends_with("Namespace") => {
            Err(refusal(msg!("template-nested-namespace")))
        }
        _ => Ok(()),
    }
}

fn add_weight(value: &Value, depth: usize, sum: &mut u64) -> Result<(), Error> {
    *sum += ITEM + LETTER * value.as_str().map_or(0, |text| text.len() as u64);
    if *sum > HEAVIEST_VALUE {
        return Err(too_large());
    }
    let Some(object) = value.as_object() else {
        return Ok(());
    };
    if depth > MOST_DEPTH {
        return Err(refusal(msg!("template-too-deep", most = MOST_DEPTH)));
    }
    let mut add = |part: Value| {
        check_is_no_namespace(&part)?;
        add_weight(&part, depth + 1, sum)
    };
    match value.kind() {
        ValueKind::Map => {
            let mut pairs = object.try_iter_pairs().into_iter().flatten();
            pairs.try_for_each(|(key, entry)| add(key).and_then(|()| add(entry)))
        }
        _ => object.try_iter().into_iter().flatten().try_for_each(add),
    }
}

/// The largest whole number in an argument, which may be a table of keywords.
fn largest_number(value: &Value) -> u64 {
    let pairs = value.as_object().and_then(|object| object.try_iter_pairs());
    let parts = pairs
        .into_iter()
        .flatten()
        .map(|(_, entry)| entry)
        .chain([value.clone()]);
    parts
        .filter_map(|part| u64::try_from(part).ok())
        .max()
        .unwrap_or(0)
}

#[derive(Default)]
struct Scale {
    work: AtomicU64,
    written: AtomicU64,
}

impl Scale {
    fn pay(&self, weight: u64) -> Result<(), Error> {
        let weight = weight.min(MOST_WORK);
        if self.work.fetch_add(weight, Ordering::Relaxed) + weight >= MOST_WORK {
            return Err(refusal(msg!("template-too-much-work")));
        }
        Ok(())
    }

    fn weigh(&self, value: &Value) -> Result<u64, Error> {
        let mut weight = 0;
        add_weight(value, 0, &mut weight)?;
        self.pay(weight).map(|()| weight)
    }

    /// A list that is only a promise hides how deep it is, so it is worked out now.
    fn made(&self, value: Value) -> Result<Value, Error> {
        let value = match value.kind() {
            ValueKind::Iterable => {
                let most = (HEAVIEST_VALUE / ITEM) as usize;
                value.try_iter()?.take(most).collect::<Vec<_>>().into()
            }
            _ => value,
        };
        self.weigh(&value).map(|_| value)
    }

    /// Pays for what a filter is about to do, where that is more than the sum of its arguments.
    fn before_filter(&self, name: &str, args: &[Value]) -> Result<(), Error> {
        let Some((first, others)) = args.split_first() else {
            return Ok(());
        };
        self.weigh(first)?;
        let weights = others.iter().map(|other| self.weigh(other));
        let of_others = weights.sum::<Result<u64, Error>>()?;
        let length = first.len().unwrap_or(0) as u64;
        let number = others.iter().map(largest_number).max().unwrap_or(0);
        let text = first.as_str().unwrap_or_default();
        let widths = text
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|digits| !digits.is_empty());
        let makes = match name {
            "batch" | "slice" => number.saturating_mul(ITEM),
            "indent" => number.saturating_mul(text.lines().count() as u64),
            "join" | "replace" => length * (of_others - ITEM * others.len() as u64),
            "format" => widths
                .map(|digits| digits.parse().unwrap_or(u64::MAX))
                .fold(
                    of_others * text.matches('%').count() as u64,
                    u64::saturating_add,
                ),
            "trim" | "split" | "select" | "reject" | "selectattr" | "rejectattr" | "map"
            | "groupby" => {
                return self.pay(length * of_others);
            }
            _ => 0,
        };
        if makes > HEAVIEST_VALUE {
            Err(too_large())
        } else {
            Ok(())
        }
    }

    fn written(&self, value: &Value) -> Result<(), Error> {
        let bytes = self.weigh(value)? - ITEM + 1;
        if self.written.fetch_add(bytes, Ordering::Relaxed) > MOST_WRITTEN {
            return Err(refusal(msg!(
                "template-too-much-output",
                megabytes = MOST_WRITTEN >> 20
            )));
        }
        Ok(())
    }
}

/// Gives an environment the four filters above, and has its own filters pay too.
pub fn add_to(jinja: &mut Environment) {
    let scale = Arc::new(Scale::default());
    let plain = Arc::new(jinja_like(jinja));
    let own = scale.clone();
    jinja.add_filter(MADE, move |value: Value| own.made(value));
    let own = scale.clone();
    jinja.add_filter(USED, move |value: Value| own.weigh(&value).map(|_| value));
    let own = scale.clone();
    jinja.add_filter(WRITTEN, move |value: Value| {
        own.written(&value).map(|()| value)
    });
    jinja.add_filter(STORED, |value: Value| {
        check_is_no_namespace(&value).map(|()| value)
    });
    for name in FILTERS.split(' ') {
        let (own, plain) = (scale.clone(), plain.clone());
        jinja.add_filter(name, move |args: Rest<Value>| {
            own.before_filter(name, &args)?;
            own.made(plain.empty_state().apply_filter(name, &args)?)
        });
    }
    // It applies other filters, which must be those that pay.
    jinja.add_filter("map", move |state: &State, args: Rest<Value>| {
        scale.before_filter("map", &args)?;
        scale.made(Value::from_function(minijinja::filters::map).call(state, &args)?)
    });
}

fn jinja_like(other: &Environment) -> Environment<'static> {
    let mut plain = Environment::new();
    plain.set_undefined_behavior(other.undefined_behavior());
    plain
}
