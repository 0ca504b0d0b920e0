//! `spawnlab export`.

use std::path::PathBuf;

use crate::UNWATCHED;
use crate::api::{Answer, Question};
use crate::cli::output::{Output, stem};
use crate::cli::saving::{Destination, save_export};
use crate::cli::scene_flags::SceneFlags;
use crate::error::Result;

/// Write a build as a schematic or as commands, with its materials
#[derive(clap::Args)]
#[command(after_help = "Example:\n  spawnlab export farm.toml farm.litematic")]
pub struct Args {
    /// A scene file, a schematic or a world folder
    input: PathBuf,
    /// A .litematic, .schem or .mcfunction
    file: PathBuf,
    #[command(flatten)]
    scene: SceneFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let request = output.request(Question::Export {
        input: args.scene.input(&args.input),
        file: args.file.clone(),
    });
    let opened = output.door.open(&request)?;
    let scene = opened.scenes[0].clone();
    let answer = opened.answer(None, UNWATCHED)?;
    if let Answer::Export(export) = &answer {
        for warning in save_export(&args.file, &export.files, &scene.files())? {
            output.warn(warning);
        }
    }
    Destination::nowhere(output).show(&answer, &output.style(&request, stem(&args.input)))
}
