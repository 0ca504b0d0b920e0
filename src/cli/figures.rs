//! `spawnlab figures`.

use serde_json::json;

use super::flags::whole;
use super::inspect::dimension;
use super::output::Output;
use crate::error::{Error, Result};
use crate::game::{Game, Version};
use crate::montecarlo::Seed;
use crate::words::{Lang, commas};
use crate::{render, study, tick};

const MOST_PACKS: u64 = 1_000_000_000_000;

/// The probability figures of the spawn algorithm, saved in output/
#[derive(clap::Args)]
#[command(after_help = "Example:\n  spawnlab figures --lang zh --svg --out figures")]
pub struct Args {
    /// How many packs to sample
    #[arg(long, value_name = "N", default_value = "10,000,000", value_parser = whole)]
    packs: u64,
    /// The language of the labels
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    lang: Lang,
    /// The Minecraft version
    #[arg(long, value_name = "VERSION", default_value = "1.13.2")]
    game: String,
    /// The dimension whose light rules and mobs are drawn
    #[arg(long, default_value = "overworld")]
    dimension: String,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    if !(2..=MOST_PACKS).contains(&args.packs) {
        return Err(
            Error::input(format!("the packs must number from 2 to {}", commas(MOST_PACKS))).at("--packs")
        );
    }
    let (version, dimension) =
        (Version::parse(&args.game).map_err(|error| error.at("--game"))?, dimension(&args.dimension)?);
    let (destination, seed) = (output.folder("output".into())?, output.seed());
    let figures = output.with_bar(|bar| {
        study::figures::study(Game::of(version.rules), dimension, args.packs, Seed::new(seed), bar)
    });
    let mut page = render::figures::page(&figures, &version, args.lang);
    if tick::check_version(&version.release).is_ok() {
        render::tick::add_figures(&mut page, args.lang);
    }
    page.add_json(json!({ "seed": seed }));
    page.basis.push(format!("Seed {seed}; a ± is one standard error"));
    destination.show(&page)
}
