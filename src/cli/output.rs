//! Where a page goes: standard output, files, a report; and the progress bar.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;

use crate::error::{Error, Result};
use crate::files;
use crate::montecarlo::Progress;
use crate::render::{Page, Picture, html};
use crate::scene::Scene;
use crate::study::Options;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The seed of the sampling; a world's own is --world-seed [default: 1]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// The result is the same for any number [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The folder for pictures and data [default: one under output/runs]
    #[arg(long, global = true, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print one JSON document, and write no file unless --out is given
    #[arg(long, global = true)]
    pub json: bool,
    /// No progress, and no list of the files written
    #[arg(long, short, global = true)]
    quiet: bool,
    /// Draw pictures as SVG, not PNG
    #[arg(long, global = true)]
    svg: bool,
}

#[derive(clap::Args)]
pub struct ReportFlag {
    /// Also write report.html, one file with the answer, the pictures and how to repeat it
    #[arg(long)]
    report: bool,
}

/// A command's folder, once it is known to take files.
pub struct Destination<'a> {
    output: &'a Output,
    pub folder: Option<PathBuf>,
    /// The name and text of each input, if there is to be a report.
    report: Option<Vec<(String, String)>>,
    /// The files that must not be replaced.
    inputs: Vec<PathBuf>,
    /// The files that were written beside the page's.
    streamed: Vec<String>,
}

fn seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "write a whole number from 0 up; a world's seed goes in --world-seed")
}

/// A reader that has stopped listening is no failure.
pub fn print(bytes: &[u8]) -> Result<()> {
    match std::io::stdout().write_all(bytes).and_then(|()| std::io::stdout().flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error::failure(format!("standard output cannot be written: {cause}")))
        }
        _ => Ok(()),
    }
}

/// An input's name as a heading or a folder's name shows it.
pub fn stem(input: &Path) -> String {
    let full = std::path::absolute(input).unwrap_or(input.into());
    if full.is_dir() { full.file_name() } else { full.file_stem() }
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// The command that was typed, for a POSIX shell, without what does not change the result.
fn command_line(output: &Output) -> String {
    let quoted = |word: String| {
        let is_plain = !word.is_empty()
            && word.chars().all(|letter| letter.is_alphanumeric() || "-_=.,:/%+".contains(letter));
        if is_plain { word } else { format!("'{}'", word.replace('\'', r"'\''")) }
    };
    let (mut typed, mut words) = (
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()),
        vec!["spawnlab".to_owned()],
    );
    while let Some(word) = typed.next() {
        match word.split('=').next() {
            Some("--threads" | "--out" | "--seed") if !word.contains('=') => drop(typed.next()),
            Some("--threads" | "--out" | "--seed") => {}
            _ => words.push(quoted(word)),
        }
    }
    format!("{} --seed {}", words.join(" "), output.seed())
}

impl Output {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(Options::default().seed)
    }

    pub fn named_folder(&self) -> Option<&Path> {
        self.out.as_deref()
    }

    /// Runs some work under a bar, which shows only on a terminal.
    pub fn with_bar<T>(&self, work: impl FnOnce(Progress) -> T) -> T {
        let bar = if self.quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
        bar.set_style(
            ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left").expect("a valid template"),
        );
        let done = work(&|done, all| {
            bar.set_length(all);
            bar.set_position(done);
        });
        bar.finish_and_clear();
        done
    }

    /// The folder of a run, named by some words, such as the command and its input.
    pub fn run_folder(&self, words: &[&str]) -> Result<Destination<'_>> {
        let tame =
            |letter: char| if letter.is_alphanumeric() || "._".contains(letter) { letter } else { '-' };
        let name = words.iter().map(|word| word.chars().take(40).map(tame).collect::<String>()).join("-");
        self.folder(Path::new("output").join("runs").join(name))
    }

    pub fn folder(&self, default: PathBuf) -> Result<Destination<'_>> {
        let folder = self.out.clone().or((!self.json).then_some(default));
        folder.as_deref().map(files::check_writable).transpose()?;
        Ok(Destination { output: self, folder, report: None, inputs: Vec::new(), streamed: Vec::new() })
    }

    /// Writes a file that the user has named, unless it is part of the scene's input.
    pub fn save_apart(&self, path: &Path, bytes: &[u8], scene: &Scene) -> Result<()> {
        let apart = Destination {
            output: self,
            folder: None,
            report: None,
            inputs: Vec::new(),
            streamed: Vec::new(),
        };
        let apart = scene.files().iter().try_fold(apart, |own, input| own.sparing(input))?;
        apart.check_spares_inputs(path).map_err(|error| error.fix("name another file"))?;
        files::write(&Path::new(".").join(path), bytes)
    }

    fn say(&self, line: &str) {
        let _ = writeln!(std::io::stderr(), "{line}");
    }
}

