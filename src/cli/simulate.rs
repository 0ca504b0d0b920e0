//! `spawnlab simulate`.

use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::flags::{StudyFlags, positive, whole};
use super::interrupt;
use super::output::{Output, stem};
use super::wording::{Flags, style};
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
    /// A count of mobs from the game, to hold against the prediction
    #[arg(long, value_name = "COUNT", requires = "over", value_parser = whole)]
    observed: Option<u64>,
    /// The hours that the count took
    #[arg(long, value_name = "HOURS", requires = "observed", value_parser = positive)]
    over: Option<f64>,
    /// Write the input, with all that was assumed, as a scene to edit
    #[arg(long, value_name = "FILE")]
    save_scene: Option<PathBuf>,
    #[command(flatten)]
    flags: StudyFlags,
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
    if let (Some(count), Some(hours)) = (args.observed, args.over) {
        answer.hold_against(count, hours);
    }
    let saved = args.save_scene.iter().try_for_each(|file| {
        let folder = file.parent().unwrap_or(file);
        let text = scene.to_toml_for(&answer.basis.assumptions, &Flags, &|path| {
            way_from(folder, path)
        });
        Destination::save_apart(output, file, text.as_bytes(), &scene)
    });
    destination.show(&answer, &style(name)).and(saved)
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
