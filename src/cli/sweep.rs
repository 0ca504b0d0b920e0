//! `spawnlab sweep` and `spawnlab merge`.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use super::destination::Destination;
use super::flags::StudyFlags;
use super::output::{Output, ReportFlag, stem};
use super::sweep_folder::SweepFolder;
use super::wording::Flags;
use crate::error::{Error, Result};
use crate::files::{Disk, Source};
use crate::render;
use crate::render::Style;
use crate::study::sweep::{self, Folder, Keeping, Shard, Shards, Sweep, Varied};
use crate::words::say;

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
    fn style(&self, output: &Output) -> Style {
        let has_log = |axis| {
            self.log
                .as_ref()
                .is_some_and(|axes| axes.to_lowercase().contains(axis))
        };
        Style {
            title: self.title.clone(),
            log_x: has_log('x'),
            log_y: has_log('y'),
            ..output.style("")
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
    mut destination: Destination,
    style: &Style,
    run: impl FnOnce(Keeping) -> Result<Sweep>,
) -> Result<()> {
    let folder = destination.folder.as_deref().map(SweepFolder::new);
    let sweep = run(Keeping {
        folder: folder.as_ref().map(|folder| folder as &dyn Folder),
        wording: &Flags,
    })?;
    let saved = destination.stream("results.csv", |file| render::sweep::results(&sweep, file));
    destination.show(&sweep, style).and(saved)?;
    match sweep.summary.0.errors.first() {
        // Another shard may have points that can be built.
        Some((_, first)) if sweep.best.is_none() && sweep.shard.of == 1 => {
            Err(Error::invalid(say![
                "no point could be built; the first says: ",
                first.clone()
            ]))
        }
        _ => Ok(()),
    }
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let parse = |text: &String| text.parse().map_err(|error: Error| error.at_option("vary"));
    let varied: Vec<Varied> = args.vary.iter().map(parse).try_collect()?;
    let scene = args.flags.scene.open(&args.input)?;
    let options = args.flags.effort.options(output);

    // Other flags make another sweep, and so another folder. A changed file does not, and is
    // refused.
    let flags = args.flags.scene.apply(scene.without_values())?.contents();
    let names = varied.iter().map(|own| &own.name).join("-");
    let mut tag = tag(&json!([varied, options, flags]));
    if let Some(shard) = args.shard {
        tag += &format!("-shard-{}-of-{}", shard.number, shard.of);
    }
    let destination = Destination::of_run(output, &["sweep", &stem(&args.input), &names, &tag])?
        .with_inputs(&args.flags.report, &[&scene])?;
    let shard = args.shard.unwrap_or(Shard::WHOLE);
    keep_and_show(destination, &args.chart.style(output), |keeping| {
        output.with_bar(|bar| sweep::run(&scene, varied, shard, &options, keeping, bar))
    })
}

pub fn merge(args: &MergeArgs, output: &Output) -> Result<()> {
    let shards = Shards::check(Source::new(Disk), &args.folders)?;
    let names = shards.plan.axes.iter().map(|axis| &axis.name).join("-");
    let tag = tag(&json!(shards.plan));
    let destination =
        Destination::of_run(output, &["merge", &names, &tag])?.with_inputs(&args.report, &[])?;
    keep_and_show(destination, &args.chart.style(output), |keeping| {
        shards.join(keeping)
    })
}
