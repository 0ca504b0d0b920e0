//! What each condition of a mob's own rule means. `data/*/mob-rules.tsv` says who has which.

use super::light::{self, THUNDER_DARKENING, level_test};
use crate::game::{DimensionRules, MobRule, Sky, State, Threshold, Weather};
use crate::scene::{Conditions, SlimeChunks};
use crate::sim::spawning::Check::OwnRule;
use crate::sim::spawning::{Dice, Passed};
use crate::world::{Cell, ChunkPos, Levels, World};

/// All that decides how the hour acts on a cell. Cells with the same exposure change alike through
/// the day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Exposure {
    light: Levels,
    floor: State,
    has_swamp_slimes: bool,
    has_both_slimes: bool,
}

/// What a mob's own rule goes by, beside the light and the sky that it is given.
#[derive(Clone, Copy)]
pub struct MobRules<'a> {
    pub world: &'a World,
    pub conditions: &'a Conditions,
    /// The dimension's, with the server's own limit for block light.
    pub light_rules: &'a DimensionRules,
}

impl MobRules<'_> {
    /// `None` for a cell whose chances are the same at every hour.
    pub fn exposure(&self, cell: Cell, light: Levels) -> Option<Exposure> {
        let has_swamp_slimes = self.has_swamp_slimes(cell);
        let exposure = || Exposure {
            light,
            floor: self.world.block(cell.up(-1)),
            has_swamp_slimes,
            has_both_slimes: has_swamp_slimes && self.has_chunk_slimes(cell),
        };
        (light.sky > light.block || has_swamp_slimes).then(exposure)
    }

    pub fn has_swamp_slimes(&self, cell: Cell) -> bool {
        self.conditions.server.swamp_slimes.contains(&cell.y)
            && self
                .world
                .game
                .lists
                .biome(self.world.biomes.at(cell))
                .surface_slimes
    }

    pub fn is_slime_chunk(&self, chunk: ChunkPos) -> bool {
        match &self.conditions.slime_chunks {
            SlimeChunks::BySeed => is_slime_chunk(
                self.conditions.world_seed,
                self.conditions.server.slime_salt,
                chunk,
            ),
            SlimeChunks::All => true,
            SlimeChunks::Listed(chunks) => chunks.binary_search(&chunk).is_ok(),
        }
    }

    /// With no `sky`, whatever depends on the hour is left untested.
    #[inline]
    pub fn check_rule(
        &self,
        rule: &MobRule,
        cell: Cell,
        light: Levels,
        sky: Option<Sky>,
        dice: &mut impl Dice,
    ) -> Passed {
        let rules = self.light_rules;
        let below = || self.world.block(cell.up(-1));
        let biome = || self.world.game.lists.biome(self.world.biomes.at(cell));
        match rule {
            MobRule::Dark
            | MobRule::Dim { .. }
            | MobRule::Bright { .. }
            | MobRule::MostBlockLight(_) => {
                let Some(sky) = sky else { return Ok(()) };
                let thunder = rules.weather && self.conditions.weather == Weather::Thunder;
                let by_thunder = thunder && matches!(rule, MobRule::Dark);
                let darkening = if by_thunder {
                    THUNDER_DARKENING
                } else {
                    sky.darkening
                };
                if let (MobRule::Dark, Some(barred)) = (rule, &self.conditions.server.barred_floors)
                {
                    OwnRule.needs(!barred.contains(below()))?;
                }
                light::check_rule(rule, rules, light, darkening, below, dice)
            }
            MobRule::OpenSky { above } => {
                let stacked =
                    (1..).take_while(|&layers| above.contains(self.world.block(cell.up(layers))));
                OwnRule.needs(self.sees_sky(cell.up(stacked.count() as i32)))
            }
            MobRule::Chance(times, in_every) => dice.chance(OwnRule, *times, *in_every),
            MobRule::On(blocks) => OwnRule.needs(blocks.contains(below())),
            MobRule::NotOn(blocks) => OwnRule.needs(!blocks.contains(below())),
            MobRule::AboveSea if self.conditions.server.switches.ocelots_below_sea_level => Ok(()),
            MobRule::AboveSea => OwnRule.needs(cell.y >= rules.sea_level),
            MobRule::Drowned if biome().river => dice.chance(OwnRule, 1, 15),
            MobRule::Drowned => OwnRule
                .needs(cell.y < rules.sea_level - 5)
                .and(dice.chance(OwnRule, 1, 40)),
            MobRule::Guardian if self.sees_sky_through_sea(cell) => dice.chance(OwnRule, 1, 20),
            MobRule::Guardian => Ok(()),
            MobRule::Slime if !self.has_swamp_slimes(cell) => {
                OwnRule.needs(self.has_chunk_slimes(cell))?;
                dice.chance(OwnRule, 1, 10)
            }
            MobRule::Slime => {
                let Some(sky) = sky else { return Ok(()) };
                let level = light.brightness(sky.darkening);
                // Only a server's own heights let the two ways meet. The second is then tried when
                // the first fails.
                if self.has_chunk_slimes(cell) {
                    const OUT_OF: u32 = 2 * 4 * 8;
                    let by_swamp = u32::from(sky.moon) * 8u32.saturating_sub(level.into());
                    return dice.chance(OwnRule, 9 * by_swamp + OUT_OF, 10 * OUT_OF);
                }
                dice.chance(OwnRule, 1, 2)?;
                dice.chance(OwnRule, sky.moon.into(), 4)?;
                level_test(Threshold::Drawn, level, dice)
            }
        }
    }

    fn has_chunk_slimes(&self, cell: Cell) -> bool {
        cell.y <= self.conditions.server.highest_slime && self.is_slime_chunk(cell.chunk())
    }

    fn sees_sky(&self, cell: Cell) -> bool {
        self.world.rules().sky_light && cell.y >= self.world.heights(cell).lowest_sky
    }

    fn sees_sky_through_sea(&self, cell: Cell) -> bool {
        let surface = self.world.rules().sea_level.max(cell.y);
        let mut between = (cell.y + 1..surface).map(|y| self.world.facts(Cell { y, ..cell }));
        self.sees_sky(Cell { y: surface, ..cell })
            && between.all(|facts| facts.opacity == 0 || facts.liquid)
    }
}

