//! The one error type: what kind of thing went wrong, where, and how to mend it.

use std::fmt;
use std::io;
use std::path::Path;

use itertools::Itertools;

use crate::words::{
    Lang, Sentence, any_of, key, listed, message_for, msg, shorten, shown_in_messages, verbatim,
};

/// The result of anything that can be refused or fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value or a line is not of the form that it must have, or does not go with another.
    Invalid,
    /// A name is not among those that are known.
    UnknownName,
    /// A block, biome or height does not exist in the scene's version of the game.
    NotInVersion,
    /// The input is sound, but from an edition, version or format that is not simulated.
    Unsupported,
    /// The input is larger than a stated limit.
    PastLimit,
    /// A file is missing, or cannot be opened.
    Unreadable,
    /// A file is cut off or corrupt.
    Damaged,
    /// A result cannot be saved.
    Unwritable,
    /// The watcher ended the run.
    Stopped,
    /// Anything else that is no fault of the input.
    Failed,
}

/// Where an error is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file, or whatever else the value came from.
    pub source: String,
    /// Counted from 1.
    pub line: Option<usize>,
}

impl From<&str> for Place {
    fn from(source: &str) -> Self {
        Self {
            source: source.into(),
            line: None,
        }
    }
}

impl From<&Path> for Place {
    fn from(path: &Path) -> Self {
        Self {
            source: path.display().to_string(),
            line: None,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}", self.source),
            None => f.write_str(&self.source),
        }
    }
}

shown_in_messages!(Place);

/// A [`Place`], and in a region file also the X and Z of the chunk.
pub(crate) struct Location {
    pub place: Place,
    pub chunk: Option<[i32; 2]>,
}

impl<T: Into<Place>> From<T> for Location {
    fn from(place: T) -> Self {
        Self {
            place: place.into(),
            chunk: None,
        }
    }
}

