//! `spawnlab sweep` and `spawnlab merge`.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use crate::api::{Answer, Chart, Opened, Override, Question, Request};
use crate::cli::flags::StudyFlags;
use crate::cli::output::{Output, ReportFlag, stem};
use crate::cli::saving::Destination;
use crate::cli::sweep_folder::SweepFolder;
use crate::error::{Error, Result};
use crate::files::Disk;
use crate::render;
use crate::study::sweep::{Folder, Shard};
use crate::words::msg;

/// The rate for every combination of some keys and parameters; run it again to go on after a stop
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  spawnlab sweep tower.toml --vary y=0..200:25 --vary floors=1,4,10"
)]
pub struct Args {
    /// A scene file, a schematic or a world folder
    input: PathBuf,
    /// A scene key or parameter, with values as a,b,c or 0..20 or 0..200:25; repeatable
    #[arg(long, value_name = "NAME=VALUES", required = true)]
    vary: Vec<String>,
    /// Run only part I of N, counted from 1, to be joined by `merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    chart: ChartFlags,
    #[command(flatten)]
    flags: StudyFlags,
}

#[derive(clap::Args)]
struct ChartFlags {
    /// The heading of the pictures
    #[arg(long)]
    title: Option<String>,
    /// A logarithmic scale for the curves
    #[arg(long, value_name = "AXES", value_parser = ["x", "y", "xy"], ignore_case = true)]
    log: Option<String>,
}

impl ChartFlags {
    fn chart(&self) -> Chart {
        let axes = self.log.as_deref().unwrap_or_default().to_lowercase();
        Chart {
            title: self.title.clone(),
            log_x: axes.contains('x'),
            log_y: axes.contains('y'),
        }
    }
}

/// Join the shards of a sweep
#[derive(clap::Args)]
#[command(after_help = "Example:\n  spawnlab merge shards/1 shards/2 --out whole")]
pub struct MergeArgs {
    /// The folder of each shard
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportFlag,
    #[command(flatten)]
    chart: ChartFlags,
}

/// A few letters that tell one long description from another.
fn tag(description: &serde_json::Value) -> String {
    format!(
        "{:08x}",
        xxhash_rust::xxh32::xxh32(description.to_string().as_bytes(), 0)
    )
}

/// Runs a sweep in a destination's folder, which stays locked until the answer is shown.
fn keep_and_show(
    opened: Opened<Disk>,
    request: &Request,
    mut destination: Destination,
    output: &Output,
) -> Result<()> {
    let folder = destination.folder.as_deref().map(SweepFolder::new);
    let keeper = folder.as_ref().map(|folder| folder as &dyn Folder);
    let answer = output.with_bar(|bar| opened.answer(keeper, bar))?;
    let Answer::Sweep(sweep) = &answer else {
        unreachable!("a sweep was asked for")
    };
    let saved = destination.stream("results.csv", |file| {
        render::sweep::page::results(sweep, file)
    });
    destination
        .show(&answer, &output.style(request, ""))
        .and(saved)?;
    match sweep.summary.0.errors.first() {
        // Another shard may have points that can be built.
        Some((_, first)) if sweep.best.is_none() && sweep.shard.of == 1 => {
            Err(Error::invalid(msg!("command-no-point", first)))
        }
        _ => Ok(()),
    }
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let question = Question::Sweep {
        input: args.flags.scene.input(&args.input),
        vary: args.vary.clone(),
        shard: args.shard,
    };
    let request = Request {
        chart: args.chart.chart(),
        ..args.flags.request(question, output)
    };
    let opened = output.door.open(&request)?;

    // Other flags make another sweep, and so another folder. A changed file does not, and is
    // refused.
    let flags = Override::apply(
        &args.flags.scene.overrides,
        opened.scenes[0].without_values(),
    )?;
    let names = opened.varied.iter().map(|own| &own.name).join("-");
    let mut tag = tag(&json!([
        opened.varied,
        request.sampling.options(),
        flags.contents()
    ]));
    if let Some(shard) = args.shard {
        tag += &format!("-shard-{}-of-{}", shard.number, shard.of);
    }
    let destination = Destination::of_run(output, &["sweep", &stem(&args.input), &names, &tag])?
        .with_inputs(&args.flags.report, &opened.scenes)?;
    keep_and_show(opened, &request, destination, output)
}

pub fn merge(args: &MergeArgs, output: &Output) -> Result<()> {
    let request = Request {
        chart: args.chart.chart(),
        ..output.request(Question::Merge {
            folders: args.folders.clone(),
        })
    };
    let opened = output.door.open(&request)?;
    let plan = &opened.shards.as_ref().expect("shards were asked for").plan;
    let names = plan.axes.iter().map(|axis| &axis.name).join("-");
    let destination = Destination::of_run(output, &["merge", &names, &tag(&json!(plan))])?
        .with_inputs(&args.report, &[])?;
    keep_and_show(opened, &request, destination, output)
}
