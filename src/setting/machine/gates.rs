//! The blocks that let water out onto the floors, and take it back.

use itertools::Itertools;

use super::PlacedFarm;
use crate::game::{BlockName, Fluid};
use crate::scene::{Command, Commands};
use crate::world::{Bounds, Cell};

/// A cell that redstone switches between two blocks.
pub struct WaterGate {
    pub at: Cell,
    wet: BlockName,
    dry: BlockName,
    /// Its water was out when the farm was saved.
    pub is_out: bool,
    pub is_a_dispenser: bool,
}

/// The commands that open or close some gates.
pub fn commands<'a>(gates: impl IntoIterator<Item = &'a WaterGate>, wet: bool) -> Commands {
    let command = |gate: &WaterGate| {
        let block = if wet { &gate.wet } else { &gate.dry };
        Command::set_block(gate.at, block.clone())
    };
    gates.into_iter().map(command).collect()
}

pub fn find(farm: &PlacedFarm) -> Vec<WaterGate> {
    let dispensers = farm.find("dispenser").into_iter();
    let mut gates = dispensers
        .filter_map(|cell| of_dispenser(farm, cell))
        .collect_vec();
    gates.extend(of_trapdoors(farm));
    gates
}

fn with(block: &BlockName, key: &str, value: bool) -> BlockName {
    let mut changed = block.clone();
    changed.set(key, &value.to_string());
    changed
}

fn of_dispenser(farm: &PlacedFarm, dispenser: Cell) -> Option<WaterGate> {
    let is_bucket = |item: &String| item == "bucket" || item == "water_bucket";
    // Some files keep no items, and an empty dispenser is waiting for its bucket.
    let items = farm.containers.get(&dispenser);
    let at = farm.faced_by(dispenser)?;
    if !items.is_none_or(|items| items.keys().any(is_bucket)) || !farm.has_floor_near(at, 2, [2, 0])
    {
        return None;
    }
    let block = farm.block(at);
    let (wet, dry, is_out) = match block.property("waterlogged") {
        Some(saved) => (
            with(&block, "waterlogged", true),
            with(&block, "waterlogged", false),
            saved == "true",
        ),
        None if block.is_air() || block.block == "water" => (
            BlockName::bare("water"),
            BlockName::bare("air"),
            block.property("level") == Some("0"),
        ),
        None => return None,
    };
    Some(WaterGate {
        at,
        wet,
        dry,
        is_out,
        is_a_dispenser: true,
    })
}

/// A waterlogged trapdoor holds its water in one position, and lets it out in the other.
fn of_trapdoors(farm: &PlacedFarm) -> Vec<WaterGate> {
    let is_wired = |cell: Cell| {
        let mut around = Bounds::of(cell).grown(2, 2).cells();
        around.any(|near| ["redstone_wire", "repeater", "observer"].contains(&farm.name_at(near)))
    };
    let is_gate = |&cell: &Cell| {
        farm.block(cell).property("waterlogged") == Some("true")
            && farm.has_floor_near(cell, 2, [3, 0])
            && is_wired(cell)
    };
    let trapdoors = farm
        .find("*trapdoor")
        .into_iter()
        .filter(is_gate)
        .collect_vec();
    let is_leaking = |cell: &&Cell| {
        let mut beside = Bounds::of(**cell)
            .grown(1, 0)
            .with_ys(cell.y - 1..=cell.y)
            .cells();
        beside.any(|near| {
            farm.world.facts(near).fluid == Fluid::Water
                && farm
                    .block(near)
                    .property("level")
                    .is_some_and(|level| level != "0")
        })
    };
    // Single ones may be caught in mid-change, so those that stand alike are judged together.
    let is_open = |cell: &Cell| farm.block(*cell).property("open") == Some("true");
    let gates_of = |alike: Vec<Cell>| {
        let is_out = 2 * alike.iter().filter(is_leaking).count() > alike.len();
        alike.into_iter().map(move |at| {
            let [wet, dry] =
                [is_out, !is_out].map(|stays| with(&farm.block(at), "open", is_open(&at) == stays));
            WaterGate {
                at,
                wet,
                dry,
                is_out,
                is_a_dispenser: false,
            }
        })
    };
    let (open, closed): (Vec<_>, Vec<_>) = trapdoors.into_iter().partition(is_open);
    [open, closed].into_iter().flat_map(gates_of).collect()
}
