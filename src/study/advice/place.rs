//! Building somewhere else, and standing somewhere else.

use super::draft::{ChangeKind, Draft, Farm};
use crate::engine::Job;
use crate::error::Result;

use crate::study::afk::search::good_places;
use crate::study::ground;
use crate::words::commas;
use crate::world::{Bounds, Cell};

/// Nobody rebuilds a farm for fewer blocks of height than this.
const LEAST_LOWER: i32 = 4;
const PLACES_TRIED: usize = 2;

pub fn drafts(farm: &Farm, job: Job) -> Result<Vec<Draft>> {
    let mut drafts = Vec::from_iter(lower(farm).into_iter().chain(across_borders(farm)));
    let mut players = farm.site.conditions.players.clone();
    players
        .iter_mut()
        .for_each(|at| *at = farm.point_as_written(*at));
    for feet in good_places(farm.site, farm.outcome, job)?
        .into_iter()
        .take(PLACES_TRIED)
    {
        players[0] = farm.as_written(feet).feet();
        let what = format!("stand at {feet}");
        drafts.push(Draft::setting(
            ChangeKind::Stand,
            what,
            "players",
            format!("{players:?}"),
        ));
    }
    Ok(drafts)
}

/// A structure cannot be taken along, and nor can the Nether's roof.
fn moved(farm: &Farm, kind: ChangeKind, what: String, by: Cell) -> Option<Draft> {
    let (_, blocks) = farm.blocks?;
    let is_free = farm.built.structures.is_empty() && !farm.has_key("bedrock_ceiling");
    let in_all = <[i32; 3]>::from(by.moved(Cell::default(), farm.site.conditions.moved_by));
    is_free.then(|| Draft {
        cost: blocks,
        ..Draft::setting(kind, what, "move_by", format!("{in_all:?}"))
    })
}

fn lower(farm: &Farm) -> Option<Draft> {
    let (built, _) = farm.blocks?;
    let deepest = ground::lowest_for(farm.site, built);
    let down = Some(built.min.y - deepest).filter(|&down| down >= LEAST_LOWER)?;
    let dig = ground::digging(farm.site, built, down);
    let mut what = format!("build it {down} blocks lower, with its lowest block at Y {deepest}");
    if dig > 0 {
        what += &format!(", in an open pit of {} blocks", commas(dig));
    }
    let draft = moved(farm, ChangeKind::Lower, what, Cell::new(0, -down, 0))?;
    Some(Draft {
        cost: draft.cost + dig,
        dig,
        ..draft
    })
}

/// Each chunk spawns only so many mobs in a turn, so a farm over the corner of four may get more.
fn across_borders(farm: &Farm) -> Option<Draft> {
    let middle = Bounds::around(farm.floors.iter().copied())?.centre();
    let [east, south] = [middle.x, middle.z].map(|n| (7 - n).rem_euclid(16) - 7);
    // One that is there already may do better in the middle of a chunk.
    let [east, south] = if east.abs().max(south.abs()) <= 2 {
        [8, 8]
    } else {
        [east, south]
    };
    let what = format!(
        "build it with its middle at X {} Z {}, across other chunk borders",
        middle.x + east,
        middle.z + south
    );
    moved(
        farm,
        ChangeKind::ChunkBorders,
        what,
        Cell::new(east, 0, south),
    )
}
