//! A scene's build as a schematic in its place, and the work of building it.

use std::sync::Arc;

use itertools::{Itertools, iproduct};
use serde::Serialize;

use super::regions;
use crate::error::{Error, Result};
use crate::formats::{Inventory, SavedEntity, Schematic};
use crate::game::is_among;
use crate::scene::keys::{Lifetimes, MOST_PLAYERS};
use crate::scene::{BuiltScene, KeyValue, Machine, Scene};
use crate::setting;
use crate::study::ground::Pit;
use crate::study::materials::Materials;
use crate::words::msg;
use crate::world::{Bounds, Cell};

/// A save is read around its players. These stand so far apart that all between them is read.
const PLAYERS_APART: usize = 64;

/// What it takes to build a farm.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Work {
    /// The blocks to place.
    pub blocks: u64,
    /// The blocks to dig out, for an open pit in level ground just above the sea.
    pub dig: u64,
    /// What to gather.
    #[serde(flatten)]
    pub materials: Materials,
}

pub struct Placed {
    pub setup: BuiltScene,
    pub schematic: Schematic,
    /// Where the schematic's origin is in the world.
    pub origin: Cell,
    /// With what a download lacks, and its builder must add.
    machine: Arc<Machine>,
}

impl Placed {
    pub fn of(scene: &Scene) -> Result<Self> {
        let setup = build_without_scenery(scene)?;
        if let Some(error) = &setup.notes.unread_data {
            return Err(error.clone().at(scene.name()));
        }
        let (schematic, origin) =
            regions::of(&setup, scene.has_key("build")).map_err(|error| error.at(scene.name()))?;
        // The bait that a download lacks is found only together with the lives of its mobs.
        let machine = if scene.is_bare() && !scene.is_settled() && may_lack_bait(&schematic) {
            setting::build(scene)?.conditions.machine
        } else {
            setup.conditions.machine.clone()
        };
        Ok(Self {
            machine,
            setup,
            schematic,
            origin,
        })
    }

    pub fn in_the_world(&self, cell: Cell) -> Cell {
        cell.moved(Cell::default(), self.origin)
    }

    pub fn bounds(&self) -> Bounds {
        let Bounds { min, max } = self.schematic.bounds();
        Bounds::between(self.in_the_world(min), self.in_the_world(max))
    }

    pub fn work(&self) -> Work {
        let mut pit = Pit::new(self.setup.world.dimension);
        self.schematic
            .for_blocks(|cell, _| pit.add(self.in_the_world(cell)));
        Work {
            blocks: self.schematic.counts().iter().sum(),
            dig: pit.volume(),
            materials: Materials::of(&self.schematic, &self.machine),
        }
    }
}

/// Whether it has an empty seat, or a bed.
fn may_lack_bait(schematic: &Schematic) -> bool {
    let is_a_seat =
        |own: &SavedEntity| own.rider.is_none() && is_among(&own.name, "minecart|*boat");
    Inventory::of(&schematic.contents())
        .placed
        .iter()
        .any(is_a_seat)
        || schematic
            .palette
            .iter()
            .any(|own| is_among(&own.block, "*_bed"))
}

fn build_without_scenery(scene: &Scene) -> Result<BuiltScene> {
    let mut bare = scene.with_only_blocks();
    // Lives would only be rehearsed for nothing.
    bare.put(KeyValue::Lifetime(Lifetimes::of_ticks(0)));
    if bare.has_key("schematic") {
        bare.put(KeyValue::Drain(false));
        bare.put(KeyValue::BedrockCeiling(false));
        bare.put(KeyValue::Underground(false));
        bare.put(KeyValue::RemoveTorches(false));
        bare.put(KeyValue::Ground(0));
    }
    let mut bare = setting::work_out(&bare)?.scene;
    let setup = bare.build()?;
    if !setup.notes.is_terrain() {
        return Ok(setup);
    }
    let Some(farm) = setup.conditions.farm else {
        return Err(Error::invalid(msg!("export-whole-save")).at_option("farm"));
    };
    let near = farm.bounds.grown(PLAYERS_APART as i32 / 2, 0);
    let start = |ends: std::ops::RangeInclusive<i32>| ends.step_by(PLAYERS_APART);
    let players =
        iproduct!(start(near.xs()), start(near.zs())).map(|(x, z)| [x, 0, z].map(f64::from));
    let players = players.take(MOST_PLAYERS + 1).collect_vec();
    if players.len() > MOST_PLAYERS {
        return Err(Error::past_limit(msg!("export-too-wide"))
            .at_option("farm")
            .fix(msg!("export-too-wide-fix")));
    }
    bare.put(KeyValue::Players(players));
    bare.put(KeyValue::ViewDistance(4));
    bare.put(KeyValue::Dimension(setup.world.dimension));
    bare.build_whole()
}
