//! `spawnlab advise`.

use std::path::PathBuf;

use crate::api::{Answer, Question};
use crate::cli::flags::StudyFlags;
use crate::cli::output::{Output, stem};
use crate::cli::saving::Destination;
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
    let input = args.flags.scene.input(&args.input);
    let request = args.flags.request(Question::Advise { input }, output);
    let name = stem(&args.input);
    let opened = output.door.open(&request)?;
    let destination = Destination::of_run(output, &["advise", &name])?
        .with_inputs(&args.flags.report, &opened.scenes)?;
    let mut answer = output.with_bar(|bar| opened.answer(None, bar))?;
    if let Answer::Advice(advice) = &mut answer {
        // So that a changed scene finds its files from any folder.
        advice.write_paths_with(&|path| {
            std::path::absolute(PathBuf::from(".").join(path)).unwrap_or(path.into())
        });
    }
    destination.show(&answer, &output.style(&request, name))
}
