//! `spawnlab simulate`.

use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::flags::{StudyFlags, hours, whole};
use super::interrupt;
use super::output::{Output, stem};
use super::wording::Flags;
use crate::error::Result;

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
    /// A count from the game, of all mobs or of one mob or item, to hold against the prediction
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
    interrupt::catch();
    let mut answer = output.with_bar(|bar| crate::explain(&scene, &options, bar))?;
    if let (Some((name, count)), Some(hours)) = (&args.observed, args.over) {
        let counted = scene.counted_as(name.as_deref())?;
        answer.observed =
            Some(output.with_bar(|bar| crate::diagnose(&counted, *count, hours, &options, bar))?);
    }
    let saved = args.save_scene.iter().try_for_each(|file| {
        let folder = file.parent().unwrap_or(file);
        let text = scene.to_toml_for(&answer.basis.assumptions, &Flags, &|path| {
            way_from(folder, path)
        });
        Destination::save_apart(output, file, text.as_bytes(), &scene)
    });
    destination.show(&answer, &output.style(name)).and(saved)
}

/// The way from a folder to a path, so that the two can be moved together.
fn way_from(folder: &Path, path: &Path) -> PathBuf {
    let real = |path: &Path| {
        let full = std::path::absolute(Path::new(".").join(path)).unwrap_or(path.into());
        // The folder to be written to may not be there yet.
        let known = full.ancestors().find_map(|start| {
            Some(
                start
                    .canonicalize()
                    .ok()?
                    .join(full.strip_prefix(start).ok()?),
            )
        });
        known.unwrap_or(full).components().collect::<PathBuf>()
    };
    pathdiff::diff_paths(real(path), real(folder)).unwrap_or(real(path))
}
