//! Every reason for a rate of zero, as data and in English. `cause.rs` finds them.

use crate::notes::Doubt;
use crate::sim::spawning::Check;
use crate::words::{Sentence, decimal, key, plural, say, shown_as_sentence};
use crate::world::Cell;

/// Why nothing spawns, or nothing of the mob that a farm is for.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "each variant's own line says what its fields are"
)]
pub enum Reason {
    /// The biome or structure here does not spawn the mob. `homes` are some that do.
    NotOnList {
        mob: &'static str,
        list: &'static str,
        homes: Vec<&'static str>,
    },
    /// The mob can never pass a check.
    Fails { mob: &'static str, check: Check },
    /// The mob needs open sky.
    NoOpenSky { mob: &'static str },
    /// The mob needs another kind of floor.
    WrongFloor { mob: &'static str },
    /// The mob needs to be at sea level or above.
    BelowSeaLevel { mob: &'static str },
    /// The mob needs a river, or deeper water.
    ShallowWater { mob: &'static str },
    /// Swamp slimes need moonlight.
    NewMoon,
    /// The floors are above the heights at which slimes spawn.
    TooHighForSlimes { highest: i32, in_swamps: [i32; 2] },
    /// This chunk is no slime chunk: by this seed, or else by the scene's own list.
    NoSlimeChunk {
        chunk: [i32; 2],
        world_seed: Option<i64>,
    },
    /// The floors are lit, as a slime farm's are, and this is what stops the slimes.
    LitForSlimes(Box<Reason>),
    /// A game rule or a setting has turned monsters off. `by` says which, if a save does.
    MonstersOff { by: Option<Sentence> },
    /// The nearest floor is so many blocks from the player, which is out of his range.
    PlayerTooFar { blocks: f64, floor: Cell },
    /// The server removes the mobs where they spawn: further than so many blocks from the player.
    BeyondDespawnRange { blocks: f64 },
    /// The difficulty is peaceful.
    Peaceful,
    /// Mobs that are held elsewhere fill the cap.
    CapAlwaysFull,
    /// There is no floor in reach.
    NoFloor,
    /// Every mob fails on every floor, most often at this check.
    EveryFloorFails(Check),
    /// No pack can start near the floors.
    NoOrigin,
    /// Something could spawn, but the run saw none.
    NoneSeen(Option<Doubt>),
}

fn failing(mob: &str, check: Check) -> String {
    let mobs = plural(mob);
    match check {
        Check::Light => format!("the light level is wrong for {mobs}"),
        Check::Floor => format!("{mobs} cannot spawn on these floors"),
        Check::Room | Check::Blocks => format!("{mobs} have no room: a block is in the way"),
        _ => check.meaning().into(),
    }
}

impl Reason {
    /// It in English.
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::NotOnList { mob, list, homes } => {
                say![
                    plural(mob),
                    format!(" do not spawn in {list}, but in: "),
                    homes.join(", ")
                ]
            }
            Self::Fails { mob, check } => failing(mob, *check).into(),
            Self::NoOpenSky { mob } => say![plural(mob), " need open sky"],
            Self::WrongFloor { mob } => say![plural(mob), " do not spawn on this kind of block"],
            Self::BelowSeaLevel { mob } => say![plural(mob), " do not spawn below sea level"],
            Self::ShallowWater { mob } => {
                say![
                    "outside rivers, ",
                    plural(mob),
                    " need water more than five blocks below sea level"
                ]
            }
            Self::NewMoon => say!["a swamp spawns no slimes at new moon"],
            Self::TooHighForSlimes {
                highest,
                in_swamps: [low, high],
            } => say![format!(
                "it is too high for slimes, which need Y {highest} or less in a slime chunk, or Y \
                 {low} to {high} in a swamp"
            )],
            Self::NoSlimeChunk {
                chunk: [x, z],
                world_seed: Some(seed),
            } => {
                say![format!(
                    "chunk {x} {z} is no slime chunk with the seed {seed}"
                )]
            }
            Self::NoSlimeChunk {
                chunk: [x, z],
                world_seed: None,
            } => {
                say![format!(
                    "chunk {x} {z} is not among the slime chunks that are given"
                )]
            }
            Self::LitForSlimes(reason) => {
                say![
                    reason.sentence(),
                    ", and its light keeps all other mobs away"
                ]
            }
            Self::MonstersOff { by: Some(by) } => say!["no monsters spawn, since ", by.clone()],
            Self::MonstersOff { by: None } => say!["monsters are turned off"],
            Self::PlayerTooFar { blocks, floor } => say![format!(
                "you are {} blocks away from the nearest floor, at {floor}, and mobs spawn only within 128",
                decimal(*blocks, 0)
            )],
            Self::BeyondDespawnRange { blocks } => say![format!(
                "you stand too far away for this server, which removes every mob more than {blocks} blocks from a player"
            )],
            Self::Peaceful => say!["the difficulty is peaceful"],
            Self::CapAlwaysFull => say!["the mob cap is always full"],
            Self::NoFloor => {
                say![
                    "there is no floor with room above it, and no water, in the chunks around the \
                     player"
                ]
            }
            Self::EveryFloorFails(check) => {
                say![
                    "every floor fails a check, most often this: ",
                    check.meaning()
                ]
            }
            Self::NoOrigin => say![
                "no pack can start within reach of a floor: ",
                "its chunk gets no turn, or all origins are solid",
            ],
            Self::NoneSeen(Some(doubt)) => doubt.sentence(),
            Self::NoneSeen(None) => {
                say![
                    "none was seen in this run; a finer ",
                    key("precision"),
                    " runs longer"
                ]
            }
        }
    }
}

shown_as_sentence!(Reason);
