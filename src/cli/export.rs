//! `spawnlab export`.

use std::path::PathBuf;

use super::destination::Destination;
use super::named_file::save_export;
use super::output::{Output, say, stem};
use super::scene_flags::SceneFlags;
use crate::ExportFormat;
use crate::error::{Error, Result};

const FORMATS: [(&str, ExportFormat); 3] = [
    ("litematic", ExportFormat::Litematic),
    ("schem", ExportFormat::Schem),
    ("mcfunction", ExportFormat::Function),
];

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
    let extension = args.file.extension().unwrap_or_default().to_string_lossy();
    let known = FORMATS
        .into_iter()
        .find(|(own, _)| extension.eq_ignore_ascii_case(own));
    let (_, format) = known.ok_or_else(|| {
        Error::invalid("is no kind of file that can be written")
            .at(args.file.as_path())
            .fix("end its name in .litematic, .schem or .mcfunction")
    })?;
    let scene = args.scene.open(&args.input)?;
    let answer = crate::export(&scene, format)?;
    for warning in save_export(&args.file, &answer.files, &scene.files())? {
        say(&format!("warning: {warning}"));
    }
    Destination::nowhere(output).show(&answer, &output.style(stem(&args.input)))
}
