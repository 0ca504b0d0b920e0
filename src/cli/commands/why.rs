//! `spawnlab why`.

use std::path::PathBuf;

use crate::api::Question;
use crate::cli::output::{Output, stem};
use crate::cli::saving::Destination;
use crate::cli::scene_flags::SceneFlags;
use crate::error::{Error, Result};
use crate::words::msg;
use crate::world::{Cell, WORLD_EDGE};

/// Each check at one cell, mob by mob
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Example:\n  spawnlab why farm.toml 8 1 -3"
)]
pub struct Args {
    /// A scene file, a schematic or a world folder
    input: PathBuf,
    /// The cell that the mob's feet would be in
    #[arg(value_parser = coordinate)]
    x: f64,
    #[arg(value_parser = coordinate)]
    y: f64,
    #[arg(value_parser = coordinate)]
    z: f64,
    #[command(flatten)]
    scene: SceneFlags,
}

/// The F3 screen gives decimals.
fn coordinate(text: &str) -> Result<f64> {
    text.parse()
        .ok()
        .filter(|n: &f64| n.abs() <= WORLD_EDGE.into())
        .ok_or(Error::invalid(msg!("command-write-coordinate")))
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let request = output.request(Question::Why {
        input: args.scene.input(&args.input),
        at: Cell::holding([args.x, args.y, args.z]).into(),
    });
    let answer = output.ask(&request)?;
    let name = stem(&args.input);
    Destination::of_run(output, &["why", &name])?.show(&answer, &output.style(&request, name))
}
