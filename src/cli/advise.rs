//! `spawnlab advise`.

use std::path::PathBuf;

use super::destination::Destination;
use super::flags::StudyFlags;
use super::output::{Output, stem};
use crate::error::Result;

/// What to change next, and what each change gains
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab advise farm.litematic\n  spawnlab advise farm.toml --measure gunpowder"
)]
pub struct Args {
    /// A scene file, a schematic or a world folder
    input: PathBuf,
    #[command(flatten)]
    flags: StudyFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let scene = args.flags.scene.open(&args.input)?;
    let options = args.flags.effort.options(output);
    let name = stem(&args.input);
    let destination = Destination::of_run(output, &["advise", &name])?
        .with_inputs(&args.flags.report, &[&scene])?;
    let mut answer = output.with_bar(|bar| crate::advise(&scene, &options, bar))?;
    // So that a changed scene finds its files from any folder.
    answer.write_paths_with(&|path| {
        std::path::absolute(PathBuf::from(".").join(path)).unwrap_or(path.into())
    });
    destination.show(&answer, &output.style(name))
}
