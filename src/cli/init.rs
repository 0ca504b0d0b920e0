//! `spawnlab init`.

use serde_json::json;

use super::output::{Output, print};
use super::write::write;
use crate::error::{Error, Result};
use crate::words::plain_name;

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

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let name = plain_name(&args.template).replace('_', "-");
    let text = crate::template(&name, args.game.as_deref())?;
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
