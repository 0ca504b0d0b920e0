//! `spawnlab phases`.

use super::output::Output;
use crate::error::Result;
use crate::words::Lang;
use crate::{render, tick};

/// The order of a 1.13.2 game tick, or the phase in which something happens
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spawnlab phases\n  spawnlab phases redstone torch")]
pub struct Args {
    /// A block or entity, such as repeater or piston
    event: Vec<String>,
    /// The language of the diagrams
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    lang: Lang,
    /// The Minecraft version; only 1.13.2 is known
    #[arg(long, value_name = "VERSION", default_value = "1.13.2")]
    game: String,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    tick::check_version(&args.game)?;
    let only =
        (!args.event.is_empty()).then(|| tick::phases::events_of(&args.event.join(" "))).transpose()?;
    let words: Vec<&str> =
        std::iter::once("phases").chain(only.iter().map(|events| events[0].things[0])).collect();
    output.run_folder(&words)?.show(&render::tick::phases_page(only, args.lang))
}
