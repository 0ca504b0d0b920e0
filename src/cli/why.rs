//! `spawnlab why`.

use std::path::PathBuf;

use super::destination::Destination;
use super::output::{Output, stem};
use super::scene_flags::SceneFlags;
use crate::error::Result;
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
fn coordinate(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|n: &f64| n.abs() <= WORLD_EDGE.into())
        .ok_or("write a number within ±30,000,000".into())
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let scene = args.scene.open(&args.input)?;
    let answer = crate::why(&scene, Cell::holding([args.x, args.y, args.z]).into())?;
    let name = stem(&args.input);
    Destination::of_run(output, &["why", &name])?.show(&answer, &output.style(name))
}
