//! `spawnlab simulate`.

use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::flags::{StudyFlags, hours, whole};
use super::interrupt;
use super::named_file::{self, Kind};
use super::output::{Output, stem};
use super::wording::Flags;
use super::write::real_path;
use crate::error::{Error, Result};
use crate::formats::Schematic;

/// Mobs per hour, where they spawn, and why not more
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab simulate farm.litematic --report\n  spawnlab simulate \
                  farm.litematic --for creeper --at 0 -59 0 --lifetime 200\n  spawnlab simulate \
                  saves/MyWorld --farm 0 64 0 31 90 31"
)]
pub struct Args {
    /// A scene file, a schematic or a world folder
    input: PathBuf,
    /// A count from the game, of what the headline counts or of a named mob or item, to hold against the prediction
    #[arg(long, value_name = "[NAME=]COUNT", requires = "over", value_parser = named_count)]
    observed: Option<(Option<String>, u64)>,
    /// How long the count took: hours, or such as 30m
    #[arg(long, value_name = "TIME", requires = "observed", value_parser = hours)]
    over: Option<f64>,
    /// Write the input, with all that was assumed, as a scene to edit
    #[arg(long, value_name = "FILE")]
    save_scene: Option<PathBuf>,
    #[command(flatten)]
    flags: StudyFlags,
}

fn named_count(text: &str) -> Result<(Option<String>, u64), String> {
    let (name, count) = text
        .split_once('=')
        .map_or((None, text), |(name, count)| (Some(name.into()), count));
    Ok((name, whole(count)?))
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let scene = args.flags.scene.open(&args.input)?;
    let mut options = args.flags.effort.options(output);
    options.answers_when_stopped = true;
    let name = stem(&args.input);
    let destination = Destination::of_run(output, &["simulate", &name])?
        .with_inputs(&args.flags.report, &[&scene])?;
    if let Some(file) = &args.save_scene {
        named_file::check(file, Kind::Scene, &scene.files())?;
        if Schematic::is_named_by(file) {
            return Err(
                Error::invalid("is named as a schematic, but a scene is text")
                    .at(file.as_path())
                    .fix("end its name in .toml; `spawnlab export` writes a schematic"),
            );
        }
    }
    interrupt::catch();
    let mut answer = output.with_bar(|bar| crate::explain(&scene, &options, bar))?;
    if let (Some((name, count)), Some(hours)) = (&args.observed, args.over) {
        let counted = scene.counted_as(name.as_deref().or(Some(&answer.headline.name)))?;
        answer.observed =
            Some(output.with_bar(|bar| crate::diagnose(&counted, *count, hours, &options, bar))?);
    }
    let saved = args.save_scene.iter().try_for_each(|file| {
        let folder = file.parent().unwrap_or(file);
        let text = scene.to_toml_for(&answer.basis.assumptions, &Flags, &|path| {
            way_from(folder, path)
        });
        named_file::save(file, Kind::Scene, text.as_bytes(), &scene.files()).map(drop)
    });
    destination.show(&answer, &output.style(name)).and(saved)
}

/// The way from a folder to a path, so that the two can be moved together.
fn way_from(folder: &Path, path: &Path) -> PathBuf {
    pathdiff::diff_paths(real_path(path), real_path(folder)).unwrap_or(real_path(path))
}
