//! `spawnlab simulate`.

use std::path::PathBuf;

use super::flags::{StudyFlags, positive, whole};
use super::output::{Output, stem};
use crate::error::Result;
use crate::{render, study};

/// Mobs per hour, where they spawn, and why not more
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab simulate farm.litematic --report\n  spawnlab simulate farm.litematic --for creeper --at 0 -59 0 --lifetime 200\n  spawnlab simulate saves/MyWorld --farm 0 64 0 31 90 31"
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
    let (scene, options, name) =
        (args.flags.scene.open(&args.input)?, args.flags.effort.options(output), stem(&args.input));
    let destination = output.run_folder(&["simulate", &name])?.with_inputs(&args.flags.report, &[&scene])?;
    let rate = output.with_bar(|bar| study::rate::study(&scene, options.job()?, bar))?;
    let observed = args.observed.zip(args.over).map(|(count, hours)| rate.observed(count, hours));
    let saved = args.save_scene.iter().try_for_each(|path| {
        let text = scene.to_toml(&rate.site.notes.assumptions, path.parent().unwrap_or(path));
        output.save_apart(path, text.as_bytes(), &scene)
    });
    destination.show_sampled(render::rate::page(&rate, &name, observed), &options).and(saved)
}
