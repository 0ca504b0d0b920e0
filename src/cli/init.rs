//! `spawnlab init`.

use serde_json::json;

use super::output::{Output, print};
use super::write::write;
use crate::error::{Error, Result};
use crate::words::plain_name;

const TEMPLATES: [(&str, &str); 6] = [
    ("room", include_str!("../../examples/room.toml")),
    ("tower", include_str!("../../examples/tower.toml")),
    ("slime", include_str!("../../examples/slime.toml")),
    ("witch", include_str!("../../examples/witch.toml")),
    ("enderman", include_str!("../../examples/enderman.toml")),
    ("switch", include_str!("../../examples/layouts/switch.toml")),
];

/// Print a commented scene to start from
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab init > farm.toml\n  spawnlab init tower --out .      \
                  (writes tower.toml)"
)]
pub struct Args {
    /// room, tower, slime, witch or enderman; or switch, for a mob switch's layout
    #[arg(default_value = "room")]
    template: String,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let name = plain_name(&args.template);
    let found = TEMPLATES.into_iter().find(|template| template.0 == name);
    let (name, text) = found
        .ok_or_else(|| Error::unknown("template", &name, TEMPLATES.map(|template| template.0)))?;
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
