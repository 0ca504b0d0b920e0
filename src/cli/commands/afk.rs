//! `spawnlab afk`.

use std::path::PathBuf;

use crate::api::Question;
use crate::cli::flags::StudyFlags;
use crate::cli::output::{Output, stem};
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
    let input = args.flags.scene.input(&args.input);
    args.flags
        .ask(Question::Afk { input }, "afk", &[stem(&args.input)], output)
}
