//! `spawnlab why`.

use std::path::PathBuf;

use super::flags::SceneFlags;
use super::output::{Output, stem};
use crate::error::Result;
use crate::spawn::Site;
use crate::world::{Cell, WORLD_EDGE};
use crate::{render, study};

/// Each check at one cell, mob by mob
#[derive(clap::Args)]
#[command(allow_negative_numbers = true, after_help = "Example:\n  spawnlab why farm.toml 8 1 -3")]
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
    text.trim_end_matches(',')
        .parse()
        .ok()
        .filter(|n: &f64| n.abs() <= WORLD_EDGE.into())
        .ok_or("write a number within ±30,000,000".into())
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let site = Site::new(crate::setting::build(&args.scene.open(&args.input)?)?)?;
    let why = study::why::study(&site, Cell::holding([args.x, args.y, args.z]))?;
    output.run_folder(&["why", &stem(&args.input)])?.show(&render::why::page(&site, &why))
}
