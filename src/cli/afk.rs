//! `spawnlab afk`.

use std::path::PathBuf;

use super::destination::Destination;
use super::flags::StudyFlags;
use super::output::{Output, stem};
use crate::error::Result;

/// The best place for the player to stand
#[derive(clap::Args)]
#[command(after_help = "Example:\n  spawnlab afk farm.litematic --at 0 64 0")]
pub struct Args {
    /// A scene file, a schematic or a world folder; its first player is the one who moves
    input: PathBuf,
    #[command(flatten)]
    flags: StudyFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let scene = args.flags.scene.open(&args.input)?;
    let options = args.flags.effort.options(output);
    let name = stem(&args.input);
    let destination =
        Destination::of_run(output, &["afk", &name])?.with_inputs(&args.flags.report, &[&scene])?;
    let answer = output.with_bar(|bar| crate::afk(&scene, &options, bar))?;
    destination.show(&answer, &output.style(name))
}
