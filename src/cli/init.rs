//! `spawnlab init`.

use serde_json::json;

use super::output::{Output, print};
use super::write::write;
use crate::error::{Error, Result};
use crate::game::{Dimension, Release, Version};
use crate::words::plain_name;

const TEMPLATES: [(&str, &str); 6] = [
    ("room", include_str!("../../examples/room.toml")),
    ("tower", include_str!("../../examples/tower.toml")),
    ("slime", include_str!("../../examples/slime.toml")),
    ("witch", include_str!("../../examples/witch.toml")),
    ("enderman", include_str!("../../examples/enderman.toml")),
    ("switch", include_str!("../../examples/layouts/switch.toml")),
];

/// Farms that kill. Each is also known as `NAME-farm`, which tells it from a plain scene of its name.
const FARMS: [(&str, &str); 7] = [
    ("creeper", include_str!("../../examples/farms/creeper.toml")),
    ("general", include_str!("../../examples/farms/general.toml")),
    ("gold", include_str!("../../examples/farms/gold.toml")),
    ("slime", include_str!("../../examples/farms/slime.toml")),
    ("witch", include_str!("../../examples/farms/witch.toml")),
    (
        "guardian",
        include_str!("../../examples/farms/guardian.toml"),
    ),
    (
        "enderman",
        include_str!("../../examples/farms/enderman.toml"),
    ),
];
/// The lines of the farms that depend on the version.
const VERSION_LINE: &str = "version = \"26.1\"";
const DEEP_LINE: &str = "y = -59 ";

/// Print a commented scene to start from
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab init > farm.toml\n  spawnlab init tower --out .      \
                  (writes tower.toml)"
)]
pub struct Args {
    /// A farm that kills: creeper, general, gold, guardian, slime-farm, witch-farm or enderman-farm.
    /// Floors alone: room, tower, slime, witch or enderman. Or switch, for a mob switch's layout
    #[arg(default_value = "room")]
    template: String,
    /// The Minecraft version of a farm [default: the newest]
    #[arg(long, value_name = "VERSION")]
    game: Option<String>,
}

fn farm_for(text: &str, release: &str) -> Result<String> {
    let version = Version::parse(release).map_err(|error| error.at_option("version"))?;
    let lowest = version.rules.dimension(Dimension::Overworld).bottom + 5;
    let text = text.replace(VERSION_LINE, &format!("version = \"{}\"", version.release));
    Ok(text.replace(DEEP_LINE, &format!("y = {lowest} ")))
}

fn text_of(name: &str, game: Option<&str>) -> Result<String> {
    let plain = TEMPLATES.into_iter().find(|own| own.0 == name);
    let farm = FARMS
        .into_iter()
        .find(|own| own.0 == name.trim_end_matches("-farm"));
    match (plain, farm, game) {
        (Some((_, text)), _, None) => Ok(text.into()),
        (_, Some((_, text)), _) => farm_for(text, game.unwrap_or(Release::newest().name)),
        (Some(_), None, Some(_)) => Err(Error::invalid(format!(
            "`{name}` is written for one version"
        ))
        .fix("leave --game out, and give it to `simulate`")),
        (None, None, _) => {
            let farms = FARMS.map(|own| format!("{}-farm", own.0));
            Err(Error::unknown(
                "template",
                name,
                TEMPLATES
                    .map(|own| own.0.to_owned())
                    .into_iter()
                    .chain(farms),
            ))
        }
    }
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let name = plain_name(&args.template).replace('_', "-");
    let text = text_of(&name, args.game.as_deref())?;
    let path = output
        .named_folder()
        .map(|folder| folder.join(format!("{name}.toml")));
    if let Some(path) = &path {
        if path.exists() {
            return Err(Error::invalid("exists already")
                .at(path.as_path())
                .fix("move it, or name another folder"));
        }
        write(path, text.as_bytes())?;
    }
    let said = match path {
        _ if output.json => format!(
            "{:#}\n",
            json!({ "format": 1, "template": name, "text": text })
        ),
        Some(path) => format!("Wrote {}\n", path.display()),
        None => text.to_owned(),
    };
    print(said.as_bytes())
}
