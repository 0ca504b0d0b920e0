//! From a world in play to what has changed in it since the last frame.

use glam::DVec3;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::frame::{Frame, Parcel, Seen, SeenThing};
use crate::game::{Body, Fluid, State};
use crate::sim::blocks::block::Block;
use crate::sim::blocks::live::level::{BlockChange, LiveBlocks};
use crate::sim::blocks::live::things::Kind;
use crate::sim::blocks::part::Part;
use crate::sim::entities::Mobs;
use crate::sim::hitbox::corner;

#[derive(Default)]
pub struct Camera {
    indices: FxHashMap<State, u16>,
    things: FxHashMap<u32, SeenThing>,
}

/// To a hundredth of a block, so that what only trembles is at rest.
fn rounded(at: DVec3) -> [f64; 3] {
    ((at * 100.0).round() / 100.0).into()
}

fn size_of(body: Body) -> [f32; 2] {
    [2.0 * body.half_width, body.height]
}

fn is_water(block: &Block) -> bool {
    block.part == Part::Fluid && block.fluid == Fluid::Water
}

fn water_in(block: &Block) -> f32 {
    match is_water(block) {
        true => f32::from(block.amount) / 9.0,
        false => 0.0,
    }
}

/// What is drawn of a cell but for its water, and for what a piston is moving into it.
fn solid_in(block: &Block) -> State {
    match is_water(block) || block.part == Part::MovingPiston {
        true => State::AIR,
        false => block.state,
    }
}

fn all_things(level: &LiveBlocks, mobs: &Mobs) -> Vec<SeenThing> {
    let of_machine = level.things.iter().filter(|thing| !thing.is_gone);
    let of_machine = of_machine.map(|thing| {
        let item = match &thing.kind {
            Kind::Item { stack, .. } => Some(&stack.item),
            _ => None,
        };
        SeenThing {
            number: thing.number,
            name: item.unwrap_or(&thing.name).to_string(),
            is_an_item: item.is_some(),
            at: rounded(thing.motion.at),
            size: size_of(thing.body),
        }
    });
    // They are numbered from the top, where the machine's own never get.
    let numbered = (0..=u32::MAX).rev();
    let residents = numbered.zip(mobs.residents().iter().chain(&mobs.env.minecarts));
    let residents = residents.filter(|(_, own)| own.at.y >= mobs.env.bottom.into());
    let residents = residents.map(|(number, own)| SeenThing {
        number,
        name: own.kind.name.into(),
        is_an_item: false,
        at: rounded(own.at),
        size: size_of(own.kind.body),
    });
    of_machine.chain(residents).collect()
}

fn seen_mobs(mobs: &Mobs) -> Vec<Seen> {
    let of_the_farm = mobs.all.iter().filter(|mob| !mob.is_outsider);
    of_the_farm
        .map(|mob| Seen {
            number: mob.serial,
            mob: mob.species.name,
            at: mob.motion.at.as_vec3().into(),
            size: size_of(mob.species.body),
            is_dying: !mob.is_alive(),
        })
        .collect()
}

impl Camera {
    /// Those that its frames name, by their index.
    pub fn states(self) -> Vec<State> {
        let sorted = self.indices.into_iter().sorted_by_key(|own| own.1);
        sorted.map(|own| own.0).collect()
    }

    fn index_of(&mut self, state: State) -> u16 {
        let next = self.indices.len() as u16;
        *self.indices.entry(state).or_insert(next)
    }

    /// `changes` are those of the tick that has just ended.
    pub fn frame(
        &mut self,
        level: &LiveBlocks,
        changes: &[BlockChange],
        mobs: &Mobs,
        parcels: Vec<Parcel>,
    ) -> Frame {
        let mut water = Vec::new();
        let mut blocks = Vec::new();
        for change in changes.iter().unique_by(|change| change.at) {
            let before = level.terrain.catalogue.block(change.before);
            let now = level.block(change.at);
            if water_in(before) != water_in(now) {
                water.push((change.at, water_in(now)));
            }
            if solid_in(before) != solid_in(now) {
                blocks.push((change.at, self.index_of(solid_in(now))));
            }
        }
        let parts = level.moving_blocks().flat_map(|own| {
            let base = own.base().map(|base| (base, corner(own.at)));
            base.into_iter().chain([own.sliding()])
        });
        let moving = parts.map(|(block, at)| (at.into(), self.index_of(block.state)));
        let moving = moving.collect();

        let mut before = std::mem::take(&mut self.things);
        let mut things = Vec::new();
        for thing in all_things(level, mobs) {
            if before.remove(&thing.number).as_ref() != Some(&thing) {
                things.push(thing.clone());
            }
            self.things.insert(thing.number, thing);
        }
        Frame {
            mobs: seen_mobs(mobs),
            water,
            blocks,
            moving,
            things,
            gone: before.into_keys().sorted().collect(),
            parcels,
        }
    }
}
