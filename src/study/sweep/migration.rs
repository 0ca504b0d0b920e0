//! Brings the folder of a sweep that 0.1.0 wrote, which is format 1, to format 2.
//!
//! Only `sweep.json` changes, since every line of format 1's `points.jsonl` is a line of format 2's.
//! That one file is replaced whole, so a folder is never between the two formats.

use serde_json::{Map, Value, json};

/// Changes the keys of a `sweep.json`, if it is of format 1. True if it was.
pub fn from_format_1(manifest: &mut Map<String, Value>) -> bool {
    if manifest.get("format") != Some(&json!(1)) {
        return false;
    }
    // 0.1.0 read no clues from a build. The points that are left must not either, or they could not
    // be compared with those that are done.
    let changes = [
        ("format", json!(2)),
        ("spawnlab", json!("0.1.0")),
        ("assumptions", json!([])),
        ("plain_defaults", json!(true)),
    ];
    manifest.extend(changes.map(|(key, value)| (key.into(), value)));
    true
}
