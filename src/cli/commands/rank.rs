//! `spawnlab rank`.

use std::path::PathBuf;

use crate::api::Question;
use crate::cli::flags::StudyFlags;
use crate::cli::output::{Output, stem};
use crate::error::Result;

/// Which of some farms to build: their rates, work and lag in one table
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab rank downloads\n  spawnlab rank a.litematic b.schem \
                  --game 1.21 --server paper --measure gunpowder"
)]
pub struct Args {
    /// Schematics, scene files, or folders of them
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    flags: StudyFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let inputs = args
        .inputs
        .iter()
        .map(|path| args.flags.scene.input(path))
        .collect();
    args.flags.ask(
        Question::Rank { inputs },
        "rank",
        &[stem(&args.inputs[0])],
        output,
    )
}
