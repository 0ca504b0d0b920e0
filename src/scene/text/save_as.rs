//! A scene as the text of a file, with all that was assumed written out for editing.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::guesses;
use super::parse::FORMAT;
use super::value::Value;
use crate::scene::assumed::Assumption;
use crate::scene::description::Scene;
use crate::scene::keys::{Form, KEY_TABLE};
use crate::scene::template::escaped;
use crate::words::{SceneWording, Sentence, Wording, msg};

fn line(key: &str, value: &Value) -> String {
    format!("{key} = {}", value.to_toml())
}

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
        let one_line = |text: &Sentence| text.worded(wording).replace(char::is_control, " ");
        let mut lines = vec![
            format!("# {}", one_line(&msg!("scene-saved-heading"))),
            format!("format = {FORMAT}"),
        ];
        let own_folder = self.sources.folder();
        // The paths of `paste` commands, and those that a template makes, cannot be rewritten.
        let keeps_paths = !self.params.is_empty() || self.has_key("build");
        if keeps_paths && (self.has_key("world") || !self.sources.paths().is_empty()) {
            lines.push(line("folder", &Value::word(&way(own_folder), "")));
        }
        let path_from_there = |path: &Value| {
            let text = if keeps_paths {
                path.as_typed()
            } else {
                way(&own_folder.join(path.as_typed()))
            };
            Value::word(
                &if path.is_literal {
                    escaped(&text)
                } else {
                    text
                },
                "",
            )
        };

        let mut guessed = Vec::new();
        for key in KEY_TABLE.iter().sorted_by_key(|key| key.form != Form::Path) {
            let mut all_assumed = assumptions.iter().chain(&self.guesses);
            let assumed = all_assumed.find(|assumed| assumed.key == key.name);
            let given = self.stated.get(key.name).map(|own| own.to_value(None));
            match (assumed, given) {
                (Some(assumed), _) => {
                    let reason = one_line(&assumed.reason);
                    lines.push(format!(
                        "{}  # {reason}",
                        line(key.name, &assumed.to_value())
                    ));
                    if !assumed.is_given() {
                        let entry = guesses::entry(assumed, &reason);
                        guessed.push(line(&format!("guessed.{}", key.name), &entry));
                    }
                }
                (None, Some(path)) if key.form == Form::Path => {
                    lines.push(line(key.name, &path_from_there(&path)))
                }
                // The timers stand for it.
                (None, Some(_)) if key.name == "flush" => {}
                (None, Some(value)) => lines.push(line(key.name, &value)),
                (None, None) => {}
            }
        }
        if !self.params.is_empty() {
            lines.push(line("params", &Value::table_of(self.params.clone())));
        }
        if !guessed.is_empty() {
            lines.push(format!("\n# {}", one_line(&msg!("scene-saved-guesses"))));
            lines.extend(guessed);
        }
        lines.join("\n") + "\n"
    }
}
