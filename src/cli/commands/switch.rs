//! `spawnlab switch`.

use std::path::PathBuf;

use crate::api::Question;
use crate::cli::flags::StudyFlags;
use crate::cli::output::{Output, stem};
use crate::error::Result;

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
    let question = Question::Switch {
        layout: args.layout.clone(),
        hoppers: args.hoppers,
        stored: args.stored,
        input: args.input.as_ref().map(|path| args.flags.scene.input(path)),
        set: args.flags.scene.overrides.clone(),
    };
    let hoppers = args.hoppers.unwrap_or(0);
    let name = args
        .layout
        .as_deref()
        .map_or_else(|| format!("{hoppers}-hoppers"), stem);
    args.flags.ask(question, "switch", &[name], output)
}
