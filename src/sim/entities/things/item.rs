//! Items, which float and slide, and falling blocks.

use glam::DVec3;
use rand::Rng;

use super::step;
use crate::game::{Fluid, Side};
use crate::sim::blocks::block::{Block, Touch};
use crate::sim::blocks::containers::hopper;
use crate::sim::blocks::live::handovers::Holder;
use crate::sim::blocks::live::level::LiveBlocks;
use crate::sim::blocks::live::things::{Kind, Motion, Thing};
use crate::sim::blocks::live::updates::SetFlags;
use crate::sim::blocks::part::Part;
use crate::sim::hitbox::{cell_at, centre};

const GRAVITY: f64 = 0.04;
const DRAG: f32 = 0.98;
pub const LIFETIME: u32 = 6_000;
const LAVA_DAMAGE: i32 = 4;
/// The ticks for which lava and fire set it alight.
const LIT_BY_LAVA: u32 = 300;
const LIT_BY_FIRE: u32 = 160;

/// One that `is_alone` merges with no other, and sets off no hopper.
pub fn tick(level: &mut LiveBlocks, index: usize, is_alone: bool) {
    let depth = step::sense_water(level, index);
    let lava = step::sense(level, level.things[index].hitbox(), Fluid::Lava);
    let thing = &mut level.things[index];
    // No entity feels lava in its first tick.
    let lava = lava.filter(|_| thing.ticks_lived > 1);
    burn(thing, lava.is_some());
    if thing.is_gone {
        return;
    }
    let start = cell_at(thing.motion.at);
    let velocity = &mut thing.motion.velocity;
    let is_deep = |depth: f64| depth > 0.1_f32.into();
    if is_deep(depth) || lava.is_some_and(|lava| is_deep(lava.depth)) {
        let kept = if is_deep(depth) { 0.99_f32 } else { 0.95 };
        let lift = if velocity.y < 0.06_f32.into() {
            0.0005_f32
        } else {
            0.0
        };
        *velocity = (*velocity * f64::from(kept)).with_y(velocity.y + f64::from(lift));
    } else {
        velocity.y -= GRAVITY;
    }
    // One that lies still moves only in every fourth tick.
    let is_resting = thing.motion.on_ground
        && thing.motion.velocity.with_y(0.0).length_squared() <= 1e-5_f32.into();
    let is_its_turn = (thing.ticks_lived + thing.number).is_multiple_of(4);
    if !step::is_free(level, level.things[index].hitbox()) {
        squeeze_out(level, index);
        slow_down(level, index);
    } else if !is_resting || is_its_turn {
        step::take_step(level, index);
        for cell in step::cells_in(level.things[index].hitbox()) {
            if let (Touch::Fire { .. }, Kind::Item { fire, .. }) =
                (level.block(cell).touch, &mut level.things[index].kind)
                && *fire == 0
            {
                *fire = LIT_BY_FIRE;
            }
            if !is_alone {
                hopper::meet_item(level, cell, index);
            }
        }
        slow_down(level, index);
    }
    let thing = &level.things[index];
    if !is_alone
        && thing
            .ticks_lived
            .is_multiple_of(if cell_at(thing.motion.at) == start {
                40
            } else {
                2
            })
    {
        merge(level, index);
    }
    step::sense_water(level, index);
    let thing = &mut level.things[index];
    if let Kind::Item { age, health, .. } = &mut thing.kind {
        *age += 1;

        thing.is_gone |= *age >= LIFETIME || *health <= 0;
    }
}

fn burn(item: &mut Thing, is_in_lava: bool) {
    let Kind::Item { health, fire, .. } = &mut item.kind else {
        return;
    };
    if is_in_lava {
        *health -= LAVA_DAMAGE;
        *fire = LIT_BY_LAVA;
    } else if item.motion.in_water {
        *fire = 0;
    } else if *fire > 0 {
        *health -= i32::from(fire.is_multiple_of(20));
        *fire -= 1;
    }
    item.is_gone |= *health <= 0;
}

fn slow_down(level: &mut LiveBlocks, index: usize) {
    let Motion { at, on_ground, .. } = level.things[index].motion;
    let friction = if on_ground {
        step::under(level, at, 0.999_999_f32.into()).friction
    } else {
        1.0
    };
    let kept = f64::from(friction * DRAG);
    let velocity = &mut level.things[index].motion.velocity;
    *velocity *= DVec3::new(kept, 0.98, kept);
    if on_ground && velocity.y < 0.0 {
        velocity.y *= -0.5;
    }
}

/// Inside a block it passes through everything, towards the nearest face with room beyond it.
fn squeeze_out(level: &mut LiveBlocks, index: usize) {
    let middle = level.things[index].motion.at + DVec3::Y * 0.125;
    let cell = cell_at(middle);
    let ways = [Side::North, Side::South, Side::West, Side::East, Side::Up].into_iter();
    let distance = |side: &Side| (centre(cell) - middle).dot(side.vector());
    let open = ways.filter(|&side| !level.block(cell.beside(side)).is_full_cube);
    let way = open
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(Side::Up);
    let speed: f64 = level.dice().random_range(0.1..0.3);
    let motion = &mut level.things[index].motion;
    motion.velocity *= 0.75;
    motion.velocity[way.axis()] = speed * way.vector()[way.axis()];
    motion.at += motion.velocity;
}

/// Two stacks of a kind that fit into one become the larger.
fn merge(level: &mut LiveBlocks, index: usize) {
    let within = level.things[index]
        .hitbox()
        .grown(DVec3::new(0.5, 0.0, 0.5));
    for other in (0..level.things.len()).filter(|&other| other != index) {
        let Ok([own, found]) = level.things.get_disjoint_mut([index, other]) else {
            continue;
        };
        let is_near = !own.is_gone && !found.is_gone && found.hitbox().overlaps(&within);
        if let (
            Kind::Item {
                stack: a,
                age: age_a,
                ..
            },
            Kind::Item {
                stack: b,
                age: age_b,
                ..
            },
        ) = (&mut own.kind, &mut found.kind)
            && is_near
            && a.is_like(b)
            && a.count + b.count <= a.most
        {
            own.is_gone = a.count <= b.count;
            found.is_gone = !own.is_gone;
            [a.count, b.count] = [a.count + b.count; 2];
            [*age_a, *age_b] = [(*age_a).min(*age_b); 2];
            let all = a.clone();
            let mut holders = [own.number, found.number].map(Holder::Thing);
            holders.rotate_left(found.is_gone.into());
            level.note_handover(holders, &all, all.count);
        }
    }
}

/// It becomes a block again where it lands, if there is room.
pub fn tick_falling(level: &mut LiveBlocks, index: usize, block: &'static Block) {
    level.things[index].motion.velocity.y -= GRAVITY;
    step::take_step(level, index);
    let thing = &mut level.things[index];
    thing.motion.velocity *= 0.98;
    let at = cell_at(thing.motion.at);
    if !thing.motion.on_ground || level.block(at).part == Part::MovingPiston {
        return;
    }
    level.things[index].is_gone = true;
    if level.block(at).replaceable && !level.block(at.up(-1)).replaceable {
        level.set(at, block, SetFlags::BOTH);
    }
}
