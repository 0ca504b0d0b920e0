//! A scene as the text of a file, with all that was assumed written out for editing.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::file::FORMAT;
use super::keys::{KEYS, PATHS};
use super::template::escaped;
use super::{Scene, Value, guesses};
use crate::notes::Assumption;
use crate::words::{SceneWording, Wording};

impl Scene {
    /// The text of a scene file that builds what this scene does, with an answer's assumptions
    /// written out.
    ///
    /// Its paths are those that this scene reads, so it belongs in the working folder.
    pub fn to_toml(&self, assumptions: &[Assumption]) -> String {
        self.to_toml_for(assumptions, &SceneWording, &Path::to_owned)
    }

    /// The same for another folder. `way_to` gives a path as it is written from there.
    pub(crate) fn to_toml_for(
        &self,
        assumptions: &[Assumption],
        wording: &dyn Wording,
        way_to: &dyn Fn(&Path) -> PathBuf,
    ) -> String {
        let way = |path: &Path| {
            let way = way_to(path).to_string_lossy().replace('\\', "/");
            if way.is_empty() { ".".into() } else { way }
        };
        let quoted = |text: &str| Value::word(text, "").to_toml();
        let mut text = format!(
            "# Each comment gives the reason for a value that was assumed. Change what you know \
             better.\nformat = {FORMAT}\n"
        );
        let own_folder = self.sources.folder();
        // The paths of `paste` commands, and those that a template makes, cannot be rewritten.
        let keeps_paths = !self.params.is_empty() || self.has_key("build");
        if keeps_paths && (self.has_key("world") || !self.sources.paths().is_empty()) {
            let _ = writeln!(text, "folder = {}", quoted(&way(own_folder)));
        }
        let keys = PATHS
            .into_iter()
            .chain(KEYS.into_iter().filter(|key| !PATHS.contains(key)));
        let mut guessed = Vec::new();
        for key in keys {
            let _ = match (
                assumptions
                    .iter()
                    .chain(&self.guesses)
                    .find(|assumed| assumed.key == key),
                self.keys.get(key),
            ) {
                (Some(assumed), _) => {
                    let value = match key {
                        "version" => Value::word(&assumed.written, ""),
                        _ => Value::parse_typed(&assumed.written, ""),
                    };
                    let reason = assumed
                        .reason
                        .worded(wording)
                        .replace(char::is_control, " ");
                    guessed.extend(
                        (!assumed.is_given()).then(|| guesses::line(assumed, &value, &reason)),
                    );
                    writeln!(text, "{key} = {}  # {reason}", value.to_toml())
                }
                (None, Some(path)) if PATHS.contains(&key) && !keeps_paths => {
                    let way = way(&own_folder.join(path.text().unwrap_or_default()));
                    let way = if path.is_literal { escaped(&way) } else { way };
                    writeln!(text, "{key} = {}", quoted(&way))
                }
                (None, Some(path)) if path.is_literal => {
                    writeln!(
                        text,
                        "{key} = {}",
                        quoted(&escaped(path.text().unwrap_or_default()))
                    )
                }
                // The timers stand for it.
                (None, Some(_)) if key == "flush" => Ok(()),
                (None, Some(value)) => writeln!(text, "{key} = {}", value.to_toml()),
                (None, None) => Ok(()),
            };
        }
        if !self.params.is_empty() {
            let _ = writeln!(
                text,
                "params = {}",
                Value::table_of(self.params.clone()).to_toml()
            );
        }
        if !guessed.is_empty() {
            let _ = writeln!(
                text,
                "\n# Answers mark these keys as guesses, until you change their values or delete their lines here.\n{}",
                guessed.join("\n")
            );
        }
        text
    }
}
