//! `spawnlab phases`.

use super::destination::Destination;
use super::output::Output;
use crate::error::Result;

/// The order of a 1.13.2 game tick, or the phase in which something happens
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spawnlab phases\n  spawnlab phases redstone torch")]
pub struct Args {
    /// A block or entity, such as repeater or piston
    event: Vec<String>,
    /// The Minecraft version; only 1.13.2 is known
    #[arg(long, value_name = "VERSION", default_value = "1.13.2")]
    game: String,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let thing = (!args.event.is_empty()).then(|| args.event.join(" "));
    let answer = crate::phases(&args.game, thing.as_deref())?;
    let words: Vec<&str> = ["phases"].into_iter().chain(answer.thing).collect();
    Destination::of_run(output, &words)?.show(&answer, &output.style(""))
}
