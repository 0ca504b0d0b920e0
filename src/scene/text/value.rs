//! TOML values that remember where they were written, so that errors can point there.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value as Json;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, ErrorKind, Place, Result};
use crate::words::{InMessage, Lang, Sentence, commas, half_width, msg, plain_name, shorten};

/// The fix for a line that is no TOML. Text from a chat, a web page or another keyboard brings marks along.
fn fix_for(line: &str) -> Sentence {
    if line.contains('`') {
        msg!("scene-toml-fences")
    } else if line.contains(['“', '”', '‘', '’', '\u{200b}']) {
        msg!("scene-toml-curly-quotes")
    } else {
        msg!("scene-toml-usual")
    }
}

/// Lines of a file, or whatever a front end calls a value that it set.
#[derive(Debug, Clone)]
pub struct Span {
    source: Arc<str>,
    lines: Option<RangeInclusive<usize>>,
}

impl Span {
    /// For what stands on no line of a file.
    pub fn of(source: &str) -> Self {
        Self {
            source: source.into(),
            lines: None,
        }
    }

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
    /// Its place among the entries of a table that code has made. Others are written by their names.
    #[serde(skip)]
    rank: usize,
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
            || Error::invalid(msg!("scene-number-too-large", number = shorten(written))).at(&place);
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
            rank: 0,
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
            rank: 0,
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
            Error::invalid(msg!("scene-not-toml", cause = error.message()))
                .at(source.place(span))
                .fix(fix_for(line))
        })?;
        Ok(Self::new(source.table(table.get_ref())?, &Span::of(name)))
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
        Self::new(Data::Text(text.into()), &Span::of(source))
    }

    /// What serde has made of a typed value, or what a server's file holds. With `decimals`, each
    /// fraction is written with so many.
    pub fn of_json(json: &Json, decimals: Option<usize>, place: &Span) -> Self {
        let inner = |json| Self::of_json(json, decimals, place);
        let entry = |(rank, (key, json)): (usize, (&String, _))| {
            (
                key.clone(),
                Self {
                    rank,
                    ..inner(json)
                },
            )
        };
        let data = match json {
            Json::Null => Data::Text(json.to_string().into()),
            Json::Bool(flag) => Data::Boolean(*flag),
            Json::Number(number) => number.as_i64().map_or(
                Data::Float(number.as_f64().unwrap_or_default()),
                Data::Integer,
            ),
            Json::String(text) => Data::Text(text.as_str().into()),
            Json::Array(items) => Data::List(items.iter().map(inner).collect()),
            Json::Object(entries) => Data::Table(entries.iter().enumerate().map(entry).collect()),
        };
        let digits = match (&data, decimals) {
            (Data::Float(number), Some(decimals)) => Some(format!("{number:.decimals$}")),
            (Data::Float(_) | Data::Integer(_), _) => {
                Some(Self::new(data.clone(), place).to_toml())
            }
            _ => None,
        };
        Self {
            digits,
            ..Self::new(data, place)
        }
    }

    pub fn table_of(entries: BTreeMap<String, Self>) -> Self {
        Self {
            data: Data::Table(entries),
            ..Self::word("", "")
        }
    }

    pub fn error(&self, message: Sentence) -> Error {
        Error::invalid(message).at(&self.place)
    }

    pub fn expected(&self, what: Sentence) -> Error {
        let written = self
            .digits
            .clone()
            .unwrap_or_else(|| serde_json::json!(self).to_string());
        self.error(msg!("scene-expected", what, found = shorten(&written)))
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
                    .sorted_by_key(|(_, value)| value.rank)
                    .map(|(name, value)| format!("{} = {}", key(name), value.to_toml()));
                format!("{{ {} }}", entries.format(", "))
            }
        }
    }

    /// As [`Scene::set`](crate::Scene::set) takes it, which needs no quotes around a word.
    pub fn as_typed(&self) -> String {
        self.text().map_or_else(|_| self.to_toml(), str::to_owned)
    }

    pub fn is_table(&self) -> bool {
        matches!(self.data, Data::Table(_))
    }

    /// A word, or a number as it was written.
    pub fn text(&self) -> Result<&str> {
        match &self.data {
            Data::Text(text) => Ok(text),
            _ => self
                .digits
                .as_deref()
                .ok_or_else(|| self.expected(msg!("scene-form-text"))),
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
        number
            .filter(|n| range.contains(n))
            .ok_or_else(|| self.expected(whole_number(range)))
    }

    /// The same, as a narrower type that holds all of the range.
    pub fn whole<T: TryFrom<i64>>(&self, range: RangeInclusive<i64>) -> Result<T> {
        let narrow = T::try_from(self.integer(range)?).ok();
        Ok(narrow.expect("a type that holds its range"))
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
            .ok_or_else(|| self.expected(msg!("scene-form-number", most = commas(most))))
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
            .map_err(|error| error.fix(msg!("scene-later-format")))
    }

    pub fn choice<T: Copy>(&self, what: &str, choices: &[(&str, T)]) -> Result<T> {
        let name = plain_name(self.text()?);
        let found = choices.iter().find(|(own, _)| {
            *own == name.strip_prefix("the_").unwrap_or(&name)
                || Lang::Zh.name_of(own) == Some(&name)
        });
        let unknown =
            || Error::unknown(what, &name, choices.iter().map(|choice| choice.0)).at(&self.place);
        found.map(|choice| choice.1).ok_or_else(unknown)
    }

    /// A list of at most so many items.
    pub fn list(&self, most: usize, what: impl InMessage) -> Result<&[Self]> {
        match &self.data {
            Data::List(items) if items.len() <= most => Ok(items),
            Data::List(items) => Err(self
                .error(msg!("scene-list-too-long", count = items.len(), what, most))
                .of_kind(ErrorKind::PastLimit)),
            _ => Err(self.expected(msg!("scene-form-list", what))),
        }
    }

    /// A list of exactly `N` items, which `form` shows.
    pub fn tuple<T, const N: usize>(
        &self,
        form: Sentence,
        item: impl Fn(&Self) -> Result<T>,
    ) -> Result<[T; N]> {
        let Data::List(items) = &self.data else {
            return Err(self.expected(form));
        };
        let items: Vec<T> = items
            .iter()
            .map(item)
            .try_collect()
            .map_err(|error| error.fix(msg!("scene-write-as", form)))?;
        items.try_into().map_err(|_| self.expected(form))
    }

    pub fn entries(&self) -> Result<&BTreeMap<String, Self>> {
        match &self.data {
            Data::Table(entries) => Ok(entries),
            _ => Err(self.expected(msg!("scene-form-table"))),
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
            .ok_or_else(|| self.error(msg!("scene-key-missing", key)))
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
                return Err(Error::invalid(msg!("scene-key-twice", key))
                    .at(place)
                    .fix(msg!("scene-keep-one")));
            }
        }
        Ok(table)
    }
}

fn whole_number(range: RangeInclusive<i64>) -> Sentence {
    let [least, most] = [range.start(), range.end()].map(commas);
    msg!("scene-form-whole", least, most)
}

/// For a limit that is known only once other keys have been read.
pub fn check_within(key: &str, number: i64, range: RangeInclusive<i64>) -> Result<()> {
    if range.contains(&number) {
        return Ok(());
    }
    let message = msg!("scene-expected", what = whole_number(range), found = number);
    Err(Error::invalid(message).about(key))
}
