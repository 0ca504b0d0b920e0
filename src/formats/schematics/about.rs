//! What a schematic says of itself.

use fastnbt::Value;

use crate::formats::nbt::at;
use crate::formats::tags::{cell_in, compound, ints, list, text};
use crate::world::{Cell, Tags};

/// The key in a file's metadata under which we keep what its format has no place for. Other programs
/// pass over it.
pub(super) const OURS: &str = "spawnlab";

#[derive(Debug, Clone, Default)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    pub description: Option<String>,
    /// When it was made, in milliseconds since 1970.
    pub made: i64,
    /// Where its lowest corner stood when it was saved.
    pub saved_at: Option<Cell>,
    /// Where WorldEdit pastes its lowest corner, counted from the player.
    pub pasted_at: Option<Cell>,
    /// The biomes that it was saved in.
    pub biomes: Vec<String>,
    /// Litematica's small picture of it.
    pub preview: Option<Value>,
}

impl About {
    /// From the `Metadata` of Litematica or of Sponge.
    pub(super) fn read(metadata: Option<&Value>) -> Self {
        let get = |keys: &str| at(metadata?, keys);
        let text = |key| get(key)?.as_str().map(str::to_owned);
        let made = get("TimeCreated").or(get("Date"));
        let biomes = list(get(&format!("{OURS}/Biomes"))).iter();
        Self {
            name: text("Name"),
            author: text("Author"),
            description: text("Description"),
            made: made.and_then(Value::as_i64).unwrap_or(0),
            saved_at: match get(OURS) {
                Some(Value::Compound(ours)) => cell_in(ours, "SavedAt", [""; 3]),
                _ => None,
            },
            pasted_at: None,
            biomes: biomes
                .filter_map(Value::as_str)
                .map(str::to_owned)
                .collect(),
            preview: get("PreviewImageData").cloned(),
        }
    }

    /// The keys that both formats have, with `ours` and what else neither has under [`OURS`].
    pub(super) fn written(&self, mut ours: Tags) -> Tags {
        let or_empty = |own: &Option<String>| text(own.clone().unwrap_or_default());
        ours.extend(self.saved_at.map(|corner| ("SavedAt".into(), ints(corner))));
        if !self.biomes.is_empty() {
            ours.insert(
                "Biomes".into(),
                Value::List(self.biomes.iter().map(text).collect()),
            );
        }
        let mut metadata = compound([
            ("Name", or_empty(&self.name)),
            ("Author", or_empty(&self.author)),
            ("Description", or_empty(&self.description)),
        ]);
        if !ours.is_empty() {
            metadata.insert(OURS.into(), Value::Compound(ours));
        }
        metadata
    }
}