/// A refusal of bad input, or a failure such as a full disk. Its text is written for the user.
#[derive(Debug, Clone, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq)]
struct Details {
    kind: ErrorKind,
    place: Option<Place>,
    /// Its X and Z, if the place is a region file.
    chunk: Option<[i32; 2]>,
    /// The option at fault, where no file is.
    option: Option<&'static str>,
    message: Sentence,
    fix: Option<Sentence>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Sentence>) -> Self {
        Self(Box::new(Details {
            kind,
            place: None,
            chunk: None,
            option: None,
            message: message.into(),
            fix: None,
        }))
    }

    pub(crate) fn invalid(message: impl Into<Sentence>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn unsupported(message: impl Into<Sentence>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub(crate) fn past_limit(message: impl Into<Sentence>) -> Self {
        Self::new(ErrorKind::PastLimit, message)
    }

    pub(crate) fn not_in_version(message: impl Into<Sentence>) -> Self {
        Self::new(ErrorKind::NotInVersion, message)
    }

    pub(crate) fn failure(message: impl Into<Sentence>) -> Self {
        Self::new(ErrorKind::Failed, message)
    }

    pub(crate) fn unreadable(path: &Path, cause: impl Cause) -> Self {
        let message = msg!("error-unreadable", cause = cause.sentence());
        Self::new(ErrorKind::Unreadable, message).at(path)
    }

    pub(crate) fn unwritable(path: &Path, cause: impl Cause) -> Self {
        let message = msg!("error-unwritable", cause = cause.sentence());
        Self::new(ErrorKind::Unwritable, message)
            .at(path)
            .fix(msg!("error-unwritable-fix", out = key("out")))
    }

    /// A name that is not among `known`, with the nearest spellings as the fix.
    ///
    /// `what` picks the message: "world age" is `unknown-world-age` in `errors.ftl`.
    pub(crate) fn unknown(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        Self::not_among(message_for("unknown", &what.replace(' ', "-")), name, known)
    }

    /// A mob, biome or structure that a version of the game lacks.
    pub(crate) fn unknown_in(
        version: &str,
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let message = message_for("unknown-in-version", what).with("version", version);
        Self::not_among(message, name, spelled_like(name, known))
    }

    pub(crate) fn unknown_block(
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        Self::unknown("block", name, spelled_like(name, known))
    }

    /// As [`Self::unknown`], for any message from `message_for` that takes a `$name`.
    pub(crate) fn not_among(
        message: Sentence,
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let name = shorten(name);
        let known = known
            .into_iter()
            .map(|other| other.as_ref().to_owned())
            .unique()
            .collect_vec();
        let mut error = Self::new(ErrorKind::UnknownName, message.with("name", &name));
        error.0.fix = suggest(&name, &known);
        error
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn fix(mut self, fix: impl Into<Sentence>) -> Self {
        self.0.fix = Some(fix.into());
        self
    }

    pub(crate) fn or_fix(mut self, fix: impl Into<Sentence>) -> Self {
        self.0.fix.get_or_insert_with(|| fix.into());
        self
    }

    /// Adds to the fix.
    pub(crate) fn also(mut self, more: Sentence) -> Self {
        match self.0.fix.take() {
            Some(first) => self.fix(msg!("error-two-fixes", first, more)),
            None => self.fix(more),
        }
    }

    /// Says which key a message is about.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = msg!("error-about", subject, message = self.0.message);
        self
    }

    /// Names the file or line at fault, unless a more exact place is already known.
    pub(crate) fn at(mut self, location: impl Into<Location>) -> Self {
        if self.0.place.is_none() {
            let Location { place, chunk } = location.into();
            self.0.place = Some(place);
            self.0.chunk = chunk;
        }
        self
    }

    fn place_in_words(&self) -> Option<Sentence> {
        let place = self.0.place.as_ref()?;
        Some(match self.0.chunk {
            Some([x, z]) => msg!("error-in-chunk", place, x, z),
            None => verbatim(place.to_string()),
        })
    }

    /// Names the option of a question that is at fault.
    pub(crate) fn at_option(mut self, option: &'static str) -> Self {
        self.0.option = Some(option);
        self
    }

    /// Keeps its place in its text, so that the line which led there can be named too.
    pub(crate) fn nested(mut self) -> Self {
        if let Some(place) = self.place_in_words() {
            self.0.place = None;
            self.0.message = msg!("error-nested", place, message = self.0.message);
        }
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The file and line at fault, if there is one.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// Whether the input was at fault, and not the machine.
    pub fn is_bad_input(&self) -> bool {
        !matches!(
            self.kind(),
            ErrorKind::Unwritable | ErrorKind::Stopped | ErrorKind::Failed
        )
    }

    /// What is wrong, without its place; and how to mend it.
    pub(crate) fn parts(&self) -> (&Sentence, Option<&Sentence>) {
        (&self.0.message, self.0.fix.as_ref())
    }

    /// The option at fault, where no file is.
    pub(crate) fn option(&self) -> Option<&'static str> {
        self.0.option
    }

    /// Its place, its message, and on a second line its fix.
    pub fn sentence(&self) -> Sentence {
        let message = &self.0.message;
        let message = match (self.place_in_words(), self.0.option) {
            (Some(place), _) => msg!("error-at", place, message),
            (None, Some(option)) => msg!("error-at", place = key(option), message),
            (None, None) => message.clone(),
        };
        match &self.0.fix {
            Some(fix) => message.and(verbatim("\n  ")).and(msg!("error-fix", fix)),
            None => message,
        }
    }
}

/// Why a file cannot be read or written.
pub(crate) trait Cause {
    fn sentence(&self) -> Sentence;
}

impl Cause for Sentence {
    fn sentence(&self) -> Sentence {
        self.clone()
    }
}

impl Cause for io::ErrorKind {
    fn sentence(&self) -> Sentence {
        common_cause(*self).unwrap_or_else(|| verbatim(self.to_string()))
    }
}

impl Cause for io::Error {
    fn sentence(&self) -> Sentence {
        common_cause(self.kind()).unwrap_or_else(|| verbatim(self.to_string()))
    }
}

/// The operating system's own words are in English, so we have ours for what users often meet.
fn common_cause(kind: io::ErrorKind) -> Option<Sentence> {
    Some(match kind {
        io::ErrorKind::NotFound => msg!("io-missing"),
        io::ErrorKind::PermissionDenied => msg!("io-no-permission"),
        io::ErrorKind::IsADirectory => msg!("io-is-a-folder"),
        io::ErrorKind::NotADirectory => msg!("io-not-a-folder"),
        io::ErrorKind::AlreadyExists => msg!("io-exists"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => msg!("io-disk-full"),
        io::ErrorKind::ReadOnlyFilesystem => msg!("io-read-only"),
        io::ErrorKind::FileTooLarge => msg!("io-too-large"),
        io::ErrorKind::InvalidFilename => msg!("io-bad-name"),
        io::ErrorKind::UnexpectedEof => msg!("io-cut-off"),
        io::ErrorKind::BrokenPipe => msg!("io-broken-pipe"),
        _ => return None,
    })
}

/// The game's ids, or their Chinese names for someone who has typed one.
fn spelled_like(typed: &str, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let is_chinese = typed
        .chars()
        .any(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter));
    let lang = if is_chinese { Lang::Zh } else { Lang::En };
    let spelled = |id: &str| lang.name_of(id).unwrap_or(id).to_owned();
    ids.into_iter().map(|id| spelled(id.as_ref())).collect()
}

/// The known names that are nearest to a misspelt one, and all of them if they are few.
fn suggest(name: &str, known: &[String]) -> Option<Sentence> {
    const FEW: usize = 8;
    let distance = |other: &&String| {
        let typos = strsim::damerau_levenshtein(name, other);
        if other.contains(name) {
            typos.min(3)
        } else {
            typos
        }
    };
    let quote = |other: &String| verbatim(format!("`{other}`"));
    let nearest = known.iter().min_set_by_key(distance);
    let is_typo = 2 * distance(nearest.first()?) <= name.chars().count().max(3);
    let nearest = nearest
        .into_iter()
        .sorted_by_key(|other| (other.len(), *other))
        .take(3)
        .map(quote)
        .reduce(|first, next| any_of([first, next]))?;
    let all = || listed(known.iter().sorted().map(quote));
    Some(match (is_typo, known.len()) {
        (true, 2..=FEW) => msg!("error-meant-among", nearest, all = all()),
        (true, _) => msg!("error-meant", nearest),
        (false, ..=FEW) => msg!("error-choices", all = all()),
        (false, _) => msg!("error-nearest", nearest),
    })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentence().fmt(f)
    }
}

impl std::error::Error for Error {}
