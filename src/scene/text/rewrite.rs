//! A scene file's own text, with values that were set on it since written in.

use toml_edit::{DocumentMut, Item, TableLike};

use super::value::Value;
use crate::scene::description::Scene;

/// Keeps the entry's spelling and its comment, if there is one.
fn write(table: &mut dyn TableLike, name: &str, value: &Value) -> Option<()> {
    let mut new: toml_edit::Value = value.to_toml().parse().ok()?;
    let mut entries = table.iter_mut();
    let old = entries.find(|own| own.0.get().eq_ignore_ascii_case(name));
    if let Some((_, Item::Value(old))) = old {
        *new.decor_mut() = old.decor().clone();
        *old = new;
        return Some(());
    }
    drop(entries);
    // It may be there as a table with a heading of its own.
    table.remove(name);
    table.insert(name, new.into());
    Some(())
}

impl Scene {
    /// Its file, with these keys and parameters as they are now. `None` for a schematic or a save.
    pub(crate) fn text_with<'a>(&self, names: impl Iterator<Item = &'a str>) -> Option<String> {
        let mut names = names.map(|name| self.meaning_of(name)).peekable();
        if self.is_bare() {
            return None;
        } else if names.peek().is_none() {
            return Some(self.text().into());
        }
        let mut file: DocumentMut = self.text().parse().ok()?;
        for name in names {
            match self.params.get(&name) {
                Some(value) => {
                    let mut entries = file.iter_mut();
                    let (_, params) =
                        entries.find(|own| own.0.get().eq_ignore_ascii_case("params"))?;
                    write(params.as_table_like_mut()?, &name, value)?
                }
                None => write(
                    file.as_table_mut(),
                    &name,
                    &self.stated.get(&*name)?.to_value(None),
                )?,
            }
        }
        Some(file.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_goes_into_the_text_and_the_comments_stay() {
        let text = "# My farm\nVersion = \"1.21\" # the server's\nplayers = [[0, 9, 0]]\n\
            build = 'setblock 0 {{ y }} 0 stone'\n\n[[kill_zones]]\nbox = [0, 0, 0, 1, 1, 1]\n\n\
            [params]\ny = 1 # the floor\n";
        let set = [
            ("game", "1.20"),
            ("y", "5"),
            ("lifetime", "200"),
            ("kill_zones", "[]"),
        ];
        let mut scene = Scene::parse(text, "farm").unwrap();
        for (name, value) in set {
            scene.set(name, value).unwrap();
        }
        let written = scene.text_with(set.iter().map(|own| own.0)).unwrap();
        for kept in ["# My farm", "1.20 # the server's", "y = 5 # the floor"] {
            assert!(written.contains(kept), "{written}");
        }
        assert_eq!(
            Scene::parse(&written, "farm").unwrap().contents(),
            scene.contents()
        );
    }
}
