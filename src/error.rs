//! The one error type: what went wrong, where, and how to mend it.

use std::fmt;
use std::path::Path;

use itertools::Itertools;

/// The result of anything that can be refused or fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal of bad input, or a failure such as a full disk. Its text is written for the user.
#[derive(Debug, Clone)]
pub struct Error {
    bad_input: bool,
    place: Option<String>,
    message: String,
    fix: Option<String>,
}

impl Error {
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self { bad_input: true, place: None, message: message.into(), fix: None }
    }

    pub(crate) fn failure(message: impl Into<String>) -> Self {
        Self { bad_input: false, ..Self::input(message) }
    }

    pub(crate) fn unreadable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::input(format!("cannot be read: {cause}")).at(path.display())
    }

    pub(crate) fn unwritable(path: &Path, cause: impl fmt::Display) -> Self {
        Self::failure(format!("cannot be written: {cause}"))
            .at(path.display())
            .fix("make room on the disk, or name another folder with --out")
    }

    /// A name that is not among `known`, with the nearest spellings as the fix.
    pub(crate) fn unknown(what: &str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let name = shorten(name);
        let distance = |other: &str| {
            let typo = strsim::damerau_levenshtein(&name, other);
            if other.contains(&name) { typo.min(3) } else { typo }
        };
        let known = known.into_iter().map(|other| other.as_ref().to_owned()).unique();
        let ranked = known.map(|other| (distance(&other), other.len(), other)).sorted().collect_vec();
        let quote = |(_, _, other): &(usize, usize, String)| format!("`{other}`");
        let error = Self::input(format!("unknown {what} `{name}`"));
        let Some(&(best, ..)) = ranked.first() else { return error };
        let nearest = ranked.iter().take_while(|other| other.0 == best).take(3).map(quote).join(" or ");
        let all = || ranked.iter().map(quote).sorted().join(", ");
        error.fix(match (2 * best <= name.chars().count().max(3), ranked.len()) {
            (true, 2..=8) => format!("did you mean {nearest}? The choices are {}", all()),
            (true, _) => format!("did you mean {nearest}?"),
            (false, ..=8) => format!("use one of {}", all()),
            (false, _) => format!("no name is much like it; the nearest is {nearest}"),
        })
    }

    pub(crate) fn fix(mut self, fix: impl Into<String>) -> Self {
        self.fix = Some(fix.into());
        self
    }

    pub(crate) fn or_fix(mut self, fix: impl Into<String>) -> Self {
        self.fix.get_or_insert_with(|| fix.into());
        self
    }

    /// Adds to the fix.
    pub(crate) fn also(self, more: &str) -> Self {
        let both = self.fix.iter().map(String::as_str).chain([more]).join("; ");
        self.fix(both)
    }

    /// Says which key or flag a message is about.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.message = format!("for `{subject}`, {}", self.message);
        self
    }

    /// Names the file, line or flag at fault, unless a more exact place is already known.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.place.get_or_insert_with(|| place.to_string());
        self
    }

    /// Keeps its place in its text, so that the line which led there can be named too.
    pub(crate) fn nested(mut self) -> Self {
        self.place.take().into_iter().for_each(|place| self.message = format!("{place} {}", self.message));
        self
    }

    /// Whether the input was at fault, and not the machine.
    pub fn is_bad_input(&self) -> bool {
        self.bad_input
    }
}

/// Cuts users' text to a length that a message can quote.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message)?;
        self.fix.iter().try_for_each(|fix| write!(f, "\n  fix: {fix}"))
    }
}

impl std::error::Error for Error {}
