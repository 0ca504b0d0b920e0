//! `spawnlab switch`.

use std::path::PathBuf;

use super::flags::StudyFlags;
use super::output::{Output, stem};
use crate::error::Result;
use crate::scene::{Scene, read_text};
use crate::spawn::Site;
use crate::tick::layout::Layout;
use crate::words::Lang;
use crate::{render, study, tick};

/// One player in an empty world, for when no scene says who is there.
const NO_SCENE: &str = "players = [[0.5, 64, 0.5]]\nbuild = ''";

/// Whether a chunk-loader mob switch leaks, in 1.13.2
#[derive(clap::Args)]
#[command(
    override_usage = "spawnlab switch [OPTIONS] <LAYOUT | --hoppers N>",
    after_help = "Examples:\n  spawnlab switch --hoppers 3 --scene base.toml\n  spawnlab switch layout.toml"
)]
pub struct Args {
    /// A TOML file of loaders, hoppers and stores
    #[arg(required_unless_present = "hoppers", conflicts_with_all = ["hoppers", "stored"])]
    layout: Option<PathBuf>,
    /// Or the usual chain, with so many hoppers from a piston loader to the store
    #[arg(long, value_name = "N")]
    hoppers: Option<usize>,
    /// The mobs in that chain's store [default: just enough]
    #[arg(long, value_name = "MOBS", value_parser = clap::value_parser!(u32).range(0..=100_000))]
    stored: Option<u32>,
    /// Count what spawns in this scene, schematic or world during the missed passes; its players set the cap
    #[arg(long = "scene", value_name = "INPUT")]
    input: Option<PathBuf>,
    /// The language of the diagram
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    lang: Lang,
    #[command(flatten)]
    flags: StudyFlags,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    args.flags.scene.game.iter().try_for_each(|game| tick::check_version(game))?;
    let layout = args
        .layout
        .as_ref()
        .map(|path| Layout::parse(&read_text(path)?, &path.display().to_string()))
        .transpose()?;
    let cap_keys = layout.as_ref().map_or(&[][..], |layout| &layout.cap_keys);
    let scene = match &args.input {
        Some(input) => args.flags.scene.open(input)?,
        None => {
            let mut scene = Scene::parse(NO_SCENE, "switch")?;
            cap_keys.iter().try_for_each(|(key, value)| scene.set_key(key, value.clone()))?;
            args.flags.scene.apply(scene)?
        }
    };
    let overruled = args.input.is_some() && !cap_keys.is_empty();
    let site = Site::new(crate::setting::build(&scene)?)?;
    tick::check_version(&site.conditions.version.release)?;
    let needed = site.cap.stops_pass.saturating_sub(site.conditions.held.least());
    let layout =
        layout.map_or_else(|| Layout::chain(args.hoppers.unwrap_or(0), args.stored.unwrap_or(needed)), Ok)?;
    let name = args.layout.as_deref().map_or_else(|| format!("{}-hoppers", layout.chunks.len() - 1), stem);
    let destination = output.run_folder(&["switch", &name])?.with_inputs(&args.flags.report, &[&scene])?;

    let (verdict, options) = (tick::switch::play(&layout, needed), args.flags.effort.options(output));
    if args.input.is_none() {
        return destination.show(&render::tick::switch_page(&layout, &verdict, None, args.lang));
    }
    let leak = output.with_bar(|bar| study::leak::study(&site, &verdict, options.job()?, bar))?;
    let mut page = render::tick::switch_page(&layout, &verdict, Some((&site, &leak)), args.lang);
    page.warnings.extend(
        overruled.then(|| "the cap is that of the scene's players, and not of the layout's".to_owned()),
    );
    destination.show_sampled(page, &options)
}
