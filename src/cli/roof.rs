//! `spawnlab roof`.

use std::path::PathBuf;

use super::destination::Destination;
use super::flags::{StudyFlags, whole};
use super::output::{Output, stem};
use crate::RoofOptions;
use crate::error::Result;
use crate::study::roof::place::MOST_WIDTH;

/// The rate at each width of roof extension, or the best roof for N blocks
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab roof farm.toml\n  spawnlab roof farm.litematic --budget \
                  640 --block cobblestone_slab"
)]
pub struct Args {
    /// A scene file, a schematic or a world folder
    input: PathBuf,
    /// The greatest width to try
    #[arg(
        long,
        default_value_t = RoofOptions::FULL_WIDTH,
        value_parser = clap::value_parser!(u32).range(0..=i64::from(MOST_WIDTH)),
        conflicts_with = "budget"
    )]
    max: u32,
    /// Choose the best N blocks, in any shape
    #[arg(long, value_name = "N", value_parser = whole)]
    budget: Option<u64>,
    /// The roof's height [default: that of the farm's own]
    #[arg(long, allow_negative_numbers = true)]
    y: Option<i32>,
    /// What it is built of [default: stone_slab]
    #[arg(long)]
    block: Option<String>,
    /// The rectangle that it goes around [default: the farm's]
    #[arg(
        long,
        num_args = 4,
        value_names = ["X1", "Z1", "X2", "Z2"],
        allow_negative_numbers = true,
        action = clap::ArgAction::Set
    )]
    around: Vec<i32>,
    #[command(flatten)]
    flags: StudyFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let scene = args.flags.scene.open(&args.input)?;
    let options = args.flags.effort.options(output);
    let name = stem(&args.input);
    let command = if args.budget.is_some() {
        "roof-budget"
    } else {
        "roof"
    };
    let destination = Destination::of_run(output, &[command, &name])?
        .with_inputs(&args.flags.report, &[&scene])?;

    let roof = RoofOptions {
        y: args.y,
        block: args.block.clone(),
        around: args.around[..].try_into().ok(),
    };
    if let Some(blocks) = args.budget {
        let answer = output
            .with_bar(|bar| crate::best_roof(&scene, &roof, blocks as usize, &options, bar))?;
        destination.show(&answer, &output.style(name))
    } else {
        let answer = output.with_bar(|bar| crate::roof(&scene, &roof, args.max, &options, bar))?;
        destination.show(&answer, &output.style(name))
    }
}
