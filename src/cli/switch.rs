//! `spawnlab switch`.

use std::path::PathBuf;

use super::destination::Destination;
use super::flags::StudyFlags;
use super::output::{Output, stem};
use crate::Layout;
use crate::error::Result;
use crate::files::{Disk, Source};
use crate::scene::read_text;
use crate::study::article::mob_switch;

/// Whether a chunk-loader mob switch leaks, in 1.13.2
#[derive(clap::Args)]
#[command(
    override_usage = "spawnlab switch [OPTIONS] <LAYOUT | --hoppers N>",
    after_help = "Examples:\n  spawnlab switch --hoppers 3 --scene base.toml\n  spawnlab switch \
                  layout.toml"
)]
pub struct Args {
    /// A TOML file of loaders, hoppers and stores
    #[arg(required_unless_present = "hoppers", conflicts_with_all = ["hoppers", "stored"])]
    layout: Option<PathBuf>,
    /// Or the usual chain, with so many hoppers from a piston loader to the store
    #[arg(long, value_name = "N")]
    hoppers: Option<usize>,
    /// The mobs in that chain's store [default: just enough]
    #[arg(long, value_name = "MOBS", value_parser = clap::value_parser!(u32).range(0..=100_000))]
    stored: Option<u32>,
    /// Count what spawns in this scene, schematic or world during the missed passes; its players
    /// set the cap
    #[arg(long = "scene", value_name = "INPUT")]
    input: Option<PathBuf>,
    #[command(flatten)]
    flags: StudyFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    args.flags
        .scene
        .game
        .iter()
        .try_for_each(|game| mob_switch::check_version(game))?;
    let hoppers = args.hoppers.unwrap_or(0);
    let layout = match &args.layout {
        Some(path) => Layout::parse(
            &read_text(&Source::new(Disk), path)?,
            &path.display().to_string(),
        )?,
        None => Layout::chain(hoppers, args.stored)?,
    };
    let scene = match &args.input {
        Some(input) => args.flags.scene.open(input)?,
        None => args.flags.scene.apply(layout.players()?)?,
    };
    let name = args
        .layout
        .as_deref()
        .map_or_else(|| format!("{hoppers}-hoppers"), stem);
    let destination = Destination::of_run(output, &["switch", &name])?
        .with_inputs(&args.flags.report, &[&scene])?;
    let options = args.flags.effort.options(output);
    let answer = match args.input {
        Some(_) => output.with_bar(|bar| crate::switch_leak(&layout, &scene, &options, bar))?,
        None => crate::switch(&layout, &scene)?,
    };
    destination.show(&answer, &output.style(""))
}
