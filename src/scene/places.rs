//! A scene's places as plain numbers of the world, for keys that are handed to a user.

use super::description::Scene;
use super::text::value::{Data, Value};
use crate::error::Result;

fn moved(value: &Value, by: [i32; 3]) -> Value {
    let data = match &value.data {
        Data::List(items) => {
            let is_a_place = matches!(items.len(), 3 | 6);
            let item = |(item, by_its_axis): (&Value, &i32)| match item.unquoted().data {
                Data::Integer(own) if is_a_place => {
                    Value::new(Data::Integer(own + i64::from(*by_its_axis)), &item.place)
                }
                Data::Float(own) if is_a_place => {
                    Value::new(Data::Float(own + f64::from(*by_its_axis)), &item.place)
                }
                _ => moved(item, by),
            };
            Data::List(items.iter().zip(by.iter().cycle()).map(item).collect())
        }
        Data::Table(entries) => Data::Table(
            entries
                .iter()
                .map(|(name, own)| (name.clone(), moved(own, by)))
                .collect(),
        ),
        _ => return value.clone(),
    };
    Value::new(data, &value.place)
}

impl Scene {
    /// With `move_by` worked into its other keys, but not into `build`. It stays where the keys of
    /// the machine have commands, whose places are text.
    pub(crate) fn with_places_of_the_world(&self) -> Result<Self> {
        let keys = self.keys()?;
        let has_commands =
            keys.timers.items().len() + keys.triggers.items().len() + keys.acts.items().len() > 0;
        let (mut scene, by) = match keys.move_by.cloned().filter(|_| !has_commands) {
            Some(by) => (self.without(&["move_by"]), by.into()),
            None => (self.clone(), [0; 3]),
        };
        for (key, value) in self.values()? {
            if key.has_places {
                scene.set_key(key.name, moved(&value, by))?;
            }
        }
        Ok(scene)
    }
}
