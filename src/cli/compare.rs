//! `spawnlab compare`.

use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::flags::StudyFlags;
use super::output::{Output, stem};
use super::scene_flags::pair;
use crate::error::Result;
use crate::render::Style;

/// Whether design B beats design A, and by how much
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab compare old.toml new.litematic\n  spawnlab compare \
                  farm.toml farm.toml --set-b version=1.21"
)]
pub struct Args {
    /// A scene file, a schematic or a world folder
    a: PathBuf,
    /// Another, or the same again
    b: PathBuf,
    /// Set a parameter or scene key for A alone; repeatable
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    set_a: Vec<(String, String)>,
    /// The same for B
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    set_b: Vec<(String, String)>,
    #[command(flatten)]
    flags: StudyFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let open = |input: &Path, own: &[(String, String)]| -> Result<_> {
        let mut scene = args.flags.scene.open(input)?;
        let mut name = stem(input);
        for (key, value) in own {
            scene.set(key, value)?;
            name += &format!(" {key}={value}");
        }
        Ok((scene, name))
    };
    let (a, name_of_a) = open(&args.a, &args.set_a)?;
    let (b, name_of_b) = open(&args.b, &args.set_b)?;
    let options = args.flags.effort.options(output);
    let destination = Destination::of_run(output, &["compare", &name_of_a, &name_of_b])?
        .with_inputs(&args.flags.report, &[&a, &b])?;
    let answer = output.with_bar(|bar| crate::compare(&a, &b, &options, bar))?;
    destination.show(
        &answer,
        &Style {
            second_name: name_of_b,
            ..output.style(name_of_a)
        },
    )
}
