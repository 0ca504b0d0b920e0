//! `spawnlab init`.

use serde_json::json;

use crate::api::{Answer, Question};
use crate::cli::output::{Output, print};
use crate::cli::saving::write::write;
use crate::error::{Error, Result};
use crate::words::{msg, plain_name};

/// Print a commented scene to start from
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  spawnlab init > farm.toml\n  spawnlab init tower --out .      \
                  (writes tower.toml)"
)]
pub struct Args {
    /// A complete farm: real-creeper, real-general, real-slime, real-gold, real-witch, real-enderman
    /// or real-iron. A sketch: creeper, general, gold, guardian, slime-farm, witch-farm or enderman-farm.
    /// Floors alone: room, tower, slime, witch or enderman. Or switch, for a mob switch's layout
    #[arg(default_value = "room")]
    template: String,
    /// The Minecraft version of a farm [default: the newest]
    #[arg(long, value_name = "VERSION")]
    game: Option<String>,
}

pub fn run(args: &Args, output: &Output) -> Result<()> {
    let name = plain_name(&args.template).replace('_', "-");
    let request = output.request(Question::Template {
        name: name.clone(),
        version: args.game.clone(),
    });
    let Answer::Scene(Some(text)) = output.ask(&request)? else {
        unreachable!("a template was asked for")
    };
    let path = output
        .named_folder()
        .map(|folder| folder.join(format!("{name}.toml")));
    if let Some(path) = &path {
        if path.exists() {
            return Err(Error::invalid(msg!("command-exists"))
                .at(path.as_path())
                .fix(msg!("command-exists-fix")));
        }
        write(path, text.as_bytes())?;
    }
    let said = match path {
        _ if output.json => format!(
            "{:#}\n",
            json!({ "format": 1, "template": name, "text": text })
        ),
        Some(path) => output.worded(&msg!("command-wrote", path = path.display())) + "\n",
        None => text,
    };
    print(said.as_bytes())
}
