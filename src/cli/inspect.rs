//! `spawnlab inspect`.

use std::path::PathBuf;

use super::destination::Destination;
use super::flags::dimension;
use super::output::{Output, stem};
use crate::Disk;
use crate::error::Result;

/// What a schematic or a world holds
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab inspect farm.litematic\n  spawnlab inspect saves/MyWorld \
                  --dimension nether"
)]
pub struct Args {
    /// A schematic, a world folder or one region file
    file: PathBuf,
    /// Which of a world's dimensions
    #[arg(long)]
    dimension: Option<String>,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let dimension = args.dimension.as_deref().map(dimension).transpose()?;
    let answer = crate::inspect(Disk, &args.file, dimension)?;
    let name = stem(&args.file);
    let destination = Destination::of_run(output, &["inspect", &name])?.sparing(&args.file)?;
    destination.show(&answer, &output.style(name))
}
