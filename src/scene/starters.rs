//! The scenes to start from.

use crate::error::{Error, Result};
use crate::game::{Dimension, Release, Version};
use crate::words::{key, msg};

const TEMPLATES: [(&str, &str); 6] = [
    ("room", include_str!("../../examples/room.toml")),
    ("tower", include_str!("../../examples/tower.toml")),
    ("slime", include_str!("../../examples/slime.toml")),
    ("witch", include_str!("../../examples/witch.toml")),
    ("enderman", include_str!("../../examples/enderman.toml")),
    ("switch", include_str!("../../examples/layouts/switch.toml")),
];

/// Sketches of farms, with timers, kill zones and lures in place of a machine. Each is also
/// known as `NAME-farm`, which tells it from a plain scene of its name.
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
macro_rules! designs {
    ($extension:literal: $($name:literal)*) => {
        [$(($name, include_str!(concat!("../../data/designs/", $name, $extension)))),*]
    };
}
/// Farms that are complete, and work when pasted. Each is known as `real-NAME`.
const REAL_FARMS: [(&str, &str); 7] =
    designs!(".toml": "creeper" "general" "slime" "gold" "witch" "enderman" "iron");
/// What several of them are made of.
const PARTS: [(&str, &str); 3] = designs!(".jinja": "parts" "clock" "towers");

/// The lines of the farms that depend on the version.
const VERSION_LINE: &str = "version = \"26.1\"";
const DEEP_LINE: &str = "y = -59 ";

fn farm_for(text: &str, release: &str) -> Result<String> {
    let version = Version::parse(release).map_err(|error| error.at_option("version"))?;
    let lowest = version.rules.dimension(Dimension::Overworld).bottom + 5;
    let text = text.replace(VERSION_LINE, &format!("version = \"{}\"", version.release));
    Ok(text.replace(DEEP_LINE, &format!("y = {lowest} ")))
}

/// With its parts written out, so that the scene needs no other file.
fn real_farm(name: &str) -> Option<String> {
    let name = name.strip_prefix("real-")?;
    let (_, text) = REAL_FARMS.into_iter().find(|own| own.0 == name)?;
    let with_part = |text: String, (name, part): (&str, &str)| {
        text.replace(&format!("{{% include \"{name}\" %}}"), part)
    };
    Some(PARTS.into_iter().fold(text.into(), with_part))
}

/// The text of a scene to start from.
///
/// `real-creeper`, `real-general`, `real-slime`, `real-gold`, `real-witch`, `real-enderman` and
/// `real-iron` are complete farms. `creeper`, `general`, `gold`, `guardian`, `slime-farm`,
/// `witch-farm` and `enderman-farm` are sketches. Both are for the release `game`, or else the newest.
/// `room`, `tower`, `slime`, `witch` and `enderman` are floors alone, and `switch` is a mob switch's
/// layout.
///
/// ```
/// let scene = spawnlab::Scene::parse(&spawnlab::template("creeper", Some("1.21.4"))?, "creeper")?;
/// assert!(scene.params().iter().any(|(name, _)| name == "y"));
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub fn template(name: &str, game: Option<&str>) -> Result<String> {
    let plain = TEMPLATES.into_iter().find(|own| own.0 == name);
    let farm = FARMS
        .into_iter()
        .find(|own| own.0 == name.trim_end_matches("-farm"));
    let farm = farm.map(|own| own.1.to_owned()).or_else(|| real_farm(name));
    match (plain, farm, game) {
        (Some((_, text)), _, None) => Ok(text.into()),
        (_, Some(text), _) => farm_for(&text, game.unwrap_or(Release::newest().name)),
        (Some(_), None, Some(_)) => Err(Error::invalid(msg!("scene-starter-one-version", name))
            .fix(msg!(
                "scene-starter-one-version-fix",
                version = key("version")
            ))),
        (None, None, _) => {
            let farms = FARMS.map(|own| format!("{}-farm", own.0));
            Err(Error::unknown(
                "template",
                name,
                TEMPLATES
                    .map(|own| own.0.to_owned())
                    .into_iter()
                    .chain(farms)
                    .chain(REAL_FARMS.map(|own| format!("real-{}", own.0))),
            ))
        }
    }
}
