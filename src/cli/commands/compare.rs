//! `spawnlab compare`.

use std::path::{Path, PathBuf};

use crate::api::Question;
use crate::cli::flags::StudyFlags;
use crate::cli::output::{Output, stem};
use crate::cli::scene_flags::pair;
use crate::error::Result;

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
    let side = |path: &Path, own: &[(String, String)]| {
        let mut input = args.flags.scene.input(path);
        input.set.extend(own.iter().cloned().map(Into::into));
        let name = own.iter().fold(stem(path), |name, (key, value)| {
            format!("{name} {key}={value}")
        });
        (input, name)
    };
    let (input, name) = side(&args.a, &args.set_a);
    let (other, other_name) = side(&args.b, &args.set_b);
    args.flags.ask(
        Question::Compare { input, other },
        "compare",
        &[name, other_name],
        output,
    )
}
