//! A command as people type it: with full-width marks, and with commas between its coordinates.

use std::ffi::OsString;

use clap::{Arg, Command};

use crate::words::half_width;

/// The flags whose values may be paths or the user's own words, and so stay as they are.
const FREE_TEXT: [&str; 7] = [
    "out",
    "save-scene",
    "title",
    "set",
    "set-a",
    "set-b",
    "vary",
];

/// The numbers in a word such as `8,40,8` or `(8,`. `None` if it has anything else.
fn numbers_in(word: &str) -> Option<Vec<OsString>> {
    let plain = half_width(word);
    let parts = plain
        .split([',', ' ', '(', ')', '[', ']'])
        .filter(|part| !part.is_empty());
    let number = |part: &str| part.parse::<f64>().is_ok().then(|| part.into());
    parts.map(number).collect()
}

/// The words of a command as clap needs them.
pub fn tidied(words: &[OsString], mut program: Command) -> Vec<OsString> {
    program.build();
    let command = words
        .iter()
        .skip(1)
        .find_map(|word| program.find_subcommand(word));
    let command = command.unwrap_or(&program);
    let takes_several = |flag: &Arg| {
        flag.get_num_args()
            .is_some_and(|range| range.min_values() > 1)
    };
    let value = |flag: &Arg, word: &str| match numbers_in(word).filter(|_| takes_several(flag)) {
        Some(numbers) => numbers,
        None if FREE_TEXT.contains(&flag.get_long().unwrap_or_default()) => vec![word.into()],
        None => vec![half_width(word).into()],
    };
    let mut tidied = Vec::new();
    // The flag whose values come next, and how many of them are still to come.
    let mut open: Option<(&Arg, usize)> = None;
    for word in words {
        let Some(text) = word.to_str() else {
            tidied.push(word.clone());
            open = None;
            continue;
        };
        let (name, attached) = text
            .split_once(['=', '＝'])
            .map_or((text, None), |(name, value)| (name, Some(value)));
        let name = half_width(name);
        let is_named = |flag: &&Arg| {
            name.strip_prefix("--")
                .is_some_and(|long| flag.get_long() == Some(long))
        };
        if let Some(flag) = command.get_arguments().find(is_named) {
            let wanted = flag.get_num_args().map_or(0, |range| range.min_values());
            let values = attached.map(|own| value(flag, own)).unwrap_or_default();
            open = Some((flag, wanted.saturating_sub(values.len())));
            match &values[..] {
                [only] if wanted <= 1 => tidied.push(format!("{name}={}", only.display()).into()),
                _ => tidied.extend([name.into()].into_iter().chain(values)),
            }
        } else if let Some((flag, left)) = open.as_mut().filter(|own| own.1 > 0) {
            let values = value(flag, text);
            *left = left.saturating_sub(values.len());
            tidied.extend(values);
        } else {
            let cell = numbers_in(text).filter(|_| command.get_name() == "why");
            tidied.extend(cell.unwrap_or(vec![word.clone()]));
        }
    }
    tidied
}
