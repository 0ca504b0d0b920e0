//! Each key of a scene, declared once.
//!
//! A row is its line of help, its name in [`KeyValue`] and in a file, its type, how that is read and
//! written, and then any of [`Key`]'s traits. Its default is where it is used, in `scene/build/`.

use std::collections::BTreeMap;

use super::key::{Form, Key};
use super::machine_values::{
    ActEntry, Flush, KillZoneEntry, LureEntry, MOST_ACTS, MOST_LURES, MOST_TIMERS, MOST_TRIGGERS,
    MOST_ZONES, TimerEntry, TriggerEntry, buckets, levers, looting,
};
use super::places::{BOX, CELL, CORNERS, POINTS, Point, XYZ};
use super::server_values::{
    DespawnRange, DespawnShape, MOST_BLOCKS, SpawnsOn, SwampHeights, Void, WakeUps,
    activation_ranges, blocks,
};
use super::syntax::{
    MOST_TICKS, PATH, SWITCH, Syntax, TEXT, choice, declare_keys, read_by, table, tables, text,
    whole,
};
use super::world_values::{
    Age, BorderEntry, Lifetimes, NameMap, StructureEntry, Time, by_name, heights, lifetime,
    slime_chunks, tps,
};
use crate::error::Result;
use crate::game::ServerKind::{Paper, Purpur, Spigot};
use crate::game::{Dimension, ServerKind, Weather};
use crate::scene::blocks::restock::MOST_CLOCK_ITEMS;
use crate::scene::commands::Commands;
use crate::scene::conditions::{Difficulty, Lifetime, PlayerKills, SlimeChunks, Sword};
use crate::scene::text::value::{Span, Value};
use crate::scene::text::{Field, Placed};
use crate::words::msg;
use crate::world::{Bounds, Cell};

/// The game rule as a new world has it, and as high as it is taken.
pub const USUAL_RANDOM_TICKS: u32 = 3;
pub const MOST_RANDOM_TICKS: u32 = 4_096;
const MOST_STRUCTURES: usize = 256;
const NAMES: Syntax<NameMap> = Syntax::new(Form::Names, |table| by_name(table, text));

