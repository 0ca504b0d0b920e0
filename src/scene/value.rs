//! TOML values that remember where they were written, so that errors can point there.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, ErrorKind, Place, Result};
use crate::words::shorten;
use crate::words::{commas, half_width, plain_name};

/// What text brings along from a chat, a web page or another keyboard, and how to mend it.
const STRAYS: [(&str, &str); 2] = [
    ("`", "delete the ``` lines that came with the copied text"),
    (
        "“”‘’\u{200b}",
        "this line has curly quotes or an invisible space: type plain ones",
    ),
];

/// Lines of a file, or whatever a front end calls a value that it set.
#[derive(Debug, Clone)]
pub struct Span {
    source: Arc<str>,
    lines: Option<RangeInclusive<usize>>,
}

impl Span {
    /// The place of one line of a text that is written here.
    pub fn line(&self, index: usize) -> Self {
        let line = |lines: &RangeInclusive<usize>| (lines.start() + index).min(*lines.end());
        Self {
            source: self.source.clone(),
            lines: self.lines.as_ref().map(line).map(|line| line..=line),
        }
    }
}

impl From<&Span> for Place {
    fn from(span: &Span) -> Self {
        Self {
            source: span.source.to_string(),
            line: span.lines.as_ref().map(|lines| *lines.start()),
        }
    }
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self::from(&span)
    }
}

#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
pub enum Data {
    Text(Arc<str>),
    Integer(i64),
    Float(f64),
    Boolean(bool),
    List(Vec<Value>),
    Table(BTreeMap<String, Value>),
}

#[derive(Debug, Clone, Serialize)]
#[serde(transparent)]
pub struct Value {
    pub data: Data,
    #[serde(skip)]
    pub place: Span,
    /// A number as it was written, since the version 1.20 is not 1.2.
    #[serde(skip)]
    digits: Option<String>,
    /// It is no template, whatever it looks like.
    #[serde(skip)]
    pub is_literal: bool,
}

struct Document<'a> {
    name: Arc<str>,
    text: &'a str,
    /// Where each line starts; empty for a single value.
    line_starts: Vec<usize>,
}

impl Document<'_> {
    fn place(&self, span: Range<usize>) -> Span {
        let line = |byte| self.line_starts.partition_point(|&start| start <= byte);
        let lines = (!self.line_starts.is_empty())
            .then(|| line(span.start)..=line(span.end.max(span.start + 1) - 1));
        Span {
            source: self.name.clone(),
            lines,
        }
    }

    fn table(&self, table: &DeTable) -> Result<Data> {
        let entries = table
            .iter()
            .map(|(key, value)| Ok((key.get_ref().to_string(), self.value(value)?)));
        entries.try_collect().map(Data::Table)
    }

    fn value(&self, value: &Spanned<DeValue>) -> Result<Value> {
        let written = self.text.get(value.span()).unwrap_or_default();
        let mut place = self.place(value.span());
        let too_large =
            || Error::invalid(format!("{} is too large a number", shorten(written))).at(&place);
        let data = match value.get_ref() {
            DeValue::String(text) => {
                // TOML drops a line end that directly follows the opening quotes.
                if written
                    .get(3..)
                    .is_some_and(|rest| rest.starts_with(['\r', '\n']))
                {
                    place.lines = place.lines.map(|lines| lines.start() + 1..=*lines.end());
                }
                Data::Text(text.replace("\r\n", "\n").into())
            }
            DeValue::Integer(n) => {
                Data::Integer(i64::from_str_radix(n.as_str(), n.radix()).map_err(|_| too_large())?)
            }
            DeValue::Float(n) => Data::Float(n.as_str().parse().map_err(|_| too_large())?),
            DeValue::Boolean(flag) => Data::Boolean(*flag),
            DeValue::Datetime(_) => Data::Text(written.into()),
            DeValue::Array(items) => {
                Data::List(items.iter().map(|item| self.value(item)).try_collect()?)
            }
            DeValue::Table(table) => self.table(table)?,
        };
        let digits = matches!(data, Data::Integer(_) | Data::Float(_)).then(|| written.to_owned());
        Ok(Value {
            data,
            place,
            digits,
            is_literal: false,
        })
    }
}

impl Value {
    pub fn new(data: Data, place: &Span) -> Self {
        Self {
            data,
            place: place.clone(),
            digits: None,
            is_literal: false,
        }
    }

