//! The flags that several commands share.

use std::path::Path;

use itertools::Itertools;

use super::output::{Output, ReportFlag};
use super::saving::Destination;
use super::scene_flags::SceneFlags;
use crate::api::{Answer, EngineName, Question, Request, Sampling};

use crate::error::{Error, Result};
use crate::game::is_among;
use crate::render::Style;
use crate::words::msg;

/// Those of every command that simulates a scene.
#[derive(clap::Args)]
pub struct StudyFlags {
    #[command(flatten)]
    pub report: ReportFlag,
    #[command(flatten)]
    pub effort: EffortFlags,
    #[command(flatten)]
    pub scene: SceneFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Effort")]
pub struct EffortFlags {
    /// Run until the standard error is this share of the rate [default: 0.5%, and 1% with lives]
    #[arg(
        long,
        value_name = "PERCENT",
        value_parser = share,
        conflicts_with_all = ["hours", "ticks"]
    )]
    precision: Option<f64>,
    /// Or run so many game hours
    #[arg(long, value_parser = hours, conflicts_with = "ticks")]
    hours: Option<f64>,
    /// Or run so many game ticks
    #[arg(long, value_parser = whole)]
    ticks: Option<u64>,
    /// The reference engine plays every tick, chunk and attempt, and is hundreds of times slower
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    engine: EngineName,
}

pub fn positive(text: &str) -> Result<f64> {
    text.trim()
        .replace('_', "")
        .parse()
        .ok()
        .filter(|n: &f64| n.is_finite() && *n > 0.0)
        .ok_or(Error::invalid(msg!("command-write-positive")))
}

/// In hours; or with units, as in `90s`, `30 mins` or `1h30m`.
pub fn hours(text: &str) -> Result<f64> {
    const UNITS: [(&str, f64); 3] = [
        ("|h|hr|hrs|hour|hours|小时|个小时|时", 1.0),
        ("m|min|mins|minute|minutes|分钟|分", 60.0),
        ("s|sec|secs|second|seconds|秒钟|秒", 3_600.0),
    ];
    let unread = || Error::invalid(msg!("command-write-time"));
    let text = text.to_lowercase().replace(' ', "");
    let parts = text.chars().chunk_by(|letter| letter.is_alphabetic());
    let parts: Vec<String> = parts
        .into_iter()
        .map(|(_, letters)| letters.collect())
        .collect();
    // The 30 of "1h30" is no number of hours.
    if parts.is_empty() || (parts.len() > 1 && parts.len() % 2 == 1) {
        return Err(unread());
    }
    let in_hours = |pair: &[String]| {
        let unit = pair.get(1).map_or("", String::as_str);
        let (_, in_an_hour) = UNITS.into_iter().find(|own| is_among(unit, own.0))?;
        let number = pair[0]
            .replace('_', "")
            .parse::<f64>()
            .ok()
            .filter(|n| *n >= 0.0)?;
        Some(number / in_an_hour)
    };
    let hours: Option<f64> = parts.chunks(2).map(in_hours).sum();
    positive(&hours.ok_or_else(unread)?.to_string())
}

/// Also as `1e6`, `1_000_000` or `1,000,000`.
pub fn whole(text: &str) -> Result<u64> {
    let grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    let number = text
        .trim()
        .replace(['_', ','], "")
        .parse()
        .ok()
        .filter(|n: &f64| grouped && n.fract() == 0.0 && (0.0..9e15).contains(n));
    number
        .map(|n| n as u64)
        .ok_or(Error::invalid(msg!("command-write-whole")))
}

/// A whole number, also as `5k`, `1.2k` or `5万`.
pub fn count_in(text: &str) -> Result<u64> {
    const ZEROS: [(char, u8); 4] = [('k', 3), ('千', 3), ('w', 4), ('万', 4)];
    let text = text.trim().to_lowercase();
    // As a power of ten it is read exactly, whereas 1.1 times 100 is not 110.
    let with_power =
        |(unit, zeros)| Some(format!("{}e{zeros}", text.strip_suffix(unit)?.trim_end()));
    // The comma of `1,2k` may be a decimal point.
    let short = ZEROS
        .into_iter()
        .find_map(with_power)
        .filter(|_| !text.contains(','));
    whole(&short.unwrap_or(text))
}

fn share(text: &str) -> Result<f64> {
    match (
        text.trim().strip_suffix('%'),
        positive(text.trim().trim_end_matches('%'))?,
    ) {
        (Some(_), percent) => Ok(percent / 100.0),
        (None, share) if share <= 0.05 => Ok(share),
        (None, number) => Err(Error::invalid(msg!("command-write-percent", number))),
    }
}

impl StudyFlags {
    pub fn request(&self, question: Question, output: &Output) -> Request {
        let usual = output.request(question);
        let sampling = Sampling {
            precision: self.effort.precision,
            hours: self.effort.hours,
            ticks: self.effort.ticks,
            engine: self.effort.engine,
            ..usual.sampling
        };
        Request { sampling, ..usual }
    }

    /// Answers a question and shows that, in a folder that is named for the command and its inputs.
    pub fn ask(
        &self,
        question: Question,
        command: &str,
        names: &[String],
        output: &Output,
    ) -> Result<()> {
        let mut request = self.request(question, output);
        request.sampling.answers_when_stopped = !matches!(request.question, Question::Why { .. });
        let opened = output.door.open(&request)?;
        let words = [command]
            .into_iter()
            .chain(names.iter().map(String::as_str));
        let mut destination = Destination::of_run(output, &words.collect_vec())?
            .with_inputs(&self.report, &opened.scenes)?;
        // Each order has files of its own names, and a player keeps them all in one folder.
        destination.adds_to_earlier = matches!(request.question, Question::Design { .. });
        for (file, _) in &opened.ranked {
            destination = destination.sparing(Path::new(file))?;
        }
        let mut answer = output.with_bar(|bar| opened.answer(None, bar))?;
        destination
            .folder
            .iter()
            .for_each(|folder| answer.name_files_in(folder));
        if let Answer::Advice(advice) = &mut answer {
            // So that a changed scene finds its files from any folder.
            advice.write_paths_with(&|path| {
                std::path::absolute(Path::new(".").join(path)).unwrap_or(path.into())
            });
        }
        let style = Style {
            second_name: names.get(1).cloned().unwrap_or_default(),
            ..output.style(&request, &names[0])
        };
        destination.show(&answer, &style)
    }
}
