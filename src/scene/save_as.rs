//! A scene as the text of a file, with all that was assumed written out for editing.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::keys::KEYS;
use super::{Assumption, FORMAT, Scene, Value};

/// The keys whose values are paths.
const PATHS: [&str; 2] = ["world", "schematic"];

/// The way from one folder to a path, so that the two can be moved together.
fn path_from(folder: &Path, path: &Path) -> Value {
    let real = |path: &Path| {
        let full = std::path::absolute(Path::new(".").join(path)).unwrap_or(path.into());
        // The folder to be written to may not be there yet.
        let known = full
            .ancestors()
            .find_map(|start| Some(start.canonicalize().ok()?.join(full.strip_prefix(start).ok()?)));
        known.unwrap_or(full).components().collect::<PathBuf>()
    };
    let way = pathdiff::diff_paths(real(path), real(folder)).unwrap_or(real(path));
    let way = way.to_string_lossy().replace('\\', "/");
    Value::word(if way.is_empty() { "." } else { &way }, "")
}

impl Scene {
    /// A scene file for `folder` that builds what this scene does, given the assumptions that it was built with.
    pub(crate) fn to_toml(&self, assumptions: &[Assumption], folder: &Path) -> String {
        let mut text = format!(
            "# Each comment gives the reason for a value that was assumed. Change what you know better.\nformat = {FORMAT}\n"
        );
        let own_folder = self.sources.folder();
        // The paths of `paste` commands, and those that a template makes, cannot be rewritten.
        let keeps_paths = !self.params.is_empty() || self.has_key("build");
        if keeps_paths && (self.has_key("world") || !self.sources.paths().is_empty()) {
            let _ = writeln!(text, "folder = {}", path_from(folder, own_folder).to_toml());
        }
        let keys = PATHS.into_iter().chain(KEYS.into_iter().filter(|key| !PATHS.contains(key)));
        for key in keys {
            let _ = match (assumptions.iter().find(|assumed| assumed.key == key), self.keys.get(key)) {
                (Some(assumed), _) => {
                    let value = match key {
                        "version" => Value::word(&assumed.written, ""),
                        _ => Value::parse_typed(&assumed.written, ""),
                    };
                    let reason = assumed.reason.replace(char::is_control, " ");
                    writeln!(text, "{key} = {}  # {reason}", value.to_toml())
                }
                (None, Some(path)) if PATHS.contains(&key) && !keeps_paths => {
                    let path = own_folder.join(path.text().unwrap_or_default());
                    writeln!(text, "{key} = {}", path_from(folder, &path).to_toml())
                }
                (None, Some(value)) => writeln!(text, "{key} = {}", value.to_toml()),
                (None, None) => Ok(()),
            };
        }
        if !self.params.is_empty() {
            let _ = writeln!(text, "params = {}", Value::table_of(self.params.clone()).to_toml());
        }
        text
    }
}
