//! A key's value as a scene holds it, until the scene is built.

use super::key::{Form, Key};
use super::table::{KEY_TABLE, KeyValue, Keys};
use crate::error::Result;
use crate::game::Version;
use crate::scene::template::Template;
use crate::scene::text::value::{Data, Span, Value};

const BASE_VERSION: &str = "1.13.2";
/// The entries of a timer, a trigger or an act that hold commands.
const COMMAND_ENTRIES: [&str; 4] = ["build", "on", "off", "do"];

#[derive(Debug, Clone)]
pub enum Stated {
    /// By a user or a file. It is read when the scene is built, since parameters can change it.
    Written(Value),
    /// By code.
    Typed(KeyValue),
}

impl Stated {
    /// As a file would have it. With `decimals`, a typed value's fractions have so many.
    pub fn to_value(&self, decimals: Option<usize>) -> Value {
        match self {
            Self::Written(value) => value.clone(),
            Self::Typed(value) => Value::of_json(&value.to_json(), decimals, &Span::of("")),
        }
    }
}

impl PartialEq for Stated {
    fn eq(&self, other: &Self) -> bool {
        self.to_value(None).to_toml() == other.to_value(None).to_toml()
    }
}

impl Key {
    /// The key of a name, as a scene file has it.
    pub fn named(name: &str) -> Option<&'static Self> {
        KEY_TABLE.iter().find(|key| key.name == name)
    }

    /// Errors point at the value.
    fn read(&self, value: &Value) -> Result<KeyValue> {
        let read = KeyValue::read(self, value).map_err(|error| error.at(&value.place));
        read.map_err(|error| match self.form {
            Form::Whole => error.about(self.name),
            _ => error,
        })
    }

    /// A value whose templates are filled in, as code would write it: its numbers as numbers, and its
    /// words in lower case.
    pub(crate) fn as_json(&self, value: &Value) -> Result<serde_json::Value> {
        Ok(match self.form {
            _ if self.holds_commands => serde_json::json!(value),
            // JavaScript would round a seed.
            Form::Whole => value.as_typed().into(),
            _ => self.read(value)?.to_json(),
        })
    }

    fn filled(&self, value: &Value, template: &Template) -> Result<Value> {
        if self.holds_commands {
            fill_around_commands(value, template)
        } else {
            template.fill(value)
        }
    }
}

/// Commands are filled in later, line by line, so that an error can name its line.
fn fill_around_commands(value: &Value, template: &Template) -> Result<Value> {
    let mut value = value.clone();
    let Data::List(items) = &mut value.data else {
        return Ok(value);
    };
    for item in items {
        let Data::Table(entries) = &mut item.data else {
            continue;
        };
        for (name, entry) in entries {
            if !COMMAND_ENTRIES.contains(&name.to_lowercase().as_str()) {
                *entry = template.fill(entry)?;
            }
        }
    }
    Ok(value)
}

impl Keys {
    pub fn has(&self, name: &str) -> bool {
        self.place_of(name).is_some()
    }

    /// The version that is given, or else that of a scene which names none.
    pub fn version(&self) -> Result<Version> {
        let given = self.version.check(|name| Version::parse(name))?;
        given.map_or_else(|| Version::parse(BASE_VERSION), Ok)
    }

    /// Sets a key. An error in a typed value names `source`. What a save says has no `template`.
    pub(in crate::scene) fn take(
        &mut self,
        key: &Key,
        stated: &Stated,
        template: Option<&Template>,
        source: &str,
    ) -> Result<()> {
        match stated {
            Stated::Written(value) => {
                let filled = template.map(|own| key.filled(value, own)).transpose()?;
                self.set(key.read(filled.as_ref().unwrap_or(value))?, &value.place);
            }
            Stated::Typed(value) => {
                let place = Span::of(source);
                // Its numbers may come from a save, so it is held to a file's limits. Commands are
                // checked as they run.
                if !key.holds_commands {
                    key.read(&Value::of_json(&value.to_json(), None, &place))?;
                }
                self.set(value.clone(), &place);
            }
        }
        Ok(())
    }
}