declare_keys! {
    /// What the build is a farm for, if the guess is wrong: a mob, or general
    For r#for: String = TEXT, flag("for", &["MOB"]);
    /// The mob or item to judge by, or mobs, items or xp [default: what the farm is for]
    Measure measure: String = TEXT, flag("measure", &["NAME"]);
    /// The Minecraft version, such as 1.13.2 or 1.21.4
    Version version: String = TEXT, flag("game", &["VERSION"]);
    /// overworld, nether or end
    Dimension dimension: Dimension = choice!(Dimension::ALL, "dimension"),
        flag("dimension", &["DIMENSION"]);
    /// The biome everywhere
    Biome biome: String = TEXT, flag("biome", &["BIOME"]);
    /// cycle, for days that pass; or a fixed time in ticks, or day, noon, night or midnight
    Time time: Time = read_by(Time::read), flag("time", &["TIME"]);
    /// clear, rain or thunder
    Weather weather: Weather = choice!(Weather::ALL, "weather"), flag("weather", &["WEATHER"]);
    /// peaceful, easy, normal or hard
    Difficulty difficulty: Difficulty = choice!(Difficulty::ALL, "difficulty"),
        flag("difficulty", &["DIFFICULTY"]);
    /// old, as a world that has long been lived in, where slimes are larger; or new [default: old
    /// for a schematic, a save's own, and new for a scene file]
    WorldAge world_age: Age = read_by(Age::read), flag("world-age", &["AGE"]);
    /// The world's lowest and highest Y, as a data pack sets them
    WorldHeights world_heights: [i32; 2] = Syntax::new(Form::Numbers(&["LOWEST", "HIGHEST"]), heights);
    /// Whether the world is superflat, and so has its own sea level
    Superflat superflat: bool = SWITCH, undone_by("false");
    /// The game rule that lets monsters spawn
    SpawnMonsters spawn_monsters: bool = SWITCH, undone_by("true");
    /// Whether the spawn pass makes mobs [default: true, but false for a spawner, iron or portal farm]
    NaturalSpawning natural_spawning: bool = SWITCH, flag("natural-spawning", &["BOOL"]),
        undone_by("true");
    /// Whether spawner blocks make mobs [default: true for a schematic, or a save with a farm box]
    Spawners spawners: bool = SWITCH, flag("spawners", &["BOOL"]), undone_by("false");
    /// Whether the villagers among the lures make iron golems [default: true for an iron farm]
    Villagers villagers: bool = SWITCH, undone_by("false");
    /// Whether the cells of an iron farm are taken to be too far apart to disturb each other
    CellsApart cells_apart: bool = SWITCH, undone_by("false");
    /// The game rule by which portals make zombified piglins [default: 3 for a schematic, and 0 for a scene file]
    RandomTickSpeed random_tick_speed: u32 = whole!(0..=MOST_RANDOM_TICKS.into()), undone_by("0");
    /// The game rule that lets mobs drop loot
    MobDrops mob_drops: bool = SWITCH, undone_by("true");
    /// The world's seed, which places slime chunks
    WorldSeed world_seed: i64 = whole!(i64::MIN..=i64::MAX), flag("world-seed", &["SEED"]);
    /// all, or a list such as `[[0,0],[0,1]]`, in place of those of the seed
    SlimeChunks slime_chunks: SlimeChunks = read_by(slime_chunks), flag("slime-chunks", &["CHUNKS"]);
    /// The world's spawn point
    WorldSpawn world_spawn: Cell = CELL, flag("world-spawn", XYZ);
    /// From 1.21.9, the only dimension in which the world spawn keeps mobs away
    WorldSpawnDimension world_spawn_dimension: Dimension = choice!(Dimension::ALL, "dimension");
    /// The world border: its center and its size
    WorldBorder world_border: BorderEntry = table();
    /// The view distance, in chunks
    ViewDistance view_distance: i32 = whole!(2..=32), flag("view-distance", &["CHUNKS"]);
    /// Where a player's feet are; repeat it for more players
    Players players: Vec<Point> = POINTS, repeated_flag("player", XYZ), has_places();
    /// Where spectators are. They count only in 1.13.2, where they widen the view
    Spectators spectators: Vec<Point> = POINTS, has_places();
    /// simulated, to play each mob's life; or the ticks that a mob stays, or a range such as 100..300
    Lifetime lifetime: Lifetimes = read_by(Lifetimes::read), flag("lifetime", &["TICKS"]);
    /// The farm's box: spawns outside it are counted apart
    Farm farm: Bounds = BOX, flag("farm", CORNERS), has_places();
    /// The ticks that a mob outside the farm's box stays [default: 600..2200]
    LifetimeOutside lifetime_outside: Lifetime = read_by(lifetime),
        flag("lifetime-outside", &["TICKS"]);
    /// The mobs far from every player that count for the cap
    HeldMobs held_mobs: u32 = whole!(0..=1_000_000);
    /// Where the held mobs are, for the players' own caps
    HeldAt held_at: Cell = CELL, has_places();
    /// Whether the held mobs spawned naturally, so that Paper counts them
    HeldAreNatural held_are_natural: bool = SWITCH;
    /// The mob cap for one player
    MobCap mob_cap: u32 = whole!(0..=2_000);
    /// The ticks from one spawn pass to the next
    SpawnInterval spawn_interval: u32 = whole!(1..=MOST_TICKS);
    /// The ticks that the game manages in a second
    Tps tps: f64 = Syntax::new(Form::Number, tps), undone_by("20");
    /// vanilla, spigot, paper or purpur [default: a save's own, and else vanilla]
    Server server: ServerKind = choice!(ServerKind::ALL, "server"), flag("server", &["SERVER"]);
    /// The simulation distance, in chunks
    SimulationDistance simulation_distance: i32 = whole!(1..=32),
        flag("simulation-distance", &["CHUNKS"]);
    /// Spigot's mob-spawn-range, in chunks
    SpawnRange spawn_range: i32 = whole!(0..=127), since(Spigot);
    /// Paper's per-player-mob-spawns
    PerPlayerCap per_player_cap: bool = SWITCH, since(Paper);
    /// Whether mobs that did not spawn naturally count for Paper's cap
    CountAllMobs count_all_mobs: bool = SWITCH, since(Paper);
    /// The most block light that monsters spawn in
    MostBlockLight most_block_light: u8 = whole!(0..=15), since(Paper);
    /// Spigot's seed-slime
    SlimeSalt slime_salt: i64 = whole!(i64::MIN..=i64::MAX), since(Spigot);
    /// The Y under which slime chunks work
    SlimesBelow slimes_below: f64 = Syntax::new(Form::Number, blocks), since(Paper);
    /// The minimum and maximum Y between which swamps spawn slimes
    SwampSlimesBetween swamp_slimes_between: SwampHeights = table(), since(Paper);
    /// The blocks from a player beyond which a mob may despawn
    DespawnSoft despawn_soft: DespawnRange = read_by(DespawnRange::read), since(Paper);
    /// The blocks from a player beyond which a mob despawns at once
    DespawnHard despawn_hard: DespawnRange = read_by(DespawnRange::read), since(Paper);
    /// The shape of the despawn ranges: ellipsoid or cylinder
    DespawnShape despawn_shape: DespawnShape = choice!(DespawnShape::ALL, "despawn_shape"),
        since(Paper);
    /// The ticks after which a mob is removed, by mob
    DespawnTime despawn_time: BTreeMap<String, Placed<u32>> =
        read_by(|table| by_name(table, |ticks| ticks.whole(0..=MOST_TICKS))), since(Paper);
    /// The blocks from a player within which mobs are active. 0 is no limit
    ActivationRange activation_range: BTreeMap<String, i32> = read_by(activation_ranges),
        since(Spigot);
    /// Paper's max-entity-collisions
    MostCollisions most_collisions: u32 = whole!(0..=MOST_BLOCKS), since(Paper);
    /// The Y from which the Nether's top kills
    NetherCeiling nether_ceiling: i32 = whole!(0..=MOST_BLOCKS), since(Paper);
    /// Whether mobs spawn on packed_ice and blue_ice
    SpawnsOn spawns_on: SpawnsOn = table(), since(Purpur);
    /// Whether a turtle egg is bait for zombies
    ZombiesTargetTurtleEggs zombies_target_turtle_eggs: bool = SWITCH, since(Paper);
    /// Spigot's zombie-aggressive-towards-villager
    ZombiesTargetVillagers zombies_target_villagers: bool = SWITCH, since(Spigot);
    /// Whether only players collide, so that mobs neither push nor cram each other
    OnlyPlayersCollide only_players_collide: bool = SWITCH, since(Paper);
    /// Paper's fix-climbing-bypassing-cramming-rule
    ClimbersAreCrammed climbers_are_crammed: bool = SWITCH, since(Paper);
    /// Paper's update-pathfinding-on-block-update
    PathsFollowBlocks paths_follow_blocks: bool = SWITCH, since(Paper);
    /// Whether wither skeletons are immune to wither roses
    WitherSkeletonsImmune wither_skeletons_immune: bool = SWITCH, since(Paper);
    /// Purpur's can-despawn-with-held-block
    EndermenDespawnWithBlocks endermen_despawn_with_blocks: bool = SWITCH, since(Purpur);
    /// Purpur's spawn-below-sea-level, for ocelots
    OcelotsBelowSeaLevel ocelots_below_sea_level: bool = SWITCH, since(Purpur);
    /// Paper's baby-zombie-movement-modifier
    BabyZombieBonus baby_zombie_bonus: f64 = Syntax::new(Form::Number, |share| share.number(10.0)),
        since(Paper);
    /// Paper's fixed-chunk-inhabited-time
    InhabitedTime inhabited_time: i64 = whole!(0..=i64::MAX), since(Paper);
    /// Paper's wake-up-inactive: every, for and most, and each with flying_ before it
    WakeUp wake_up: WakeUps = table(), since(Paper);
    /// The void's offset under the world, and its damage
    Void void: Void = table(), since(Paper);
    /// The game rule maxEntityCramming
    Cramming cramming: u32 = whole!(0..=i32::MAX.into());
    /// The commands that place the blocks, one to a line
    Build build: Commands = Syntax::new(Form::Text, Commands::written), holds_commands();
    /// Builds the farm so far away, with its players and its machine
    MoveBy move_by: Cell = CELL;
    /// A swamp_hut, fortress, monument or other structure, and its box; repeatable
    Structures structures: Vec<Placed<StructureEntry>> =
        read_by(|list| tables(list, MOST_STRUCTURES, msg!("scene-list-structures"))),
        repeated_flag("structure", &["KIND", "X1", "Y1", "Z1", "X2", "Y2", "Z2"]), has_places();
    /// true, to run the build's own machine; or false [default: true for a schematic or a save]
    Redstone redstone: bool = SWITCH, flag("redstone", &["BOOL"]), undone_by("false");
    /// Whether a clock that was saved without its booked ticks is started again
    RestartClocks restart_clocks: bool = SWITCH, undone_by("false");
    /// A lever to throw just before tick 5; repeat it for more levers
    Levers levers: Vec<Placed<Cell>> = Syntax::new(Form::Points, levers),
        repeated_flag("lever", XYZ), undone_by("[]"), has_places();
    /// Dispensers that get a bucket before tick 0: an empty one if their water is out, and else a full one
    Buckets buckets: Vec<Placed<Cell>> = Syntax::new(Form::Points, buckets), undone_by("[]"), has_places();
    /// The items that each empty hopper clock gets before tick 0
    ClockItems clock_items: u32 = whole!(0..=MOST_CLOCK_ITEMS.into());
    /// Clicks and commands, each done once, just before its tick
    Acts acts: Vec<Placed<ActEntry>> =
        read_by(|list| tables(list, MOST_ACTS, msg!("scene-list-acts"))),
        holds_commands(), undone_by("[]");
    /// A flush farm's clock, in ticks: its whole period, and the part of it with the water out
    Flush flush: Flush = Syntax::new(Form::Numbers(&["PERIOD", "WET"]), Flush::read),
        flag("flush", &["PERIOD", "WET"]);
    /// Blocks that are set again and again, each with a period and an offset
    Timers timers: Vec<Placed<TimerEntry>> =
        read_by(|list| tables(list, MOST_TIMERS, msg!("scene-list-timers"))),
        holds_commands(), undone_by("[]");
    /// Blocks that are set while a mob is in a box
    Triggers triggers: Vec<Placed<TriggerEntry>> =
        read_by(|list| tables(list, MOST_TRIGGERS, msg!("scene-list-triggers"))),
        holds_commands(), undone_by("[]");
    /// The boxes in which mobs die
    KillZones kill_zones: Vec<Placed<KillZoneEntry>> =
        read_by(|list| tables(list, MOST_ZONES, msg!("scene-list-kill-zones"))), undone_by("[]"), has_places();
    /// Bait, and mobs that kill for the farm
    Lures lures: Vec<Placed<LureEntry>> =
        read_by(|list| tables(list, MOST_LURES, msg!("scene-list-lures"))), undone_by("[]"), has_places();
    /// A player makes the kills, with this level of Looting from 0 to 3 [default: 3 where a
    /// schematic needs a sword]
    Looting looting: u8 = Syntax::new(Form::Whole, looting), flag("looting", &["LEVEL"]);
    /// Which deaths are by the player's sword: all, kill_zones, or those beyond portals
    PlayerKills player_kills: PlayerKills = choice!(PlayerKills::ALL, "player_kills"),
        undone_by("all");
    /// swung, for real blows; or instant, for a kill as soon as a mob is in reach [default: swung
    /// where a schematic needs a sword]
    Sword sword: Sword = choice!(Sword::ALL, "sword"), flag("sword", &["SWORD"]);
    /// Whether the player keeps zombified piglins angry
    Anger anger: bool = SWITCH, undone_by("false");
    /// The ticks after which he looks again whether he must hit one to keep them angry
    ProvokeEvery provoke_every: u32 = whole!(1..=MOST_TICKS);
    /// Whether the lures move, strike and are struck
    LiveBait live_bait: bool = SWITCH, undone_by("false");
    /// The game rule that lets zombies go for turtle eggs, and endermen pick up blocks
    MobGriefing mob_griefing: bool = SWITCH, undone_by("true");
    /// The save to start from
    World world: String = PATH;
    /// The schematic to start from
    Schematic schematic: String = PATH;
    /// Where a schematic's lowest corner goes
    At at: Cell = CELL, needs_schematic(), flag("at", XYZ), has_places();
    /// Whether to take back the water that the schematic's dispensers had let out
    Drain drain: bool = SWITCH, needs_schematic(), undone_by("false");
    /// How many of the schematic's lowest layers stand in solid ground
    Ground ground: i32 = whole!(0..=4_096), needs_schematic(), undone_by("0");
    /// Whether to put the Nether's roof over the schematic
    BedrockCeiling bedrock_ceiling: bool = SWITCH, needs_schematic(), undone_by("false");
    /// Whether rock over the schematic keeps the sky's light out
    Underground underground: bool = SWITCH, needs_schematic(), undone_by("false");
    /// Whether to take away the torches around the schematic's spawners
    RemoveTorches remove_torches: bool = SWITCH, needs_schematic(), undone_by("false");
    /// Treat a file's block as another; FROM may be * for all unknown ones; repeatable
    BlockMap block_map: NameMap = NAMES, repeated_flag("map-block", &["FROM=TO"]);
    /// Treat a save's biome as another; FROM may be * for all unknown ones; repeatable
    BiomeMap biome_map: NameMap = NAMES, repeated_flag("map-biome", &["FROM=TO"]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::keys::{KilledBy, Stated};
    use crate::scene::{Command, Scene};

    #[test]
    fn the_manual_names_every_key() {
        let manual = concat!(
            include_str!("../../../docs/scenes.md"),
            include_str!("../../../docs/servers.md")
        );
        let is_named = |key: &&str| manual.contains(&format!("`{key}`"));
        let lacking = Vec::from_iter(KEYS.into_iter().filter(|key| !is_named(key)));
        assert!(lacking.is_empty(), "{lacking:?}");
    }

    #[test]
    fn each_word_that_a_front_end_offers_is_read_and_written_back() {
        for key in KEY_TABLE {
            let choices = match key.form {
                Form::Choice(words) => words,
                Form::Switch => &["true", "false"],
                _ => &[],
            };
            for word in choices.iter().copied().chain(key.undone_by) {
                let read = KeyValue::read(key, &Value::parse_typed(word, key.name)).unwrap();
                let written = Stated::Typed(read).to_value(None).as_typed();
                assert_eq!(written.trim_end_matches(".0"), word, "{}", key.name);
            }
        }
    }

    #[test]
    fn a_scene_that_code_has_changed_builds_what_its_saved_text_does() {
        let text =
            "players = [[0, 9, 0]]\nbuild = 'setblock 0 {{ y }} 0 stone'\nparams = { y = 1 }";
        let mut scene = Scene::parse(text, "test").unwrap();
        let glass = |x| Command::set_block(Cell::new(x, 1, 0), "glass".parse().unwrap());
        scene
            .add_to_build("{{ no template }}".into(), vec![glass(1)])
            .unwrap();
        let timer = TimerEntry {
            period: 40,
            offset: 7.into(),
            build: [glass(2), glass(3)].into_iter().collect(),
        };
        let zone = KillZoneEntry {
            bounds: Bounds::of(Cell::new(0, 2, 0)).into(),
            by: Some(KilledBy::Player),
            looting: Some(2.into()),
        };
        scene.put(KeyValue::Timers(vec![timer.into()]));
        scene.put(KeyValue::KillZones(vec![zone.into()]));
        scene.put(KeyValue::Lifetime(Lifetimes::Alike(Lifetime::DESPAWNING)));

        let saved = Scene::parse(&scene.to_toml(&[]), "saved").unwrap();
        for built in [scene, saved].map(|scene| scene.build().unwrap()) {
            let name = |x| {
                built
                    .world
                    .game
                    .blocks
                    .block_name(built.world.block(Cell::new(x, 1, 0)))
            };
            assert_eq!([0, 1, 2].map(name), ["stone", "glass", "air"]);
            let machine = &built.conditions.machine;
            let timer = &machine.timers[0];
            assert_eq!((timer.period, timer.offset, timer.fills.len()), (40, 7, 2));
            assert_eq!(
                machine.kill_zones[0].killer,
                crate::scene::Killer::Player { looting: 2 }
            );
            assert_eq!(built.conditions.lifetimes[0], Lifetime::DESPAWNING);
        }
    }

    #[test]
    fn a_value_from_code_is_held_to_a_files_limits() {
        let mut scene = Scene::parse("players = [[0, 9, 0]]\nbuild = ''", "test").unwrap();
        scene.put(KeyValue::MobCap(2_001));
        let error = scene.build().unwrap_err().to_string();
        assert!(error.starts_with("test: for `mob_cap`"), "{error}");
    }
}
