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

fn farm_for(text: &str, release: &str) -> Result<String> {
    let version = Version::parse(release).map_err(|error| error.at_option("version"))?;
    let lowest = version.rules.dimension(Dimension::Overworld).bottom + 5;
    let text = text.replace(VERSION_LINE, &format!("version = \"{}\"", version.release));
    Ok(text.replace(DEEP_LINE, &format!("y = {lowest} ")))
}

/// The text of a scene to start from.
///
/// `creeper`, `general`, `gold`, `guardian`, `slime-farm`, `witch-farm` and `enderman-farm` are farms
/// that kill, for the release `game` or else the newest. `room`, `tower`, `slime`, `witch` and
/// `enderman` are floors alone, and `switch` is a mob switch's layout.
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
    match (plain, farm, game) {
        (Some((_, text)), _, None) => Ok(text.into()),
        (_, Some((_, text)), _) => farm_for(text, game.unwrap_or(Release::newest().name)),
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
                    .chain(farms),
            ))
        }
    }
}