pub fn is_slime_chunk(world_seed: i64, salt: i64, chunk: ChunkPos) -> bool {
    slime_draw(world_seed, salt, chunk) == 0
}

/// The first `nextInt(10)` of Java's generator for a chunk, with the game's 32-bit overflows.
fn slime_draw(world_seed: i64, salt: i64, ChunkPos { x, z }: ChunkPos) -> i64 {
    const MULTIPLIER: i64 = 0x5_DEEC_E66D;
    let narrow = [
        x.wrapping_mul(x).wrapping_mul(4_987_142),
        x.wrapping_mul(5_947_611),
        z.wrapping_mul(389_711),
    ];
    let sum =
        narrow.into_iter().map(i64::from).sum::<i64>() + i64::from(z.wrapping_mul(z)) * 4_392_871;
    let mut state = world_seed.wrapping_add(sum) ^ salt ^ MULTIPLIER;
    loop {
        state = state.wrapping_mul(MULTIPLIER).wrapping_add(11) & ((1 << 48) - 1);
        if state >> 17 < 2_147_483_640 {
            return (state >> 17) % 10;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::server::SLIME_SALT;

    #[test]
    fn slime_chunks_are_the_games() {
        let near = ChunkPos { x: 0, z: 0 }
            .around(4)
            .filter(|&chunk| is_slime_chunk(0, SLIME_SALT, chunk));
        let near: Vec<_> = near.map(|chunk| (chunk.x, chunk.z)).collect();
        assert_eq!(near, [(-2, 0), (1, -3), (2, -3), (2, 2), (2, 4), (4, 2)]);
        let overflowing = [
            (0, 100, -100, 3),
            (12345, -1000, 2000, 8),
            (-1, 50000, -70000, 5),
            (i64::MAX, 1874999, -1874999, 3),
        ];
        for (seed, x, z, drawn) in overflowing {
            assert_eq!(slime_draw(seed, SLIME_SALT, ChunkPos { x, z }), drawn);
        }
    }
}
