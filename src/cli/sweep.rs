//! `spawnlab sweep` and `spawnlab merge`.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use super::flags::StudyFlags;
use super::output::{Destination, Output, ReportFlag, stem};
use crate::error::{Error, Result};
use crate::render;
use crate::study::sweep::{self, Axis, Shard, Shards, Sweep};

/// The rate for every combination of some keys and parameters; run it again to go on after a stop
#[derive(clap::Args)]
#[command(after_help = "Example:\n  spawnlab sweep tower.toml --vary y=0..200:25 --vary floors=1,4,10")]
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
    flags: StudyFlags,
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
}

/// A few letters that tell one long description from another.
fn tag(description: &serde_json::Value) -> String {
    format!("{:08x}", xxhash_rust::xxh32::xxh32(description.to_string().as_bytes(), 0))
}

fn show(mut sweep: Sweep, mut destination: Destination, output: &Output) -> Result<()> {
    let mut page = render::sweep::page(&mut sweep, output.json)?;
    page.basis.push(format!("Seed {} for every point; a ± is one standard error", sweep.plan.seed));
    let saved = destination.stream("results.csv", |file| render::sweep::results(&mut sweep, file));
    destination.show(&page).and(saved)?;
    match sweep.summary.errors.first().filter(|_| sweep.summary.rates.is_empty()) {
        Some((_, first)) => Err(Error::input(format!("no point could be built; the first says: {first}"))),
        None => Ok(()),
    }
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let axes: Vec<Axis> =
        args.vary.iter().map(|text| text.parse().map_err(|error: Error| error.at("--vary"))).try_collect()?;
    let (scene, options) = (args.flags.scene.open(&args.input)?, args.flags.effort.options(output));
    // Other flags make another sweep, and so another folder. A changed file does not, and is refused.
    let flags = args.flags.scene.apply(scene.without_values())?.contents();
    let (names, tag) = (axes.iter().map(|axis| &axis.name).join("-"), tag(&json!([axes, options, flags])));
    let shard =
        args.shard.map(|shard| format!("-shard-{}-of-{}", shard.number, shard.of)).unwrap_or_default();
    let destination = output
        .run_folder(&["sweep", &stem(&args.input), &names, &(tag + &shard)])?
        .with_inputs(&args.flags.report, &[&scene])?;
    let (shard, folder) = (args.shard.unwrap_or(Shard::WHOLE), destination.folder.as_deref());
    let sweep = output.with_bar(|bar| sweep::run(&scene, axes, shard, &options, folder, bar))?;
    show(sweep, destination, output)
}

pub fn merge(args: &MergeArgs, output: &Output) -> Result<()> {
    let shards = Shards::check(&args.folders)?;
    let names = shards.plan.axes.iter().map(|axis| &axis.name).join("-");
    let destination =
        output.run_folder(&["merge", &names, &tag(&json!(shards.plan))])?.with_inputs(&args.report, &[])?;
    show(shards.join(destination.folder.as_deref())?, destination, output)
}
