//! The flags that say where an answer goes.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::saving::write::without_detours;
use super::wording::Flags;
use crate::Options;
use crate::api::{Answer, Door, Question, Request, Sampling};
use crate::error::{Error, Result};
use crate::files::Disk;
use crate::render::{Lang, Style};
use crate::words::{Sentence, Voice, msg};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The language of the answer, its pictures and any error: en, or zh for Simplified Chinese
    #[arg(long, global = true, default_value = "en")]
    lang: Lang,
    /// The seed of the sampling; a world's own is --world-seed [default: 1]
    #[arg(
        long,
        global = true,
        value_name = "N",
        allow_negative_numbers = true,
        value_parser = seed
    )]
    seed: Option<u64>,
    /// The result is the same for any number [default: all cores]
    #[arg(
        long,
        global = true,
        value_name = "N",
        value_parser = clap::value_parser!(u16).range(1..=1024)
    )]
    pub threads: Option<u16>,
    /// The folder for pictures and data [default: one under output/runs]
    #[arg(long, global = true, value_name = "DIR", value_parser = PathBufValueParser::new().map(without_detours))]
    out: Option<PathBuf>,
    /// Print one JSON document, and write no file unless --out is given
    #[arg(long, global = true)]
    pub json: bool,
    /// No progress, and no list of the files written
    #[arg(long, short, global = true)]
    pub quiet: bool,
    /// Draw pictures as SVG, not PNG
    #[arg(long, global = true)]
    pub svg: bool,
    /// The command as it was typed.
    #[arg(skip)]
    pub words: Vec<std::ffi::OsString>,
    #[arg(skip = Door::new(Disk, &Flags))]
    pub door: Door<Disk>,
}

#[derive(clap::Args)]
pub struct ReportFlag {
    /// Also write report.html, one file with the answer, the pictures and how to repeat it
    #[arg(long)]
    pub report: bool,
}

fn seed(text: &str) -> Result<u64> {
    text.parse()
        .map_err(|_| Error::invalid(msg!("command-write-seed")))
}

/// A reader that has stopped listening is no failure.
pub fn print(bytes: &[u8]) -> Result<()> {
    match std::io::stdout()
        .write_all(bytes)
        .and_then(|()| std::io::stdout().flush())
    {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(Error::failure(msg!(
            "command-no-output",
            cause = cause.to_string()
        ))),
        _ => Ok(()),
    }
}

pub fn to_standard_error(line: &str) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

/// An input's name as a heading or a folder's name shows it.
pub fn stem(input: &Path) -> String {
    let full = std::path::absolute(input).unwrap_or(input.into());
    if full.is_dir() {
        full.file_name()
    } else {
        full.file_stem()
    }
    .unwrap_or_default()
    .to_string_lossy()
    .into()
}

impl Output {
    /// A request with the default effort.
    pub fn request(&self, question: Question) -> Request {
        Request {
            maps_later: false,
            question,
            sampling: Sampling {
                seed: self.seed,
                ..Sampling::default()
            },
            lang: self.lang,
            chart: Default::default(),
            folder: None,
        }
    }

    /// For a question with nothing to check between opening its inputs and answering it.
    pub fn ask(&self, request: &Request) -> Result<Answer> {
        let opened = self.door.open(request)?;
        self.with_bar(|bar| opened.answer(None, bar))
    }

    /// The style of a page about an input of some name.
    pub fn style(&self, request: &Request, name: impl Into<String>) -> Style {
        Style {
            name: name.into(),
            ..request.style(&Flags)
        }
    }

    pub fn worded(&self, sentence: &Sentence) -> String {
        let voice = Voice {
            lang: self.lang,
            wording: &Flags,
        };
        voice.speak(|| sentence.to_string())
    }

    /// Writes a line to standard error.
    pub fn say(&self, line: &Sentence) {
        to_standard_error(&self.worded(line));
    }

    /// The same after an empty line.
    pub fn say_apart(&self, line: &Sentence) {
        to_standard_error("");
        self.say(line);
    }

    pub fn warn(&self, warning: Sentence) {
        self.say(&msg!("page-warning", warning));
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(Options::default().seed)
    }

    pub fn named_folder(&self) -> Option<&Path> {
        self.out.as_deref()
    }
}
