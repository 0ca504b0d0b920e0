//! Reads the tab-separated tables of `data/`. They are compiled in, so a fault in one is a bug.

use std::fmt::Debug;
use std::str::FromStr;

/// A row whose cells are known by their columns' names.
#[derive(Debug, Clone)]
pub struct Row(pub Vec<(&'static str, &'static str)>);

impl Row {
    pub fn text(&self, column: &str) -> &'static str {
        let cell = self.0.iter().rfind(|(name, _)| *name == column);
        cell.unwrap_or_else(|| panic!("no column {column} in {self:?}"))
            .1
    }

    pub fn number<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        number(self.text(column))
    }

    pub fn flag(&self, column: &str) -> bool {
        self.text(column) == "1"
    }

    pub fn set(&mut self, column: &'static str, value: &'static str) {
        self.0.push((column, value));
    }
}

pub fn rows(table: &'static str) -> impl Iterator<Item = Row> {
    let mut lines = table.lines();
    let header: Vec<_> = lines.next().unwrap_or_default().split('\t').collect();
    lines.map(move |line| Row(header.iter().copied().zip(line.split('\t')).collect()))
}

pub fn number<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().expect("a number in a built-in table")
}

/// The parts of a cell that holds a list; `-` is the empty one.
pub fn items(cell: &'static str, separator: char) -> impl Iterator<Item = &'static str> {
    cell.split(separator).filter(|item| *item != "-")
}

/// The numbers in a cell such as `3 7*12 3`, each with how often it repeats.
pub fn runs(cell: &'static str) -> impl Iterator<Item = (u16, usize)> {
    cell.split(' ').map(|run| match run.split_once('*') {
        Some((id, times)) => (number(id), number(times)),
        None => (number(run), 1),
    })
}
