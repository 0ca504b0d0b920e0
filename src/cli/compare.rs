//! `spawnlab compare`.

use std::path::PathBuf;

use super::flags::{StudyFlags, pair};
use super::output::{Output, stem};
use crate::error::Result;
use crate::spawn::Site;
use crate::{render, study};

/// Whether design B beats design A, and by how much
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab compare old.toml new.litematic\n  spawnlab compare farm.toml farm.toml --set-b version=1.21"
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
    let side = |input: &PathBuf, own: &[(String, String)]| {
        let mut scene = args.flags.scene.open(input)?;
        own.iter().try_for_each(|(name, value)| scene.set(name, value))?;
        let name = own.iter().fold(stem(input), |label, (name, value)| format!("{label} {name}={value}"));
        Ok::<_, crate::Error>((Site::new(crate::setting::build(&scene)?)?, scene, name))
    };
    let (a, b, options) =
        (side(&args.a, &args.set_a)?, side(&args.b, &args.set_b)?, args.flags.effort.options(output));
    let (job, sites, names) = (options.job()?, [&a.0, &b.0], [a.2.as_str(), b.2.as_str()]);
    let destination = output
        .run_folder(&["compare", names[0], names[1]])?
        .with_inputs(&args.flags.report, &[&a.1, &b.1])?;
    let comparison = output.with_bar(|bar| study::compare::study(sites, job, bar));
    destination.show_sampled(render::compare::page(sites, &comparison, names), &options)
}
