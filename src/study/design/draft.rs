//! A variant as a scene, fitted into the heights that the order allows.

use super::family::{Role, Variant};
use super::order::Brief;
use crate::error::Result;
use crate::game::Dimension;
use crate::scene::{BuiltScene, KeyValue, PlayerKills, Scene, USUAL_HEIGHT};
use crate::study::ground::{self, Pit};
use crate::words::{Sentence, key, msg};
use crate::world::{Bounds, World};

/// No mob of ours dies further than this to the side of the booth.
const WIDEST: f64 = 32.0;
/// From the player's feet to the booth's roof.
const BOOTH: i32 = 2;

/// What an order or the world does not allow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Budget,
    Digging,
    Heights { lowest: i32, highest: i32 },
}

impl Limit {
    pub fn sentence(self) -> Sentence {
        match self {
            Self::Budget => msg!("design-limit-budget", budget = key("budget")),
            Self::Digging => msg!("design-limit-digging", no_digging = key("no_digging")),
            Self::Heights { lowest, highest } if lowest > highest => {
                msg!("design-limit-lowest", lowest)
            }
            Self::Heights { lowest, highest } => msg!("design-limit-heights", lowest, highest),
        }
    }
}

#[derive(Clone)]
pub struct Draft {
    pub scene: Scene,
    pub blocks: u64,
    pub dig: u64,
}

fn set(scene: &mut Scene, param: &str, value: i32) -> Result<()> {
    scene.set(param, &value.to_string())
}

fn measure(scene: &Scene) -> Result<(BuiltScene, Bounds, u64)> {
    let built = scene.build()?;
    let all = built.world.bounds_and_count(World::EVERYWHERE);
    let (bounds, blocks) = all.expect("every design has blocks");
    Ok((built, bounds, blocks as u64))
}

/// The variant in the order's world, over the bedrock, and with its booth as high as keeps its mobs
/// from despawning. Up there, the fewest caves share the cap.
fn unlimited(brief: &Brief, variant: &Variant) -> Result<(Scene, i32)> {
    let mut scene = variant.family().scene.clone();
    scene.put_all_of(&brief.world);
    if variant.is_by_sword() {
        scene.put(KeyValue::Looting(brief.looting));
        scene.put(KeyValue::PlayerKills(PlayerKills::KillZones));
    }
    let unbuilt = scene.unbuilt()?;
    let bedrock = ground::lowest_layer(&unbuilt.world);
    for (param, value) in variant.params().chain(brief.hut.iter().copied()) {
        set(&mut scene, param, value)?;
    }
    for knob in variant.knobs(Role::Height) {
        set(&mut scene, "y", variant.value(knob).max(bedrock))?;
    }
    let range = unbuilt.conditions.server.despawn_hard;
    let aside = if range.is_a_cylinder {
        0.0
    } else {
        (WIDEST / range.horizontal).min(1.0)
    };
    let usual = variant.family().usual("stand");
    let stand =
        usual.map(|usual| usual.min((range.vertical * (1.0 - aside * aside).sqrt()) as i32));
    stand
        .map(|stand| set(&mut scene, "stand", stand))
        .transpose()?;
    Ok((scene, stand.unwrap_or(0)))
}

impl Draft {
    pub fn of(brief: &Brief, variant: &Variant) -> Result<Result<Self, Limit>> {
        let order = &brief.order;
        let (mut scene, stand) = unlimited(brief, variant)?;
        let (mut built, mut bounds, mut blocks) = measure(&scene)?;
        let world = &built.world;
        let is_on_the_ground = order.no_digging && world.dimension == Dimension::Overworld;
        let lowest = ground::lowest_layer(world).max(order.lowest_y.unwrap_or(i32::MIN));
        let highest = world.rules().top.min(order.highest_y.unwrap_or(i32::MAX));
        let is_raised = is_on_the_ground && lowest < USUAL_HEIGHT;
        let lowest = if is_raised { USUAL_HEIGHT } else { lowest };
        let limit = if is_raised && bounds.min.y < lowest {
            Limit::Digging
        } else {
            Limit::Heights { lowest, highest }
        };
        if lowest >= highest {
            return Ok(Err(limit));
        }

        // A lower booth is less work than a pit.
        let bottom = bounds.min.y.max(lowest);
        let room = highest - bottom - BOOTH;
        if room < stand {
            set(&mut scene, "stand", room.max(0))?;
            (built, bounds, blocks) = measure(&scene)?;
        }
        let bottom = bottom.min(highest - (bounds.max.y - bounds.min.y));
        let can_move = variant.knobs(Role::Height).next().is_some();
        if bottom != bounds.min.y && bottom >= lowest && can_move {
            set(&mut scene, "y", bottom)?;
            (built, bounds, blocks) = measure(&scene)?;
        }
        if bounds.min.y < lowest || bounds.max.y > highest {
            return Ok(Err(limit));
        }
        // A scene may lower itself, and two heights that come to the same must be known as one.
        if can_move {
            set(&mut scene, "y", bounds.min.y)?;
        }
        if order.budget.is_some_and(|budget| blocks > budget) {
            return Ok(Err(Limit::Budget));
        }
        let dig = Pit::of(&built.world, 0).volume();
        Ok(Ok(Self { scene, blocks, dig }))
    }

    /// Digging a block is taken to be as much work as placing one.
    pub fn work(&self) -> u64 {
        self.blocks + self.dig
    }
}
