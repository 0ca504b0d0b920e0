//! What stops mobs on the floors, worked out from the rules on a sample of them.

use crate::engine::fast::chances::{profile_at, sample};
use crate::sim::spawning::{Check, Site};
use crate::world::Cell;

/// The check that most often stops a mob for certain on a floor, by the mobs' weights in their
/// lists.
pub fn commonest_stop(site: &Site) -> Option<Check> {
    let mut stopped = [0u64; Check::ALL.len()];
    for &cell in sample(&site.floors) {
        profile_at(site, cell, |check, weight| {
            stopped[check as usize] += u64::from(weight)
        });
    }
    let checks = Check::ALL
        .into_iter()
        .map(|(check, ..)| (stopped[check as usize], check));
    checks
        .max()
        .filter(|(stopped, _)| *stopped > 0)
        .map(|(_, check)| check)
}

/// For each check that does not depend on other mobs, the share of some mobs' attempts on some
/// floors that end there.
pub fn losses_on(site: &Site, floors: &[Cell], mobs: &[&str]) -> [f64; Check::ALL.len()] {
    let mut lost = [0.0; Check::ALL.len()];
    let mut all = 1e-9;
    for &cell in sample(floors) {
        let game = site.world.game;
        let list = site.list_at(cell);
        for entry in game
            .lists
            .list(list)
            .entries
            .iter()
            .filter(|entry| mobs.contains(&game.mob(entry.mob).name))
        {
            let (odds, _) = site.odds(cell, entry.mob);
            let mut left = f64::from(entry.weight) / f64::from(game.lists.list(list).total_weight);
            all += left;
            for (lost, passes) in lost.iter_mut().zip(odds.by_check.map(f64::from)) {
                *lost += left * (1.0 - passes);
                left *= passes;
            }
        }
    }
    lost.map(|lost| lost / all)
}
