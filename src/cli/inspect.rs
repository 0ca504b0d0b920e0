//! `spawnlab inspect`.

use std::path::PathBuf;

use super::output::{Output, stem};
use crate::error::Result;
use crate::game::Dimension;
use crate::scene::Value;
use crate::{render, study};

/// What a schematic or a world holds
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab inspect farm.litematic\n  spawnlab inspect saves/MyWorld --dimension nether"
)]
pub struct Args {
    /// A schematic, a world folder or one region file
    file: PathBuf,
    /// Which of a world's dimensions
    #[arg(long)]
    dimension: Option<String>,
}

pub fn dimension(name: &str) -> Result<Dimension> {
    Value::word(name, "--dimension").choice("dimension", &Dimension::ALL)
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let (found, name) = (
        study::inspect::study(&args.file, args.dimension.as_deref().map(dimension).transpose()?)?,
        stem(&args.file),
    );
    output.run_folder(&["inspect", &name])?.sparing(&args.file)?.show(&render::inspect::page(&found, &name))
}
