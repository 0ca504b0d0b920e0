//! `spawnlab roof`.

use std::path::PathBuf;

use crate::RoofOptions;
use crate::api::{Question, Roof};
use crate::cli::flags::{StudyFlags, whole};
use crate::cli::output::{Output, stem};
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
    let question = Question::Roof {
        input: args.flags.scene.input(&args.input),
        roof: Roof {
            y: args.y,
            block: args.block.clone(),
            around: args.around[..].try_into().ok(),
            most_width: Some(args.max),
            budget: args.budget.map(|blocks| blocks as usize),
        },
    };
    let command = args.budget.map_or("roof", |_| "roof-budget");
    args.flags
        .ask(question, command, &[stem(&args.input)], output)
}
