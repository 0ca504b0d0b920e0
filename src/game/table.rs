//! Reads the tab-separated tables of `data/`. They are compiled in, so a fault in one is a bug.

use std::fmt::Debug;
use std::str::FromStr;
use std::sync::{LazyLock, Mutex};

use csv::StringRecord;
use rustc_hash::FxHashMap;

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

/// A table's header and rows. Each table is parsed on first use and then kept for good, so that its
/// cells can be borrowed as freely as the text that they came from.
fn records(table: &'static str) -> &'static [StringRecord] {
    type ByAddress = FxHashMap<(usize, usize), &'static [StringRecord]>;
    static PARSED: LazyLock<Mutex<ByAddress>> = LazyLock::new(Mutex::default);
    let parse = || -> &'static [StringRecord] {
        let mut format = csv::ReaderBuilder::new();
        format.delimiter(b'\t').quoting(false).has_headers(false);
        let records: Result<Vec<_>, _> = format.from_reader(table.as_bytes()).records().collect();
        records
            .expect("as many cells in each row as in the header")
            .leak()
    };
    let mut parsed = PARSED.lock().expect("no table is at fault");
    parsed
        .entry((table.as_ptr().addr(), table.len()))
        .or_insert_with(parse)
}

pub fn rows(table: &'static str) -> impl Iterator<Item = Row> {
    let records = records(table);
    let with_header = |record: &'static StringRecord| Row(records[0].iter().zip(record).collect());
    records.iter().skip(1).map(with_header)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_kept_as_they_are_written() {
        let table = "name\tsays\r\nsign\t\"a, b\" \r\nair\t\r\n";
        let says = Vec::from_iter(rows(table).map(|row| row.text("says")));
        assert_eq!(says, ["\"a, b\" ", ""]);
        assert_eq!(rows("").count(), 0);
    }
}
