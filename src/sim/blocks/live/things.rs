//! The entities that are parts of a machine and have no mind: items, vehicles and armour stands.
//! Blocks make them and feel them. `sim/entities/things/` moves them.

use std::sync::Arc;

use glam::DVec3;
use rand::Rng;

use super::items::{ItemStack, Slots};
use crate::game::Body;
use crate::sim::blocks::block::Block;
use crate::sim::hitbox::Hitbox;

#[derive(Debug, Clone, Copy, Default)]
pub struct Motion {
    /// The middle of its underside.
    pub at: DVec3,
    pub velocity: DVec3,
    pub on_ground: bool,
    pub hit_wall: bool,
    pub in_water: bool,
    /// Set by a cobweb or the like, which slows its next step by these factors.
    pub stuck: Option<DVec3>,
}

#[derive(Debug, Clone)]
pub enum Kind {
    Item {
        stack: ItemStack,
        age: u32,
        health: i32,
        /// The ticks for which it will still burn.
        fire: u32,
    },
    /// An armour stand, or a mob that is placed and does not walk.
    Standing,
    Minecart {
        /// Empty unless it has a chest or a hopper.
        slots: Slots,
        /// A hopper minecart that has met an activator rail that is on.
        is_off: bool,
        /// The way that it last moved.
        heading: DVec3,
    },
    Boat {
        was_in_air: bool,
        ticks_under_water: u32,
        ticks_on_bubbles: u32,
    },
    FallingBlock(&'static Block),
}

#[derive(Debug, Clone)]
pub struct Thing {
    /// The game's name for it.
    pub name: Arc<str>,
    /// They are numbered as they are made.
    pub number: u32,
    pub kind: Kind,
    pub body: Body,
    pub motion: Motion,
    pub ticks_lived: u32,
    pub riders: u8,
    /// It has thrown its riders out in this tick.
    pub ejects: bool,
    /// It has been found not to matter, and stays where it is.
    pub is_parked: bool,
    pub is_gone: bool,
}

/// A mob that is near enough to a part of the machine to matter to it.
#[derive(Debug, Clone, Copy)]
pub struct Visitor {
    pub hitbox: Hitbox,
    pub is_riding: bool,
}

const fn body(width: f32, height: f32) -> Body {
    Body {
        half_width: width / 2.0,
        height,
    }
}

impl Thing {
    pub fn new(name: &str, kind: Kind, body: Body, at: DVec3) -> Self {
        Self {
            name: name.into(),
            number: 0,
            kind,
            body,
            motion: Motion {
                at,
                ..Motion::default()
            },
            ticks_lived: 0,
            riders: 0,
            ejects: false,
            is_parked: false,
            is_gone: false,
        }
    }

    pub fn item(stack: ItemStack, at: DVec3) -> Self {
        Self::new(
            "item",
            Kind::Item {
                stack,
                age: 0,
                health: 5,
                fire: 0,
            },
            body(0.25, 0.25),
            at,
        )
    }

    /// An item as a mob's death throws it.
    pub fn dropped(stack: ItemStack, at: DVec3, rng: &mut impl Rng) -> Self {
        let mut item = Self::item(stack, at);
        let [x, z] = [(); 2].map(|()| rng.random_range(-0.1..0.1));
        item.motion.velocity = DVec3::new(x, 0.2, z);
        item
    }

    pub fn falling(block: &'static Block, at: DVec3) -> Self {
        Self::new(
            "falling_block",
            Kind::FallingBlock(block),
            body(0.98, 0.98),
            at,
        )
    }

    /// An armour stand, minecart or boat, by the name that both its item and its entity have.
    pub fn placed(name: &str, at: DVec3) -> Option<Self> {
        let (kind, body) = if name == "armor_stand" {
            (Kind::Standing, body(0.5, 1.975))
        } else if name.ends_with("minecart") {
            let slots = match name {
                "chest_minecart" => 27,
                "hopper_minecart" => 5,
                _ => 0,
            };
            let slots = vec![None; slots];
            (
                Kind::Minecart {
                    slots,
                    is_off: false,
                    heading: DVec3::X,
                },
                body(0.98, 0.7),
            )
        } else if name.ends_with("boat") || name.ends_with("_raft") {
            let kind = Kind::Boat {
                was_in_air: false,
                ticks_under_water: 0,
                ticks_on_bubbles: 0,
            };
            (kind, body(1.375, 0.5625))
        } else {
            return None;
        };
        Some(Self::new(name, kind, body, at))
    }

    pub fn hitbox(&self) -> Hitbox {
        Hitbox::of(self.body, self.motion.at)
    }

    pub fn is_minecart(&self) -> bool {
        matches!(self.kind, Kind::Minecart { .. })
    }

    /// Whether it is a minecart or a boat, and a mob with its feet at some point would sit in it.
    pub fn carries(&self, feet: DVec3) -> bool {
        let apart = (feet - self.motion.at).abs();
        (self.is_boat() || self.is_minecart()) && apart.x.max(apart.z) < 0.5 && apart.y < 0.75
    }

    pub fn is_boat(&self) -> bool {
        matches!(self.kind, Kind::Boat { .. })
    }

    /// None unless it is a container.
    pub fn slots(&self) -> &[Option<ItemStack>] {
        match &self.kind {
            Kind::Minecart { slots, .. } => slots,
            _ => &[],
        }
    }

    /// Whether it would now take in a mob of some width that it meets.
    pub fn takes_in(&self, half_width: f32) -> bool {
        match self.kind {
            Kind::Minecart { .. } => {
                let is_moving = self.motion.velocity.with_y(0.0).length_squared() > 0.01;
                &*self.name == "minecart" && self.riders == 0 && is_moving
            }
            Kind::Boat {
                ticks_under_water, ..
            } => {
                let seats = if self.name.contains("chest") { 1 } else { 2 };
                self.riders < seats && ticks_under_water == 0 && half_width < self.body.half_width
            }
            _ => false,
        }
    }
}
