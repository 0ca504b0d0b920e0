//! A build as the commands of a data pack's function, in an order in which nothing pops.
//!
//! Each command updates the blocks around it, and a block that then lacks its support breaks. So
//! every block comes after the one that it rests on. Fluids come after the walls that hold them,
//! portals after their frames, and entities last.

use std::collections::BTreeMap;

use fastnbt::Value;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::inventory::words_on;
use super::tags::{self, Sorted};
use crate::error::{Error, Result};
use crate::game::{BlockName, Dimension, Release, is_among, table};
use crate::words::{msg, name};
use crate::world::{Bounds, Cell, Contents, Entity, Tags};

/// The game runs 65,536 commands in one go, and the call of the function is one of them.
const MOST_COMMANDS: usize = 65_535;
/// It fills no more cells than this at once.
const MOST_FILLED: usize = 32_768;
/// The blocks that wait for all others, in their own order.
const LATE_BLOCKS: [&str; 2] = ["water|lava|bubble_column", "nether_portal"];

/// The way from a block to the one that it rests on, if it needs one.
fn support_of(block: &BlockName) -> Option<[i32; 3]> {
    let faces = || block.property("facing").and_then(Cell::step_towards);
    let mut rows = table::rows(include_str!("../../data/supports.tsv"));
    let by_table = rows.find(|row| is_among(&block.block, row.text("blocks")));
    let mounted_on = block.property("face").or(block.property("attachment"));
    let hangs = block.property("hanging") == Some("true")
        || block.property("vertical_direction") == Some("down");
    match mounted_on.or(by_table.map(|row| row.text("rests")))? {
        "above" | "ceiling" => Some([0, 1, 0]),
        _ if hangs => Some([0, 1, 0]),
        "below" | "floor" => Some([0, -1, 0]),
        "behind" | "wall" => faces().map(|step| step.map(|n| -n)),
        _ => faces(),
    }
}

/// For each block, its round: how late a block it is or rests on, and how many blocks are under it.
fn rounds(blocks: &[(Cell, &BlockName)]) -> FxHashMap<Cell, (usize, usize)> {
    let mut by_state = FxHashMap::default();
    let mut needs = FxHashMap::default();
    for &(cell, block) in blocks {
        let own = *by_state.entry(block).or_insert_with(|| {
            let late = LATE_BLOCKS
                .iter()
                .position(|late| is_among(&block.block, late));
            (late.map_or(0, |index| index + 1), support_of(block))
        });
        needs.insert(cell, own);
    }
    let mut rounds = FxHashMap::default();
    for &(first, _) in blocks {
        // Taking each out of `needs` on the way also ends a ring of signs that hold each other.
        let mut stack = Vec::new();
        let mut next = Some(first);
        while let Some((cell, (lateness, support))) =
            next.and_then(|cell| needs.remove_entry(&cell))
        {
            stack.push((cell, lateness, support.is_some()));
            next = support.map(|[x, y, z]| cell.offset(x, y, z));
        }
        let mut under = next
            .and_then(|cell| rounds.get(&cell).copied())
            .unwrap_or((0, 0));
        for (cell, lateness, rests) in stack.into_iter().rev() {
            under = (under.0.max(lateness), under.1 + usize::from(rests));
            rounds.insert(cell, under);
        }
    }
    rounds
}

/// Gives each stack of items its size in the spellings from before and after 1.20.5, since the game
/// converts nothing in a command. Drops what would keep an entity from being summoned twice.
fn for_any_world(value: &mut Value) {
    match value {
        Value::Compound(tags) => {
            tags.remove("UUID");
            tags.remove("UUIDLeast");
            tags.remove("UUIDMost");
            let count = tags
                .get("Count")
                .or(tags.get("count"))
                .and_then(Value::as_i64);
            if let Some(count) = count.filter(|_| tags.contains_key("id")) {
                tags.insert("Count".into(), Value::Byte(count as i8));
                tags.insert("count".into(), Value::Int(count as i32));
            }
            tags.values_mut().for_each(for_any_world);
        }
        Value::List(items) => items.iter_mut().for_each(for_any_world),
        // Outside this range it is written as `5e-324`, which the game takes for a word, and then
        // refuses the whole function.
        Value::Double(number) if !(1e-5..1e15).contains(&number.abs()) => {
            *number = if number.abs() >= 1.0 {
                1e15_f64.copysign(*number)
            } else {
                0.0
            };
        }
        Value::Float(number) if !number.is_finite() => *number = 0.0,
        _ => {}
    }
}

/// A sign's data as a later version spells it. Other data stays as it is.
fn with_sign_for(mut tags: Tags, [saved_in, wanted]: [i32; 2]) -> Tags {
    let is_crossed = |release| (saved_in + 1..=wanted).contains(&Release::data_version_of(release));
    if is_crossed("1.20") && tags.contains_key("Text1") {
        let line = |key| tags.remove(key).unwrap_or(tags::text("\"\""));
        let lines = ["Text1", "Text2", "Text3", "Text4"].map(line);
        let front = tags::compound([("messages", Value::List(lines.into()))]);
        tags.insert("front_text".into(), Value::Compound(front));
    }
    for side in ["front_text", "back_text"]
        .into_iter()
        .filter(|_| is_crossed("1.21.5"))
    {
        if let Some(Value::Compound(side)) = tags.get_mut(side)
            && let Some(Value::List(lines)) = side.get_mut("messages")
        {
            lines
                .iter_mut()
                .for_each(|line| *line = words_on(line).into());
        }
    }
    tags
}

