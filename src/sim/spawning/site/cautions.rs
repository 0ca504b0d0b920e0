//! What a server or a save does to a site's floors, that its builder would not expect.

use itertools::Itertools;

use crate::game::{ChunkRule, ServerKind, range};
use crate::notes::Warning;
use crate::sim::spawning::Site;
use crate::sim::spawning::pass::chunks::{chunk_of, is_within};
use crate::world::Cell;

/// The share of a farm's floors from which it is worth saying that they are of no use.
const LEAST_SHARE: f64 = 0.05;
/// The game's own terrain has a wrong light level here and there.
const FEWEST_STALE: usize = 8;
/// So many floors give a share closely enough.
const SAMPLE: usize = 4_000;

pub fn find(site: &Site) -> Vec<Warning> {
    let server = &site.conditions.server;
    let mut warnings = Vec::from_iter(stale_light(site));
    let is_plain = server.kind() == ServerKind::Vanilla
        && server.simulation_distance >= ChunkRule::COUNTED_RADIUS;
    if is_plain || site.conditions.ideal_players_for.is_some() {
        return warnings;
    }
    let floors = some_floors_in_range(site);
    let share_of = |test: &dyn Fn(Cell) -> bool| {
        let own = floors.iter().filter(|&&floor| test(floor)).count();
        Some(own as f64 / floors.len() as f64).filter(|&share| share >= LEAST_SHARE)
    };
    let is_frozen = |floor: Cell| {
        has_turn(site, floor) && chunks_away(site, floor) > server.simulation_distance
    };
    if let Some(share) = share_of(&is_frozen) {
        let distances = floors
            .iter()
            .filter(|&&floor| is_frozen(floor))
            .map(|&floor| chunks_away(site, floor));
        warnings.push(Warning::Frozen {
            share,
            furthest: distances.max().unwrap_or(0),
            simulation_distance: server.simulation_distance,
        });
    }
    if let Some(y) = server.nether_ceiling {
        let is_player_there = site
            .conditions
            .players
            .iter()
            .any(|player| player[1] >= y.into());
        if is_player_there || share_of(&|floor| floor.y >= y).is_some() {
            warnings.push(Warning::AboveNetherCeiling { y });
        }
    }
    if let Some(share) = share_of(&|floor| site.distances().is_beyond_hard_range(floor)) {
        warnings.push(Warning::BeyondDespawnRange { share });
    }
    // Nobody minds that a save's far caves spawn nothing.
    let is_built = !site.notes.is_terrain() || site.conditions.farm.is_some();
    let is_cut_off = |floor: Cell| {
        let mut players = site.conditions.players.iter();
        !has_turn(site, floor)
            && players.any(|player| is_within(ChunkRule::COUNTED_RADIUS, floor.chunk(), player))
    };
    if let Some(share) =
        share_of(&is_cut_off).filter(|_| is_built && server.kind() >= ServerKind::Spigot)
    {
        warnings.push(Warning::BeyondSpawnRange {
            share,
            server: server.kind().title(),
            chunks: server.spawn_range.min(server.active_distance),
        });
    }
    warnings
}

fn has_turn(site: &Site, floor: Cell) -> bool {
    site.chunks.binary_search(&floor.chunk()).is_ok()
}

fn chunks_away(site: &Site, floor: Cell) -> i32 {
    let players = site.conditions.players.iter();
    players
        .map(|player| chunk_of(player).distance(floor.chunk()))
        .min()
        .unwrap_or(0)
}

/// Of the farm, and where a game with no server's limits would spawn mobs.
fn some_floors_in_range(site: &Site) -> Vec<Cell> {
    let is_in_range = |&floor: &Cell| {
        let distance2 = site.distances().player_distance2(floor);
        !range::is_too_near(distance2) && !range::is_too_far(distance2)
    };
    let own = site.floors.iter().chain(&site.floors_out_of_reach).copied();
    let own = own.filter(|&floor| site.in_farms_box(floor)).collect_vec();
    let step = (own.len() / SAMPLE) | 1;
    own.into_iter().step_by(step).filter(is_in_range).collect()
}

/// The game goes by the light that it stored, even where no block gives it.
fn stale_light(site: &Site) -> Option<Warning> {
    let stored = &site.notes.stored_light;
    if stored.is_empty() {
        return None;
    }
    let differing = site.floors.iter().filter_map(|&floor| {
        let levels = [stored.block_light(floor)?, site.light_at(floor).block];
        (levels[0] != levels[1] && levels.contains(&0)).then_some((floor, levels))
    });
    let differing = differing.collect_vec();
    let &(first, [stored, by_blocks]) = differing
        .first()
        .filter(|_| differing.len() >= FEWEST_STALE)?;
    Some(Warning::StaleLight {
        floors: differing.len(),
        first,
        stored,
        by_blocks,
    })
}