    /// Full-width marks and bare CRs are no TOML, but what they stand for is plain. A sound file keeps
    /// its own, since its paths may have them.
    pub fn parse_document(text: &str, name: &str) -> Result<Self> {
        Self::parse_toml(text, name).or_else(|_| {
            let plain = half_width(text).replace("\r\n", "\n").replace('\r', "\n");
            Self::parse_toml(&plain, name)
        })
    }

    fn parse_toml(text: &str, name: &str) -> Result<Self> {
        let line_starts = std::iter::once(0)
            .chain(text.match_indices('\n').map(|(at, _)| at + 1))
            .collect();
        let source = Document {
            name: name.into(),
            text,
            line_starts,
        };
        let table = DeTable::parse(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let line_start = source
                .line_starts
                .iter()
                .rfind(|&&start| start <= span.start)
                .unwrap_or(&0);
            let line = text[*line_start..].lines().next().unwrap_or_default();
            let stray = STRAYS
                .into_iter()
                .find(|(letters, _)| line.contains(|letter| letters.contains(letter)));
            let usual = "write each line as key = value, with words and versions in \"straight \
                         quotes\" and lists as [1, 2, 3]";
            Error::invalid(format!("this is not valid TOML: {}", error.message()))
                .at(source.place(span))
                .fix(stray.map_or(usual, |(_, fix)| fix))
        })?;
        Ok(Self::new(
            source.table(table.get_ref())?,
            &Span {
                source: name.into(),
                lines: None,
            },
        ))
    }

    /// A value that was typed by itself: TOML if it is that, and otherwise a word.
    pub fn parse_typed(text: &str, name: &str) -> Self {
        let source = Document {
            name: name.into(),
            text: text.trim(),
            line_starts: Vec::new(),
        };
        let parsed = DeValue::parse(source.text)
            .ok()
            .and_then(|value| source.value(&value).ok());
        parsed.unwrap_or_else(|| Self::new(Data::Text(source.text.into()), &source.place(0..0)))
    }

    /// Text as it is, such as a file's name.
    pub fn word(text: &str, source: &str) -> Self {
        Self::new(
            Data::Text(text.into()),
            &Span {
                source: source.into(),
                lines: None,
            },
        )
    }

    pub fn table_of(entries: BTreeMap<String, Self>) -> Self {
        Self {
            data: Data::Table(entries),
            ..Self::word("", "")
        }
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::invalid(message.into()).at(&self.place)
    }

    pub fn expected(&self, what: &str) -> Error {
        let written = self
            .digits
            .clone()
            .unwrap_or_else(|| serde_json::json!(self).to_string());
        self.error(format!("expected {what}, but found {}", shorten(&written)))
    }

    /// The number that it is in quotes, if it is one that reads back the same; or else itself.
    pub fn unquoted(&self) -> Self {
        let Data::Text(text) = &self.data else {
            return self.clone();
        };
        let number = text
            .parse()
            .ok()
            .map(Data::Integer)
            .or(text.parse().ok().map(Data::Float));
        number
            .filter(|number| serde_json::to_string(number).is_ok_and(|written| written == **text))
            .map_or(self.clone(), |data| Self::new(data, &self.place))
    }

    /// As it would stand after the `=` in a file.
    pub fn to_toml(&self) -> String {
        let text = |text: &str| toml::Value::from(text).to_string();
        match &self.data {
            Data::Text(own) => text(own),
            Data::Integer(n) => self.digits.clone().unwrap_or(n.to_string()),
            Data::Float(n) => self
                .digits
                .clone()
                .unwrap_or(toml::Value::from(*n).to_string()),
            Data::Boolean(flag) => flag.to_string(),
            Data::List(items) => format!("[{}]", items.iter().map(Self::to_toml).join(", ")),
            Data::Table(entries) => {
                let is_bare = |key: &str| {
                    !key.is_empty()
                        && key
                            .chars()
                            .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
                };
                let key = |key: &str| {
                    if is_bare(key) {
                        key.to_owned()
                    } else {
                        serde_json::json!(key).to_string()
                    }
                };
                let entries = entries
                    .iter()
                    .map(|(name, value)| format!("{} = {}", key(name), value.to_toml()));
                format!("{{ {} }}", entries.format(", "))
            }
        }
    }

    /// A word, or a number as it was written.
    pub fn text(&self) -> Result<&str> {
        match &self.data {
            Data::Text(text) => Ok(text),
            _ => self
                .digits
                .as_deref()
                .ok_or_else(|| self.expected("text in quotes")),
        }
    }

    /// A whole number. Quotes around it, and a `.0` after it, do no harm.
    pub fn integer(&self, range: RangeInclusive<i64>) -> Result<i64> {
        let whole = |n: f64| (n.fract() == 0.0 && n.abs() < 9e15).then_some(n as i64);
        let number = match &self.data {
            Data::Integer(n) => Some(*n),
            Data::Text(text) if text.trim().parse::<i64>().is_ok() => text.trim().parse().ok(),
            _ => self.number(f64::MAX).ok().and_then(whole),
        };
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            self.expected(&format!(
                "a whole number from {} to {}",
                commas(range.start()),
                commas(range.end())
            ))
        })
    }

    /// A number no further than `most` from zero.
    pub fn number(&self, most: f64) -> Result<f64> {
        let number = match &self.data {
            Data::Integer(n) => Some(*n as f64),
            Data::Float(n) => Some(*n),
            Data::Text(text) => text.trim().parse().ok(),
            _ => None,
        };
        number
            .filter(|n| n.abs() <= most)
            .ok_or_else(|| self.expected(&format!("a number within ±{}", commas(most))))
    }

    pub fn boolean(&self) -> Result<bool> {
        match self.data {
            Data::Boolean(flag) => Ok(flag),
            _ => self.choice("answer", &[("true", true), ("false", false)]),
        }
    }

    /// Refuses a file whose `format` is later than any that can be read.
    pub fn check_format(&self, newest: i64) -> Result<()> {
        let format = self
            .get("format")?
            .map(|format| format.integer(1..=newest))
            .transpose();
        format
            .map(drop)
            .map_err(|error| error.fix("a later spawnlab wrote this file: update"))
    }

    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T> {
        let name = plain_name(self.text()?);
        let found = choices
            .iter()
            .find(|choice| choice.0 == name.strip_prefix("the_").unwrap_or(&name));
        let unknown =
            || Error::unknown(what, &name, choices.iter().map(|choice| choice.0)).at(&self.place);
        found.map(|choice| choice.1).ok_or_else(unknown)
    }

    /// A list of at most so many items.
    pub fn list(&self, most: usize, what: &str) -> Result<&[Self]> {
        match &self.data {
            Data::List(items) if items.len() <= most => Ok(items),
            Data::List(items) => Err(self
                .error(format!(
                    "{} {what} are more than the limit of {}",
                    commas(items.len()),
                    commas(most)
                ))
                .of_kind(ErrorKind::PastLimit)),
            _ => Err(self.expected(&format!("a list of {what} in [brackets]"))),
        }
    }

    /// A list of exactly `N` items, which `form` shows.
    pub fn tuple<T, const N: usize>(
        &self,
        form: &str,
        item: impl Fn(&Self) -> Result<T>,
    ) -> Result<[T; N]> {
        let Data::List(items) = &self.data else {
            return Err(self.expected(form));
        };
        let items: Vec<T> = items
            .iter()
            .map(item)
            .try_collect()
            .map_err(|error| error.fix(format!("write {form}")))?;
        items.try_into().map_err(|_| self.expected(form))
    }

    pub fn entries(&self) -> Result<&BTreeMap<String, Self>> {
        match &self.data {
            Data::Table(entries) => Ok(entries),
            _ => Err(self.expected("a table of key = value")),
        }
    }

    pub fn get(&self, key: &str) -> Result<Option<&Self>> {
        Ok(self
            .entries()?
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(key))
            .map(|(_, value)| value))
    }

    pub fn require(&self, key: &str) -> Result<&Self> {
        self.get(key)?
            .ok_or_else(|| self.error(format!("the key `{key}` is missing")))
    }

    /// A table whose keys, in any letter case, are all among `known`.
    pub fn table(&self, known: &[&str]) -> Result<BTreeMap<String, Self>> {
        let mut table = BTreeMap::new();
        for (key, value) in self.entries()? {
            let key = key.to_lowercase();
            // A text in triple quotes starts on the line after its key.
            let mut place = value.place.clone();
            if let (Data::Text(_), Some(lines)) = (
                &value.data,
                place.lines.as_mut().filter(|l| l.start() < l.end()),
            ) {
                *lines = lines.start().max(&2) - 1..=*lines.end();
            }
            if !known.contains(&key.as_str()) {
                return Err(Error::unknown("key", &key, known).at(place));
            }
            if table.insert(key.clone(), value.clone()).is_some() {
                return Err(Error::invalid(format!("the key `{key}` is given twice"))
                    .at(place)
                    .fix("keep one"));
            }
        }
        Ok(table)
    }
}
