//! How much the time of day and the weather darken the sky, and the moon.

/// Ticks in an hour of play.
pub const TICKS_PER_HOUR: f64 = 72_000.0;
/// The ticks of a day and its night.
pub const DAY: i64 = 24_000;
/// The days from one full moon to the next.
pub const MOON_DAYS: i64 = 8;
/// The ticks after which the sun and the moon repeat.
pub const MOON_CYCLE: u64 = (DAY * MOON_DAYS) as u64;
pub const MIDNIGHT: i64 = 18_000;

/// All that the time of day means to spawning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sky {
    /// The levels taken off sky light.
    pub darkening: u8,
    /// The moon's brightness in quarters: 0 is a new moon, and 4 a full one.
    pub moon: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weather {
    Clear,
    Rain,
    Thunder,
}

impl Weather {
    pub const ALL: [(&str, Self); 3] = [
        ("clear", Self::Clear),
        ("rain", Self::Rain),
        ("thunder", Self::Thunder),
    ];
}

/// How a version turns the day time into sky darkening.
#[derive(Debug, Clone, Copy)]
pub enum Clock {
    /// By the tables below, read `lead` ticks ahead.
    Steps { lead: i64 },
    /// By straight lines between day and night.
    Lines,
}

/// Per weather, the times at which darkening rises by one on its way to 11, then falls by one.
/// They are the game's own output: its cosine table moves some by a tick from the formula.
const DUSK: [&[i64]; 3] = [
    &[
        12041, 12210, 12377, 12542, 12705, 12867, 13027, 13188, 13348, 13509, 13670,
    ],
    &[12010, 12256, 12497, 12734, 12969, 13203, 13436, 13670],
    &[11941, 12300, 12648, 12990, 13330, 13670],
];
const DAWN: [&[i64]; 3] = [
    &[
        22331, 22492, 22653, 22813, 22974, 23135, 23297, 23460, 23624, 23791, 23961,
    ],
    &[22331, 22566, 22799, 23032, 23267, 23505, 23746, 23992],
    &[22331, 22672, 23011, 23353, 23701, 24060],
];

impl Clock {
    /// The levels taken off sky light, from 0 to 11.
    pub fn darkening(self, time: i64, weather: Weather) -> u8 {
        // The day is cut at noon, so that dawn does not wrap.
        let since_noon = |lead: i64| (time.rem_euclid(DAY) + lead - 6000).rem_euclid(DAY) + 6000;
        match self {
            Self::Steps { lead } => {
                let now = since_noon(lead);
                let to_come = DUSK[weather as usize]
                    .iter()
                    .filter(|&&step| step > now)
                    .count();
                let past = DAWN[weather as usize]
                    .iter()
                    .filter(|&&step| step <= now)
                    .count();
                (11 - to_come - past) as u8
            }
            Self::Lines => {
                let now = since_noon(0) as f64;
                let night = (f64::min(now - 11867.0, 24133.0 - now) / 1803.0).clamp(0.0, 1.0);
                let clouds = [0.0, 0.3125, 0.52734375][weather as usize];
                (11.0 * (night + (1.0 - night) * clouds)) as u8
            }
        }
    }
}

/// The moon's brightness in quarters.
pub fn moon(time: i64) -> u8 {
    [4, 3, 2, 1, 0, 1, 2, 3][time.div_euclid(DAY).rem_euclid(MOON_DAYS) as usize]
}

#[cfg(test)]
mod tests {
    use super::Weather::*;
    use crate::game::Game;

    #[test]
    fn darkening_steps_on_the_games_ticks() {
        let cases = [
            (
                "1.13.2",
                Clear,
                [
                    (6000, 0),
                    (12039, 0),
                    (12040, 1),
                    (18000, 11),
                    (23959, 1),
                    (23960, 0),
                ],
            ),
            (
                "1.13.2",
                Thunder,
                [
                    (58, 6),
                    (59, 5),
                    (11940, 6),
                    (13669, 11),
                    (23700, 6),
                    (24058, 6),
                ],
            ),
            (
                "1.21",
                Rain,
                [
                    (0, 3),
                    (12009, 3),
                    (12010, 4),
                    (13000, 8),
                    (22330, 11),
                    (22331, 10),
                ],
            ),
            (
                "1.21.11",
                Clear,
                [
                    (133, 0),
                    (12030, 0),
                    (12031, 1),
                    (13669, 10),
                    (13670, 11),
                    (22331, 10),
                ],
            ),
            (
                "1.21.11",
                Thunder,
                [
                    (6000, 5),
                    (11867, 5),
                    (12800, 8),
                    (18000, 11),
                    (0, 6),
                    (133, 5),
                ],
            ),
        ];
        for (version, weather, times) in cases {
            for (time, darkening) in times {
                let clock = Game::named(version).rules.clock;
                assert_eq!(
                    clock.darkening(time, weather),
                    darkening,
                    "{version} {weather:?} {time}"
                );
            }
        }
    }
}
