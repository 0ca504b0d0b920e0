//! Where an answer goes: standard output, its folder, and a report.

use std::io::Write;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use tempfile::NamedTempFile;

use super::run_folder::replace_run;
use super::write;
use crate::api::Answer;
use crate::cli::output::{Output, ReportFlag, print};
use crate::cli::wording::Flags;
use crate::error::{Error, Result};
use crate::render::{Page, Picture, Style};
use crate::words::{listed, msg, quoted, shorten, verbatim};
use crate::{Scene, with_wording};

/// The version of the JSON's layout.
const JSON_FORMAT: u32 = 1;
/// More files of data than this are counted, and not named.
const MOST_FILES_NAMED: usize = 4;

/// What `--json` prints: the answer itself, after two keys that say who wrote it.
#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    spawnlab: &'static str,
    #[serde(flatten)]
    answer: &'a Answer,
}

/// A command's folder, once it is known to take files.
pub struct Destination<'a> {
    output: &'a Output,
    pub folder: Option<PathBuf>,
    /// An earlier run's files stay, unless this one has files of their names.
    pub adds_to_earlier: bool,
    /// The name and text of each input, if there is to be a report.
    report: Option<Vec<(String, String)>>,
    /// The files that must not be replaced.
    inputs: Vec<PathBuf>,
    /// Their files must not be either. Which those are is only known once they have been built.
    scenes: Vec<Scene>,
    /// The files that are ready to be saved beside the page's.
    streamed: Vec<(String, NamedTempFile)>,
}

/// The command that was typed, for a POSIX shell, without what does not change the result.
fn command_line(output: &Output) -> String {
    let mut typed = output
        .words
        .iter()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned());
    let mut words = vec!["spawnlab".to_owned()];
    while let Some(word) = typed.next() {
        match word.split('=').next() {
            Some("--threads" | "--out" | "--seed") if !word.contains('=') => drop(typed.next()),
            Some("--threads" | "--out" | "--seed") => {}
            _ => words.push(quoted(&word)),
        }
    }
    format!("{} --seed {}", words.join(" "), output.seed())
}

impl<'a> Destination<'a> {
    fn of(output: &'a Output, folder: Option<PathBuf>) -> Self {
        Self {
            output,
            folder,
            adds_to_earlier: false,
            report: None,
            inputs: Vec::new(),
            scenes: Vec::new(),
            streamed: Vec::new(),
        }
    }

    /// For an answer that has no files of its own.
    pub fn nowhere(output: &'a Output) -> Self {
        Self::of(output, None)
    }

    /// The folder that the user named, or else `default`. With `--json` there is no default.
    pub fn new(output: &'a Output, default: PathBuf) -> Result<Self> {
        let folder = output
            .named_folder()
            .map(Path::to_owned)
            .or((!output.json).then_some(default));
        folder.as_deref().map(write::check_writable).transpose()?;
        Ok(Self::of(output, folder))
    }

    /// The default folder is named by some words, such as the command and its input.
    pub fn of_run(output: &'a Output, words: &[&str]) -> Result<Self> {
        let tame = |letter: char| {
            if letter.is_alphanumeric() || "._".contains(letter) {
                letter
            } else {
                '-'
            }
        };
        let name = words
            .iter()
            .map(|word| word.chars().take(40).map(tame).collect::<String>())
            .join("-");
        Self::new(output, Path::new("output").join("runs").join(name))
    }

    /// Names the inputs, for the report and so that none is written over.
    pub fn with_inputs(mut self, report: &ReportFlag, scenes: &[Scene]) -> Result<Self> {
        if report.report && self.folder.is_none() {
            return Err(Error::invalid(msg!("command-report-has-no-place"))
                .fix(msg!("command-report-has-no-place-fix")));
        }
        self.report = report.report.then(|| {
            scenes
                .iter()
                .map(|scene| (scene.name().into(), scene.text().into()))
                .collect()
        });
        self.scenes = scenes.to_vec();
        self.with_its_folder_checked()
    }

    fn with_its_folder_checked(self) -> Result<Self> {
        self.folder
            .iter()
            .try_for_each(|folder| self.check_spares_inputs(folder))?;
        Ok(self)
    }

    /// Refuses a path that is an input, or lies inside a save.
    fn check_spares_inputs(&self, path: &Path) -> Result<()> {
        let inputs = self
            .scenes
            .iter()
            .flat_map(Scene::files)
            .chain(self.inputs.clone());
        write::check_spares(path, inputs).map_err(|error| error.fix(msg!("command-other-folder")))
    }