impl Destination<'_> {
    /// Names the inputs, for the report and so that none is written over.
    pub fn with_inputs(mut self, report: &ReportFlag, scenes: &[&Scene]) -> Result<Self> {
        if report.report && self.folder.is_none() {
            return Err(Error::input("with --json no file is written, so the report has no place")
                .fix("add --out DIR"));
        }
        self.report = report
            .report
            .then(|| scenes.iter().map(|scene| (scene.name().into(), scene.text().into())).collect());
        scenes.iter().flat_map(|scene| scene.files()).try_fold(self, |own, input| own.sparing(&input))
    }

    /// Refuses a path that is an input, or lies inside a save.
    fn check_spares_inputs(&self, path: &Path) -> Result<()> {
        let full = std::path::absolute(path).unwrap_or(path.into());
        match full.ancestors().find_map(|path| path.canonicalize().ok()) {
            Some(real) if self.inputs.iter().any(|input| real.starts_with(input)) => {
                Err(Error::input("is part of this run's input, which is never written to")
                    .at(path.display())
                    .fix("name another folder with --out"))
            }
            _ => Ok(()),
        }
    }

    /// Names a file or save that must not be written to.
    pub fn sparing(mut self, input: &Path) -> Result<Self> {
        self.inputs.extend(input.canonicalize());
        self.folder.iter().try_for_each(|folder| self.check_spares_inputs(folder))?;
        Ok(self)
    }

    /// Saves a file that is too long for a page to hold.
    pub fn stream(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> Result<()> {
        if let Some(path) = self.folder.as_ref().map(|folder| folder.join(name)) {
            self.check_spares_inputs(&path)?;
            files::write_with(&path, fill)?;
            self.streamed.push(name.into());
        }
        Ok(())
    }

    /// Shows a page that rests on sampling.
    pub fn show_sampled(&self, mut page: Page, options: &Options) -> Result<()> {
        page.add_json(json!({ "seed": options.seed, "engine": options.engine, "effort": options.effort }));
        page.basis.push(format!("Seed {}; a ± is one standard error", options.seed));
        self.show(&page)
    }

    pub fn show(&self, page: &Page) -> Result<()> {
        page.warnings.iter().for_each(|warning| self.output.say(&format!("warning: {warning}")));
        // The answer is printed even if its files cannot be written.
        let printed = print(if self.output.json { page.json() } else { page.text() }.as_bytes());
        self.folder.iter().try_for_each(|folder| self.save(page, folder)).and(printed)
    }

    fn save(&self, page: &Page, folder: &Path) -> Result<()> {
        let wants_png = !self.output.svg || self.report.is_some();
        let pngs: Vec<Vec<u8>> =
            page.pictures.par_iter().filter(|_| wants_png).map(Picture::png).collect::<Result<_>>()?;
        let mut made = Vec::new();
        if let Some(scenes) = &self.report {
            made.push((
                "report.html".to_owned(),
                html::report(page, &pngs, scenes, &command_line(self.output))?.into_bytes(),
            ));
        }
        match self.output.svg {
            true => made.extend(
                page.pictures
                    .iter()
                    .map(|picture| (format!("{}.svg", picture.name), picture.svg().into_bytes())),
            ),
            false => {
                made.extend(page.pictures.iter().map(|picture| format!("{}.png", picture.name)).zip(pngs))
            }
        }
        let all = || made.iter().chain(&page.files);
        all().try_for_each(|(name, _)| self.check_spares_inputs(&folder.join(name)))?;
        all().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))?;
        if !self.output.quiet && all().next().is_some() {
            let (shown, rest) = (
                made.iter().map(|file| &file.0).chain(&self.streamed).join(", "),
                page.files.iter().map(|file| &file.0),
            );
            let rest = if page.files.len() > 4 {
                vec![format!("{} files of data", page.files.len())]
            } else {
                rest.cloned().collect()
            };
            self.output.say(&format!(
                "\nSaved in {}: {}",
                folder.display(),
                std::iter::once(shown).chain(rest).filter(|part| !part.is_empty()).join(", ")
            ));
        }
        Ok(())
    }
}
