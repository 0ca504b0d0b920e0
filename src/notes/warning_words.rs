//! The warnings in English.

use itertools::Itertools;

use super::Warning;
use crate::game::TICKS_PER_HOUR;
use crate::words::{
    Sentence, commas, count, key, key_with, percent, plural, say, shorten, shown_as_sentence,
};

/// A cap that is full less often than this is not worth naming.
const SELDOM_FULL: f64 = 0.01;

impl Warning {
    /// The scene key or option that it concerns, if there is one.
    pub fn key(&self) -> Option<&'static str> {
        match self {
            Self::NearestRules { .. } | Self::NewerRelease { .. } => Some("version"),
            Self::UnusedMapping { .. } => Some("block_map"),
            Self::IdleStructure { .. } | Self::MissingStructure { .. } => Some("structures"),
            Self::FarKill { .. } | Self::MissingChunks { .. } | Self::CapOfScene => Some("players"),
            Self::RestsOnLifetime { .. } | Self::OnlyTheLifetime { .. } => Some("lifetime"),
            Self::FlushedDry => Some("drain"),
            Self::LacksASword { .. } => Some("looting"),
            Self::RoofRaisesNothing { .. } => Some("block"),
            _ => self.sentence().key(),
        }
    }

    /// It in English.
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::NearestRules {
                release,
                rule_set,
                differs,
            } => say![format!(
                "the rules of Minecraft {release} were not read, so the nearest are used, those \
                 of {rule_set}: {differs}"
            )],
            Self::NewerRelease {
                release,
                newest,
                rule_set,
            } => say![format!(
                "Minecraft {release} is newer than {newest}, the last release whose rules are \
                 known; the {rule_set} rule set is used"
            )],
            Self::MachineUnused => say![
                "kill zones and lures act only with ",
                key_with("lifetime", "simulated"),
                "; here every mob is gone at once",
            ],
            Self::MindsInOutline { mobs } => say![format!(
                "how {} move is known only in outline, so their lifetime is less sure than its \
                 error bar says",
                mobs.iter().map(|mob| plural(mob)).join(" and ")
            )],
            Self::RuleSetsDiffer { a, b } => say![
                format!("A runs on the rules of {a} and B on those of {b}; "),
                key("version"),
                " puts both on one",
            ],

            Self::UnknownOldIds { ids } => say![
                "these old ids have unknown data values, and are read as the id's first block: ",
                ids.iter().take(8).join(", "),
            ],
            Self::UnusedMapping { name } => {
                say![format!(
                    "`{}` is mapped, but no schematic or world here has it",
                    shorten(name)
                )]
            }
            Self::CannotSimulate { cause } => {
                say!["it cannot be simulated as it is: ", cause.sentence()]
            }

            Self::DamagedPlayerFile => {
                say!["a player's file in this save cannot be read, and is passed over"]
            }
            Self::Superflat => say![
                "this world is superflat, where before 1.16 fewer slimes spawn, and huts and monuments have no mobs of their own; that is not simulated"
            ],
            Self::MissingChunks {
                in_reach,
                missing,
                unfinished,
                nearest: [x, z],
                distance,
            } => {
                say![format!(
                    "of the {in_reach} chunks in reach, {missing} are missing and {unfinished} \
                     unfinished or older than 1.13 (the nearest is chunk {x} {z}, {distance} from \
                     the player's): they are taken as solid, so nothing spawns in them"
                )]
            }
            Self::ShallowChunks { chunks } => say![
                count(chunks, "chunk"),
                " date from before 1.18 and have nothing below Y 0, where the game would add caves",
            ],
            Self::StaleHeights {
                columns,
                stored,
                by_blocks,
            } => say![format!(
                "in {} the stored heightmap differs from the blocks (at X {} Z {} it says Y {}, \
                 and the blocks {by_blocks}); the game goes by the stored one, so a farm there \
                 may be slower than this until a block is placed on top of the column and broken",
                count(columns, "column"),
                stored.x,
                stored.z,
                stored.y
            )],
            Self::MissingStructure {
                kind,
                chunk: [x, z],
            } => say![format!(
                "the {kind} that starts in chunk {x} {z} is not in the save, so its mobs are left \
                 out"
            )],

            Self::DamagedChunks {
                chunks,
                first,
                cause,
            } => say![
                format!(
                    "{} cannot be read, and the game would take them as missing: {}. The first says: ",
                    count(chunks, "chunk"),
                    first
                        .iter()
                        .map(|[x, z]| format!("chunk {x} {z}"))
                        .join(", ")
                ),
                cause.sentence(),
            ],
            Self::StaleLight {
                floors,
                first,
                stored,
                by_blocks,
            } => say![format!(
                "on {} the stored light differs from what the blocks give (at {first} it is \
                 {stored}, and they give {by_blocks}); the game goes by the stored light, so it \
                 gives another rate until a torch is placed and broken there",
                count(floors, "floor")
            )],
            Self::TwoFolders {
                dimension,
                used,
                leftover,
            } => say![format!(
                "there are two folders of the {dimension}: {used} is read, since this server runs \
                 it, and {leftover} is left over"
            )],
            Self::DataPacks { packs } => say![format!(
                "data packs can change biomes, spawn lists, heights and drops, and these are not read: {}",
                packs.join(", ")
            )],
            Self::Mods { brands } => say![format!(
                "this save has been opened with {}; whatever mods do to spawning is not seen",
                brands.join(", ")
            )],
            Self::LaterFile {
                data_version,
                newest,
            } => say![format!(
                "this file (data version {data_version}) is newer than {newest}, the last release \
                 whose rules are known; new mobs and rules are left out"
            )],
            Self::LaterName { name, like } => say![format!(
                "`{name}` is from a later release, and is taken as `{like}`"
            )],

            Self::ServerNotMeasured { server } => say![format!(
                "the rules of {server} were read from its code, and not measured; what plugins do is not seen"
            )],
            Self::NoServerFolder { server } => say![format!(
                "the server's own folder is not around this world, so the defaults of {server} are taken for its settings"
            )],
            Self::UnknownServer { name, taken_for } => say![format!(
                "this world was saved by {name}, whose rules are not known; it is taken for {taken_for}"
            )],
            Self::LeftoverServerFiles { saved_by, files_of } => say![
                format!(
                    "{saved_by} saved this world last, so the files of {files_of} beside it are taken as left over; if not, set "
                ),
                key("server"),
            ],
            Self::SettingNotSimulated { file, name, value } => say![format!(
                "{file} sets `{name}` to {value}, which is not simulated"
            )],
            Self::SettingOfOtherServer {
                key: name,
                of,
                server,
            } => say![
                format!("`{name}` is a setting of {of}, and changes nothing on {server}; see "),
                key("server"),
            ],
            Self::NoSimulationDistance => {
                say!["the game has no simulation distance before 1.18, so it changes nothing"]
            }
            Self::Frozen {
                share,
                furthest,
                simulation_distance,
            } => say![format!(
                "{} of the floors are beyond the simulation distance of {simulation_distance}, up to \
                 {furthest} chunks away: mobs spawn there but stand frozen and fill the cap, so no \
                 farm kills them",
                percent(*share)
            )],
            Self::BeyondSpawnRange {
                share,
                server,
                chunks,
            } => say![format!(
                "{} of the floors cannot work on this server: {server} starts packs only within {} of the player",
                percent(*share),
                count(chunks, "chunk")
            )],
            Self::BeyondDespawnRange { share } => say![format!(
                "{} of the floors cannot work on this server from where the player stands: they are beyond its hard despawn range, so their mobs are removed at once, and are not counted as the farm's",
                percent(*share)
            )],
            Self::AboveNetherCeiling { y } => say![format!(
                "a farm on the Nether's roof cannot work on this server: it kills players and mobs from Y {y} up"
            )],
            Self::ChunksNotShuffled => say![
                "the farm shares a full cap with caves, and Paper then favours the same chunks each \
                 time; no file says which, so its share may be higher or lower than this"
            ],

            Self::SettingUnknown { cause } => say![
                "what this is a farm for could not be worked out, so a plain setting is assumed: ",
                cause.sentence(),
            ],
            Self::NoFarm { looks_like } => say![
                format!("this looks like {looks_like}, which is no natural-spawn farm; "),
                "if it is one, name its mob with ",
                key("for"),
            ],
            Self::WeakClues { taken_for, rival } => say![
                format!(
                    "the clues are weak: it is taken for {taken_for}, but {rival} fits nearly as well; "
                ),
                "name its mob with ",
                key("for"),
            ],
            Self::FlushedInTurns { dispensers } => say![
                "dispensers flush its floors, but with a given lifetime their clock does not run: the floors stay \
                 as they were saved, with the water of ",
                count(dispensers, "dispenser"),
                " out. For the rate with all of them dry, add ",
                key_with("drain", true),
            ],
            Self::ClockNotRead { period, wet } => say![
                format!(
                    "its clock could not be read, so the floors are taken as wet for {wet} ticks in every {period}; give the real ones with "
                ),
                key("flush"),
            ],
            Self::PartNotSimulated { part, at } => say![format!(
                "the farm depends on {part} at {at}, which is not simulated"
            )],
            Self::KillsNothing { stuck_at } => say![
                format!(
                    "as it was read, the farm kills next to nothing: its mobs stay around {stuck_at}. Most likely its bait is not in the file, or a part of it was not understood; see "
                ),
                key("lures"),
            ],
            Self::KillsFew { stuck_at } => say![format!(
                "as it was read, the farm kills less than half of its mobs; many stay around {stuck_at}. Its bait, its killer or the player's place may have been misread, and then the real rate is higher"
            )],
            Self::LivesNotPlayed { cause } => {
                say!["its lives cannot be simulated: ", cause.sentence()]
            }
            Self::FellBackOnLifetime => say![
                "so the mobs' lives are not played, and their lifetime is a guess; to see where they go, add ",
                key_with("lifetime", "simulated"),
            ],
            Self::FlushedDry => say![
                "dispensers flush its floors, but with a given lifetime their clock does not run: the rate is that \
                 while they are dry. With a clock that floods them half of the time, expect about \
                 half"
            ],

            Self::Spawners { spawners, first } => say![format!(
                "the build holds {} (at {first}), whose mobs are not counted: the rate is that of \
                 natural spawning alone",
                count(spawners, "spawner")
            )],
            Self::IdleStructure {
                kind,
                bounds,
                nearest_floor,
            } => say![format!(
                "the box of the {kind} ({bounds}) touches no floor, so it changes nothing; it \
                 must hold the cells of the mobs' feet, such as {nearest_floor}"
            )],
            Self::OutsideSlimeChunks { share } => say![
                percent(*share),
                " of the slime floor lies outside slime chunks; check the farm's place and the \
                 world's seed, or try ",
                key_with("slime_chunks", "all"),
            ],
            Self::OutsideFortress { share, floors } => say![
                percent(*share),
                " of its fortress floors lie in no fortress, so they spawn the biome's mobs and \
                 no wither skeletons or blazes; if it is built in one, add ",
                key_with(
                    "structures",
                    format!("[{{ kind = 'fortress', box = {:?} }}]", floors.corners())
                ),
            ],
            Self::FarKill { at, distance } => say![format!(
                "its mobs die at {at}, {distance:.1} blocks from the player: beyond 128 they \
                 despawn first and drop nothing, so stand nearer"
            )],
            Self::LacksASword { at, distance } => say![format!(
                "Looting needs a sword kill, which this build lacks: its mobs die at {at}, {distance:.0} blocks from the player"
            )],
            Self::RestsOnLifetime { capped_share } if *capped_share < SELDOM_FULL => say![
                "the rate at the assumed lifetime rests on that guess: living mobs keep others \
                 from spawning near them"
            ],
            Self::RestsOnLifetime { capped_share } => say![format!(
                "the rate at the assumed lifetime rests on that guess: living mobs take up room, \
                 and fill the cap in {} of ticks",
                percent(*capped_share)
            )],
            Self::OnlyTheLifetime { cap, lifetime } => say![format!(
                "the cap binds, so the rate at the assumed lifetime is that guess in disguise \
                 (about {cap} × {} / {lifetime}), and says little of the farm",
                commas(TICKS_PER_HOUR)
            )],

            Self::Unsure(doubt) => doubt.sentence(),
            Self::UnsureBeforeRoof(doubt) => say!["as the farm stands, ", doubt.sentence()],
            Self::RoofStillGains { width } => say![
                format!("the rate may still rise past width {width}, "),
                "so these are shares of the best that was tried: raise ",
                key("most_width"),
            ],
            Self::RoofRaisesNothing { block } => {
                say![format!(
                    "`{block}` does not raise a column's origins in this version"
                )]
            }
            Self::RoofIsAFloor { block } => say![
                format!("mobs can spawn on `{block}`, and those on the roof are in the rate: "),
                "use a bottom slab, or name the farm's box with ",
                key("farm"),
            ],

            Self::ClocksCutShort => {
                say!["the clocks have more timings than were played, so a worse one may exist"]
            }
            Self::CapOfScene => {
                say!["the cap is that of the scene's players, and not of the layout's"]
            }

            Self::OfPoints { point: None, said } => said.clone(),
            Self::OfPoints {
                point: Some(point),
                said,
            } => say![format!("at {point}, "), said.clone()],
            Self::PointFailed { point, cause } => {
                say![format!("{point} cannot be built: "), cause.clone()]
            }
        }
    }
}

shown_as_sentence!(Warning);
