//! `spawnlab design`.

use crate::Order;
use crate::api::Question;
use crate::cli::flags::{StudyFlags, count_in};
use crate::cli::output::Output;
use crate::cli::scene_flags::pair;
use crate::error::{Error, Result};
use crate::words::msg;

/// A complete farm that gives so many an hour, for the least work
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab design --want gunpowder=10000 --game 1.21 --out farms\n  \
                  spawnlab design --want slime_ball=5k --server paper --lowest-y 0\n  \
                  spawnlab design --want ender_pearl=8000 --looting 0"
)]
pub struct Args {
    /// The item, and how many of it are to reach the chests in an hour
    #[arg(long, value_name = "ITEM=COUNT", value_parser = wanted)]
    want: (String, u64),
    /// The highest Y of any block, the player's booth included
    #[arg(
        long,
        value_name = "Y",
        visible_alias = "max-y",
        allow_negative_numbers = true
    )]
    highest_y: Option<i32>,
    /// The lowest Y of any block
    #[arg(
        long,
        value_name = "Y",
        visible_alias = "min-y",
        allow_negative_numbers = true
    )]
    lowest_y: Option<i32>,
    /// Nothing is built below Y 64 in the Overworld
    #[arg(long)]
    no_digging: bool,
    /// No design needs a sword with Looting; the same as --looting 0
    #[arg(long, conflicts_with = "looting")]
    no_looting: bool,
    /// The most blocks to place
    #[arg(long, value_name = "BLOCKS", value_parser = count_in)]
    budget: Option<u64>,
    #[command(flatten)]
    flags: StudyFlags,
}

fn wanted(text: &str) -> Result<(String, u64)> {
    let one = pair(text).ok().filter(|(_, count)| !count.contains('='));
    let (item, count) = one.ok_or_else(|| Error::invalid(msg!("design-write-want")))?;
    let count = count.to_lowercase();
    Ok((item, count_in(count.trim().trim_end_matches("/h"))?))
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let (item, count) = &args.want;
    let order = Order {
        highest_y: args.highest_y,
        lowest_y: args.lowest_y,
        no_digging: args.no_digging,
        budget: args.budget,
        ..Order::new(item, *count as f64)
    };
    let mut set = args.flags.scene.overrides.clone();
    set.extend(
        args.no_looting
            .then(|| ("looting".to_owned(), "0".to_owned()).into()),
    );
    args.flags.ask(
        Question::Design { order, set },
        "design",
        &[format!("{item}-{count}")],
        output,
    )
}
