//! The flags that say where an answer goes, and the progress bar.

use std::io::{ErrorKind, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Once;

use clap::builder::{PathBufValueParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::interrupt;
use super::saving::write::without_detours;
use super::wording::Flags;
use crate::api::{Answer, Door, Question, Request, Sampling};
use crate::error::{Error, Result};
use crate::files::Disk;
use crate::render::{Lang, Style};
use crate::words::{Sentence, Voice, msg};
use crate::{Options, Progress, Watch};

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
            question,
            sampling: Sampling {
                seed: self.seed,
                ..Sampling::default()
            },
            lang: self.lang,
            chart: Default::default(),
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

    /// Runs some work under a bar, which shows only on a terminal.
    pub fn with_bar<T>(&self, work: impl FnOnce(Watch) -> T) -> T {
        let bar = if self.quiet {
            ProgressBar::hidden()
        } else {
            ProgressBar::no_length()
        };
        let template = self.worded(&msg!(
            "command-bar",
            bar = "{msg}{wide_bar} {percent}%",
            time = "{eta}"
        ));
        bar.set_style(ProgressStyle::with_template(&template).expect("a valid template"));
        let has_said = Once::new();
        let done = work(&|progress: Progress| {
            if let Some(ticks) = progress.long_warm_up.filter(|_| !self.quiet) {
                has_said
                    .call_once(|| bar.suspend(|| self.say(&msg!("command-long-warm-up", ticks))));
            }
            bar.set_length(progress.total.max(1));
            bar.set_position(progress.done);
            if let Some(rate) = progress.so_far {
                bar.set_message(self.worded(&msg!("command-so-far", rate)) + " ");
            }
            if interrupt::has_come() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        bar.finish_and_clear();
        done
    }
}
