//! How low a farm can be built, and the digging that this takes.

use crate::game::Dimension;
use crate::scene::{NETHER_ROOF, USUAL_HEIGHT};
use crate::sim::spawning::Site;
use crate::world::Bounds;

/// The overworld's lowest layers may hold bedrock.
const BEDROCK: i32 = 5;

/// The room that a build needs: its blocks, and its kill zones with a floor under each.
fn room_for(site: &Site, blocks: Bounds) -> Bounds {
    let zones = site.conditions.machine.kill_zones.iter();
    let with_floors = zones.map(|zone| {
        zone.bounds
            .with_ys(zone.bounds.min.y - 1..=zone.bounds.max.y)
    });
    with_floors.fold(blocks, Bounds::union)
}

/// The lowest Y that the lowest of some blocks can have, so that no part of the farm is in bedrock.
pub fn lowest_for(site: &Site, blocks: Bounds) -> i32 {
    let bottom = site.world.rules().bottom;
    let lowest = match site.world.dimension {
        Dimension::Overworld => bottom + BEDROCK,
        Dimension::End => bottom,
        Dimension::Nether => NETHER_ROOF + 1,
    };
    lowest + blocks.min.y - room_for(site, blocks).min.y
}

/// The blocks to dig out to lower a build by so many layers, in level ground just above the sea. The
/// pit is open to the sky, since ground over the farm would take back all that is gained.
pub fn digging(site: &Site, blocks: Bounds, layers: i32) -> usize {
    let room = room_for(site, blocks);
    let [width, _, length] = room.size();
    let deeper = room.min.y.min(USUAL_HEIGHT) - (room.min.y - layers);
    let has_ground = site.world.dimension == Dimension::Overworld;
    if has_ground {
        width * length * deeper.max(0) as usize
    } else {
        0
    }
}
