//! Items and signs, spelt as each version saves them. The game converts only what is older than itself.

use fastnbt::Value;

use super::tags::{compound, list, text, with_namespace};
use crate::game::Release;
use crate::world::Tags;

/// Replaces what a slot of a container holds. A count of 0 empties it.
pub fn put_item(container: &mut Tags, slot: usize, item: &str, count: u8, data_version: i32) {
    let is_another =
        |stack: &&Value| super::at(stack, "Slot").and_then(Value::as_i64) != Some(slot as i64);
    let others = list(container.get("Items")).iter().filter(is_another);
    let size = if data_version >= Release::data_version_of("1.20.5") {
        ("count", Value::Int(count.into()))
    } else {
        ("Count", Value::Byte(count as i8))
    };
    let stack = compound([
        ("Slot", Value::Byte(slot as i8)),
        ("id", text(with_namespace(item))),
        size,
    ]);
    let new = (count > 0).then_some(Value::Compound(stack));
    let items = others.cloned().chain(new).collect();
    container.insert("Items".into(), Value::List(items));
}

/// Before 1.21.5 a sign's lines were JSON, and plain words left it blank. Before 1.20 they had other keys.
pub fn spell_plain_sign(tags: &mut Tags, data_version: i32) {
    let is_before = |release| data_version < Release::data_version_of(release);
    let Some(Value::Compound(front)) = tags.get_mut("front_text").filter(|_| is_before("1.21.5"))
    else {
        return;
    };
    let as_json = |line: &Value| {
        let words = line
            .as_str()
            .filter(|words| !words.starts_with(['"', '{', '[']))?;
        Some(text(serde_json::json!({ "text": words }).to_string()))
    };
    let lines = list(front.get("messages")).iter().map(as_json);
    let Some(lines) = lines.collect::<Option<Vec<_>>>() else {
        return;
    };
    if is_before("1.20") {
        tags.remove("front_text");
        tags.extend((1..).map(|number: u8| format!("Text{number}")).zip(lines));
    } else {
        front.insert("messages".into(), Value::List(lines));
    }
}
