//! Building somewhere else, and standing somewhere else.

use super::proposal::{ChangeKind, Farm, Proposal};
use crate::engine::Job;
use crate::error::Result;
use crate::scene::KeyValue;
use crate::study::afk::spots::good_spots;
use crate::study::ground::{self, Pit};
use crate::words::{Sentence, msg};
use crate::world::{Bounds, Cell};

/// Nobody rebuilds a farm for fewer blocks of height than this.
const LEAST_LOWER: i32 = 4;
const SPOTS_TRIED: usize = 2;

pub fn elsewhere(farm: &Farm) -> Vec<Proposal> {
    Vec::from_iter(lower(farm).into_iter().chain(across_borders(farm)))
}

pub fn afk_spots(farm: &Farm, job: Job) -> Result<Vec<Proposal>> {
    let mut proposals = Vec::new();
    let mut players = farm.site.conditions.players.clone();
    players
        .iter_mut()
        .for_each(|at| *at = farm.point_as_written(*at));
    for feet in good_spots(farm.site, farm.outcome, job)?
        .into_iter()
        .take(SPOTS_TRIED)
    {
        players[0] = farm.as_written(feet).feet();
        let what = msg!("advise-stand", feet);
        proposals.push(Proposal::of_key(
            ChangeKind::Stand,
            what,
            KeyValue::Players(players.clone()),
        ));
    }
    Ok(proposals)
}

/// A structure cannot be taken along, and nor can the Nether's roof.
fn moved(farm: &Farm, kind: ChangeKind, what: Sentence, by: Cell) -> Option<Proposal> {
    let (_, blocks) = farm.blocks?;
    let is_free = farm.built.structures.is_empty() && !farm.has_key("bedrock_ceiling");
    let in_all = by.moved(Cell::default(), farm.site.conditions.moved_by);
    is_free.then(|| Proposal {
        cost: blocks,
        rebuilt_higher: Some(by.y),
        ..Proposal::of_key(kind, what, KeyValue::MoveBy(in_all))
    })
}

fn lower(farm: &Farm) -> Option<Proposal> {
    let (built, _) = farm.blocks?;
    let deepest = ground::lowest_for(farm.site, built);
    let down = Some(built.min.y - deepest).filter(|&down| down >= LEAST_LOWER)?;
    let dig = Pit::of(&farm.built, -down).volume();
    let what = match dig {
        0 => msg!("advise-lower", down, deepest),
        _ => msg!("advise-lower-in-pit", down, deepest, dig),
    };
    moved(farm, ChangeKind::Lower, what, Cell::new(0, -down, 0))
}

/// Each chunk spawns only so many mobs in a turn, so a farm over the corner of four may get more.
fn across_borders(farm: &Farm) -> Option<Proposal> {
    let middle = Bounds::around(farm.floors.iter().copied())?.centre();
    let [east, south] = [middle.x, middle.z].map(|n| (7 - n).rem_euclid(16) - 7);
    // One that is there already may do better in the middle of a chunk.
    let [east, south] = if east.abs().max(south.abs()) <= 2 {
        [8, 8]
    } else {
        [east, south]
    };
    let what = msg!(
        "advise-chunk-borders",
        x = middle.x + east,
        z = middle.z + south
    );
    moved(
        farm,
        ChangeKind::ChunkBorders,
        what,
        Cell::new(east, 0, south),
    )
}
