//! `spawnlab simulate`.

use std::path::{Path, PathBuf};

use crate::api::{Answer, Observed, Question};
use crate::cli::flags::{StudyFlags, count_in, hours};
use crate::cli::output::{Output, stem};
use crate::cli::saving::Destination;
use crate::cli::saving::named_file::{self, Kind};
use crate::cli::saving::write::real_path;
use crate::cli::wording::Flags;
use crate::error::{Error, Result};
use crate::formats::Schematic;
use crate::scene::{Assumption, Scene};
use crate::words::msg;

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

fn named_count(text: &str) -> Result<(Option<String>, u64)> {
    let (name, count) = text
        .split_once('=')
        .map_or((None, text), |(name, count)| (Some(name.into()), count));
    Ok((name, count_in(count)?))
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let observed = args.observed.clone().zip(args.over);
    let question = Question::Simulate {
        input: args.flags.scene.input(&args.input),
        observed: observed.map(|((name, count), hours)| Observed { count, hours, name }),
    };
    let mut request = args.flags.request(question, output);
    request.sampling.answers_when_stopped = true;
    let name = stem(&args.input);
    let opened = output.door.open(&request)?;
    let scene = opened.scenes[0].clone();
    let destination = Destination::of_run(output, &["simulate", &name])?
        .with_inputs(&args.flags.report, &opened.scenes)?;
    args.save_scene
        .iter()
        .try_for_each(|file| check_for_scene(file, &scene))?;
    let answer = output.with_bar(|bar| opened.answer(None, bar))?;
    let saved = match (&args.save_scene, &answer) {
        (Some(file), Answer::Simulation(own)) => save_scene(file, &scene, &own.basis.assumptions),
        _ => Ok(()),
    };
    destination
        .show(&answer, &output.style(&request, name))
        .and(saved)
}

/// So that a file which cannot be written is known before the run.
fn check_for_scene(file: &Path, scene: &Scene) -> Result<()> {
    named_file::check(file, Kind::Scene, &scene.files())?;
    if Schematic::is_named_by(file) {
        return Err(Error::invalid(msg!("command-scene-is-text"))
            .at(file)
            .fix(msg!("command-scene-is-text-fix")));
    }
    Ok(())
}

/// Its paths lead from its own folder, so that it can be moved together with its inputs.
fn save_scene(file: &Path, scene: &Scene, assumptions: &[Assumption]) -> Result<()> {
    let folder = real_path(file.parent().unwrap_or(file));
    let way_to =
        |path: &Path| pathdiff::diff_paths(real_path(path), &folder).unwrap_or(real_path(path));
    let text = scene.to_toml_for(assumptions, &Flags, &way_to);
    named_file::save(file, Kind::Scene, text.as_bytes(), &scene.files()).map(drop)
}

#[cfg(test)]
mod tests {
    use super::named_count;

    #[test]
    fn a_count_may_be_written_short() {
        for (text, count) in [
            ("5,000", 5_000),
            ("5k", 5_000),
            ("5 K", 5_000),
            ("1.2k", 1_200),
            ("8.13k", 8_130),
            ("5万", 50_000),
            ("1.5w", 15_000),
            ("gunpowder=2千", 2_000),
        ] {
            assert_eq!(named_count(text).unwrap().1, count, "{text}");
        }
        for text in ["k", "1,2k", "1.2345k", "-5k", "5kk"] {
            assert!(named_count(text).is_err(), "{text}");
        }
    }
}
