//! `spawnlab afk`.

use std::path::PathBuf;

use super::flags::StudyFlags;
use super::output::{Output, stem};
use crate::error::Result;
use crate::{render, study};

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
    let (scene, options, name) =
        (args.flags.scene.open(&args.input)?, args.flags.effort.options(output), stem(&args.input));
    let destination = output.run_folder(&["afk", &name])?.with_inputs(&args.flags.report, &[&scene])?;
    let afk = output.with_bar(|bar| study::afk::study(&scene, options.job()?, bar))?;
    destination.show_sampled(render::afk::page(&afk, &name), &options)
}
