//! From the text of a scene file to its keys and parameters.

use std::path::Path;

use super::value::Value;
use crate::error::Result;
use crate::files::Source;
use crate::scene::blocks::Sources;
use crate::scene::description::Scene;
use crate::scene::keys::{KEYS, Stated};
use crate::scene::template;
use crate::words::msg;

/// The newest `format` of scene file that can be read.
pub const FORMAT: i64 = 1;
/// What a file may have beside the scene's keys.
const OF_THE_FILE: [&str; 4] = ["format", "params", "folder", "guessed"];

impl Scene {
    /// `folder` is where its paths start.
    pub(in crate::scene) fn parse_in(
        text: &str,
        name: &str,
        source: Source,
        folder: &Path,
    ) -> Result<Self> {
        let document = Value::parse_document(text, name)?;
        document.check_format(FORMAT)?;
        let mut entries = document.table(&[&KEYS[..], &OF_THE_FILE].concat())?;
        let guessed = entries.remove("guessed");
        let params = entries
            .remove("params")
            .map(|params| params.entries().cloned());
        let params = params.transpose()?.unwrap_or_default();

        // A line added at the end of a file lands in its last table.
        let is_used = |name: &str| {
            entries
                .values()
                .any(|value| template::mentions(value, name))
        };
        let is_stray = |name: &str| KEYS.contains(&name) && !is_used(name);
        if let Some((name, value)) = params.iter().find(|(name, _)| is_stray(name)) {
            let error = value.error(msg!("scene-key-below-params", name));
            return Err(error.fix(msg!("scene-key-below-params-fix")));
        }

        let folder = match entries.get("folder") {
            Some(path) => folder.join(path.text()?),
            None => folder.into(),
        };
        let mut scene = Self::empty(name, Sources::new(source, &folder));
        scene.text = text.into();
        scene.params = params;
        scene.format = entries.remove("format");
        let stated = |key| Some((key, Stated::Written(entries.remove(key)?)));
        scene.stated = KEYS.into_iter().filter_map(stated).collect();
        if let Some(table) = guessed {
            scene.read_guesses(&table)?;
        }
        Ok(scene)
    }
}