    /// Names a file or save that must not be written to.
    pub fn sparing(mut self, input: &Path) -> Result<Self> {
        self.inputs.push(input.into());
        self.with_its_folder_checked()
    }

    /// Saves a file that is too long for a page to hold.
    pub fn stream(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> Result<()> {
        if let Some(path) = self.folder.as_ref().map(|folder| folder.join(name)) {
            self.check_spares_inputs(&path)?;
            self.streamed
                .push((name.into(), write::draft(&path, fill)?));
        }
        Ok(())
    }

    pub fn show(mut self, answer: &Answer, style: &Style) -> Result<()> {
        let style = Style {
            is_only_printed: self.folder.is_none(),
            ..style.clone()
        };
        let page = answer
            .page(&style)?
            .expect("a command asks only what can be shown");
        for warning in page.warnings() {
            self.output.warn(verbatim(warning));
        }
        let text = if self.output.json {
            json(answer)?
        } else {
            page.text()
        };
        let printed = print(text.as_bytes());
        // The answer is printed even if its files cannot be written.
        let saved = self
            .folder
            .take()
            .map_or(Ok(()), |folder| self.save(&page, &folder));
        saved.and(printed)
    }

    /// The report if there is to be one, and each picture, by file name.
    fn paint(&self, page: &Page) -> Result<Vec<(String, Vec<u8>)>> {
        let mut pngs = Vec::new();
        if !self.output.svg || self.report.is_some() {
            pngs = page
                .pictures()
                .par_iter()
                .map(Picture::png)
                .collect::<Result<_>>()?;
        }
        let missing = page.pictures().iter().flat_map(Picture::missing_letters);
        let missing: String = missing.filter(|_| !pngs.is_empty()).unique().collect();
        if !missing.is_empty() {
            self.output
                .warn(msg!("command-font-lacks", letters = shorten(&missing)));
        }
        let mut painted = Vec::new();
        if let Some(scenes) = &self.report {
            let html = page.report(&pngs, scenes, &command_line(self.output))?;
            painted.push(("report.html".into(), html.into_bytes()));
        }
        let pictures = page.pictures().iter();
        if self.output.svg {
            painted.extend(
                pictures
                    .map(|picture| (format!("{}.svg", picture.name), picture.svg().into_bytes())),
            );
        } else {
            painted.extend(
                pictures
                    .map(|picture| format!("{}.png", picture.name))
                    .zip(pngs),
            );
        }
        Ok(painted)
    }

    fn save(&mut self, page: &Page, folder: &Path) -> Result<()> {
        let painted = self.paint(page)?;
        let mut drafts = std::mem::take(&mut self.streamed);
        let named = painted
            .iter()
            .map(|own| &own.0)
            .chain(drafts.iter().map(|own| &own.0));
        let mut names = named.map(verbatim).collect_vec();
        for (name, bytes) in painted.iter().chain(page.files()) {
            let path = folder.join(name);
            self.check_spares_inputs(&path)?;
            drafts.push((
                name.clone(),
                write::draft(&path, |file| file.write_all(bytes))?,
            ));
        }
        let has_files = !drafts.is_empty();
        for path in replace_run(folder, drafts, |path| {
            self.adds_to_earlier || self.check_spares_inputs(path).is_err()
        })? {
            self.output
                .warn(msg!("command-kept-file", path = path.display()));
        }
        if self.output.quiet || !has_files {
            return Ok(());
        }
        match page.files() {
            files if files.len() > MOST_FILES_NAMED => {
                names.push(msg!("command-files-of-data", files = files.len()))
            }
            files => names.extend(files.iter().map(|(name, _)| verbatim(name))),
        }
        self.output.say_apart(&msg!(
            "command-saved",
            folder = folder.display(),
            files = listed(names)
        ));
        Ok(())
    }
}

fn json(answer: &Answer) -> Result<String> {
    let document = Document {
        format: JSON_FORMAT,
        spawnlab: env!("CARGO_PKG_VERSION"),
        answer,
    };
    match with_wording(&Flags, || serde_json::to_string_pretty(&document)) {
        Ok(text) => Ok(text + "\n"),
        Err(cause) => Err(Error::failure(msg!(
            "command-no-json",
            cause = cause.to_string()
        ))),
    }
}