fn as_text(mut tags: Tags) -> Result<String> {
    tags.remove("id");
    if tags.is_empty() {
        return Ok(String::new());
    }
    let mut value = Value::Compound(tags);
    for_any_world(&mut value);
    let text = fastsnbt::to_string(&Sorted(&value))
        .map_err(|cause| Error::failure(msg!("file-function-failed", cause = cause.to_string())))?;
    // A line end in a book or a name would begin a command of its own.
    Ok(text.replace(['\n', '\r'], " "))
}

fn summon(entity: &Entity) -> Option<Result<String>> {
    let id = entity.tags.get("id")?.as_str().filter(|id| is_a_name(id))?;
    let mut tags = Tags::clone(&entity.tags);
    tags::hang_in(&mut tags, entity.cell());
    // The game puts a whole number in the middle of its cell, so each has a decimal point.
    let [x, y, z] = entity.at;
    let command = |data| {
        format!("summon {id} {x:.6} {y:.6} {z:.6} {data}")
            .trim_end()
            .to_owned()
    };
    Some(as_text(tags).map(command))
}

/// Whether a file's text can stand in a command without becoming more than a name.
fn is_a_name(text: &str) -> bool {
    text.chars()
        .all(|letter| letter.is_ascii_alphanumeric() || "_:./-".contains(letter))
}

/// The blocks as rows of like ones, in the order to set them. A block with data stands alone.
pub fn rows<'a>(
    blocks: &[(Cell, &'a BlockName)],
    contents: &Contents,
) -> Vec<(Bounds, &'a BlockName)> {
    let rounds = rounds(blocks);
    let mut by_round = BTreeMap::<_, Vec<_>>::new();
    for &(cell, block) in blocks {
        by_round
            .entry(rounds[&cell])
            .or_default()
            .push((cell, block));
    }
    let is_plain = |cell: Cell| !contents.block_entities.contains_key(&cell);
    let mut all = Vec::new();
    for mut round in by_round.into_values() {
        round.sort_by_key(|(cell, _)| (cell.y, cell.z, cell.x));
        let rows = round.chunk_by(|a, b| {
            a.0.offset(1, 0, 0) == b.0 && a.1 == b.1 && is_plain(a.0) && is_plain(b.0)
        });
        let boxed = |row: &[(Cell, &'a BlockName)]| {
            (Bounds::between(row[0].0, row[row.len() - 1].0), row[0].1)
        };
        all.extend(rows.flat_map(|row| row.chunks(MOST_FILLED)).map(boxed));
    }
    all
}

/// A `setblock` for each block or a `fill` for each row of like ones, and a `summon` for each entity.
/// `versions` are the data versions of the contents, and of the game that is to run it.
pub fn commands(
    blocks: &[(Cell, &BlockName)],
    contents: &Contents,
    versions: [i32; 2],
) -> Result<Vec<String>> {
    let mut commands = Vec::new();
    for (row, block) in rows(blocks, contents) {
        let first = row.min;
        let words = block
            .properties
            .iter()
            .flat_map(|(key, value)| [key, value]);
        if !words.chain([&block.block]).all(|word| is_a_name(word)) {
            return Err(Error::invalid(msg!("file-bad-block-name", cell = first))
                .fix(msg!("file-use-litematic")));
        }
        let own = contents
            .block_entities
            .get(&first)
            .map(|tags| as_text(with_sign_for(Tags::clone(tags), versions)))
            .transpose()?;
        commands.push(if first == row.max {
            format!("setblock {first} {block}{}", own.unwrap_or_default())
        } else {
            format!("fill {first} {} {block}", row.max)
        });
    }
    let summons: Vec<_> = contents.entities.iter().filter_map(summon).try_collect()?;
    Ok([commands, summons].concat())
}

/// The text of as many `.mcfunction` files as some commands need.
pub fn files(commands: &[String], dimension: Dimension, within: Bounds) -> Vec<Vec<u8>> {
    let parts = commands.len().div_ceil(MOST_COMMANDS);
    let part = |(number, commands): (usize, &[String])| {
        let how_to_run = msg!(
            "file-function-part",
            part = number + 1,
            parts,
            dimension = name(dimension.name()),
            near = within.centre(),
            from = within.min,
            to = within.max
        );
        let coordinates = msg!("file-function-coordinates");
        format!("# {how_to_run}\n# {coordinates}\n{}\n", commands.join("\n")).into_bytes()
    };
    commands
        .chunks(MOST_COMMANDS)
        .enumerate()
        .map(part)
        .collect()
}

/// The name of one of several files: `roof.mcfunction`, and then `roof-2.mcfunction`.
pub fn part_name(stem: &str, extension: &str, number: usize) -> String {
    match number {
        0 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{}.{extension}", number + 1),
    }
}
