//! Choosing what a schematic is, and naming the other things that it could be.

use itertools::Itertools;

use super::choices::UserChoices;
use super::clues::{self, Candidate, Clue};
use super::fit::Fit;
use super::flush::Flush;
use super::ground;
use super::kinds::Kind;
use super::machine::{self, Findings, PlacedFarm};
use super::own_source;
use super::phrases::without_repeats;
use super::signs::{Claim, Sign};
use super::spawner_farm;
use super::spawner_player::free_cells;
use super::survey::Survey;
use super::sword;
use crate::engine::MobSource;
use crate::error::Result;
use crate::notes::Warning;
use crate::scene::{Assumption, BuiltScene, KeyValue, Purpose, Scene, stand, without_flush};
use crate::sim::spawning::spawner::block::SpawnerBlock;
use crate::words::{Sentence, msg};
use crate::world::Bounds;

/// The keys that the setting is worked out from. It is the same whatever the others are.
pub const KEYS: [&str; 40] = [
    "server",
    "simulation_distance",
    "spawn_range",
    "view_distance",
    "schematic",
    "version",
    "block_map",
    "drain",
    "spawners",
    "natural_spawning",
    "villagers",
    "cells_apart",
    "random_tick_speed",
    "underground",
    "remove_torches",
    "for",
    "dimension",
    "biome",
    "structures",
    "at",
    "players",
    "world_seed",
    "slime_chunks",
    "farm",
    "flush",
    "timers",
    "triggers",
    "kill_zones",
    "lures",
    "anger",
    "provoke_every",
    "redstone",
    "restart_clocks",
    "levers",
    "buckets",
    "clock_items",
    "acts",
    "ground",
    "sword",
    "live_bait",
];
/// A kind that scores this much below the chosen one is not worth naming.
const FAR_BEHIND: f64 = 7.0;
/// One that scores less than this below it is right about one time in twelve, or more often.
const CLOSE: f64 = 2.5;
const MOST_ALTERNATIVES: usize = 3;
const MOST_CLAIMS: usize = 6;

pub struct Setting {
    /// The scene, with nothing left to work out.
    pub scene: Scene,
    /// `None` unless the input is a schematic.
    pub reading: Option<Recognition>,
}

/// The kind of farm that a schematic was taken for, and the evidence.
pub struct Recognition {
    /// The scene as the user gave it, with nothing assumed.
    input: Scene,
    survey: Survey,
    choices: UserChoices,
    /// The same without the keys that a saved scene marks as guesses.
    firm_choices: UserChoices,
    clues: Vec<Clue>,
    chosen: Candidate,
    ranking: Vec<Candidate>,
}

/// Another setting that fits the clues.
pub struct Rival {
    /// As a sentence has it: "a gold farm".
    pub kind: Sentence,
    /// What speaks most for it.
    pub clue: Sentence,
    pub scene: Scene,
}

/// Builds a scene in the setting that it was meant for.
pub fn build(scene: &Scene) -> Result<BuiltScene> {
    work_out(scene)?.scene.build()
}

pub fn work_out(scene: &Scene) -> Result<Setting> {
    // What is assumed is written as keys, whose places are those from before the move.
    let mut setting = where_it_was_built(&scene.without(&["move_by"]))?;
    setting.scene.put_all_of(&scene.with_only(&["move_by"]));
    Ok(setting)
}

fn where_it_was_built(scene: &Scene) -> Result<Setting> {
    let Some((schematic, path)) = scene.schematic_to_settle()? else {
        return Ok(Setting {
            scene: with_machine_of_save(scene)?,
            reading: None,
        });
    };
    let survey = match Survey::new(scene, schematic, &path) {
        Ok(survey) => survey,
        Err(cause) => {
            // If the fault is the file's or a key's, building the scene names it better.
            let warning = Warning::SettingUnknown { cause };
            return Ok(Setting {
                scene: scene.settled(Vec::new(), vec![warning]),
                reading: None,
            });
        }
    };
    let choices = UserChoices::read(scene, survey.game())?;
    let clues = clues::find(&survey);
    let ranking = clues::rank(&survey, &clues);
    let chosen = spawner_farm::candidate(scene, &survey, &choices, &ranking[0])?
        .unwrap_or_else(|| choose(&survey, &choices, &ranking));
    let reading = Recognition {
        input: scene.clone(),
        firm_choices: UserChoices::read(&scene.without_guesses(), survey.game())?,
        survey,
        choices,
        clues,
        chosen,
        ranking,
    };
    Ok(Setting {
        scene: reading.findings()?.applied_to(scene),
        reading: Some(reading),
    })
}

/// A scene's blocks as they were saved, ready for its machine to be tried.
fn as_saved(scene: &Scene, setting: &Findings, has_lives: bool) -> Result<BuiltScene> {
    let is_tried = machine::is_wanted(scene, has_lives)? || scene.has_key("flush");
    let mut scene = setting.applied_to(&scene.with_only_blocks());
    if scene.has_key("schematic") {
        scene.put(KeyValue::Drain(false));
    }
    scene.put(KeyValue::Redstone(is_tried));
    scene.build_whole()
}

/// A save's machine is read only inside its `farm` box. A scene file has to ask for that.
fn with_machine_of_save(scene: &Scene) -> Result<Scene> {
    let has_lives = machine::wants_lives(scene, scene.is_bare())?;
    let has_farm = scene.has_key("world") && scene.has_key("farm") && !scene.is_settled();
    if !has_farm || !(has_lives || scene.has_key("flush") || scene.is_bare()) {
        return Ok(scene.clone());
    }
    let setup = as_saved(scene, &Findings::default(), has_lives)?;
    let Some(farm) = setup.conditions.farm else {
        return Ok(scene.clone());
    };
    let mut floors = stand::floors_in(&without_flush(&setup.world, farm.bounds)?, farm.bounds);
    let mut findings = Findings::default();
    let has_spawners = !setup
        .world
        .find(farm.bounds, "spawner|trial_spawner")
        .is_empty();
    if has_spawners && scene.is_bare() {
        findings.assume(Assumption::of(
            KeyValue::Spawners(true),
            msg!("spawner-why-at-work"),
        ));
    }
    let mut spawners = SpawnerBlock::all(&setup.world);
    let is_theirs = scene.keys()?.spawners.or(scene.is_bare())
        && floors.len() < spawner_farm::MOST_FLOORS * spawners.len();
    spawners.retain(|_| is_theirs);
    floors.extend(free_cells(&setup.world, &spawners));
    if scene.is_bare() && !setup.notes.assumes("random_tick_speed") {
        findings.assumptions.extend(own_source::random_ticks(
            &setup.world,
            farm.bounds,
            setup.world.dimension,
        ));
    }
    let mut farm = PlacedFarm::new(setup, farm.bounds, floors);
    farm.spawners = spawners;
    if scene.keys()?.villagers.or(scene.is_bare()) && farm.has_a_scared_village() {
        farm.source = MobSource::Villagers;
        findings.assume(own_source::villagers());
        farm.floors
            .extend(own_source::cells(farm.source, &farm.world, farm.bounds));
    }
    Ok(machine::read(scene, findings, &farm, has_lives)?.applied_to(scene))
}

fn choose(survey: &Survey, choices: &UserChoices, ranking: &[Candidate]) -> Candidate {
    let game = survey.game();
    let is_farm = |candidate: &&Candidate| candidate.kind.purpose != Purpose::Nothing;
    // Whoever names a structure or slime chunks has a farm, whatever it looks like.
    let is_said_to_be_farm = choices.has_slime_chunks
        || choices
            .structures
            .as_ref()
            .is_some_and(|all| !all.is_empty());
    let wanted = match choices.purpose {
        Some(purpose) => ranking
            .iter()
            .filter(|candidate| candidate.kind.purpose == purpose)
            .collect_vec(),
        None if is_farm(&&ranking[0]) || is_said_to_be_farm => {
            ranking.iter().filter(is_farm).collect_vec()
        }
        None => vec![&ranking[0]],
    };
    // A farm that cannot work where the user put it stays what it is, so that the answer can say
    // why it fails.
    let can_work = |candidate: &&&Candidate| {
        choices.allows(game, &candidate.kind)
            && (candidate.score.is_finite() || choices.purpose.is_some())
    };
    match (
        wanted.iter().find(can_work).or(wanted.first()),
        choices.purpose,
    ) {
        (Some(&candidate), _) => candidate.clone(),
        (None, Some(Purpose::Mob(mob))) => Candidate {
            kind: Kind::for_mob(game, mob),
            score: 0.0,
            reasons: Vec::new(),
        },
        (None, _) => ranking[0].clone(),
    }
}

impl Recognition {
    fn findings(&self) -> Result<Findings> {
        let scene = &self.input;
        let mut findings = self.findings_for(scene, &self.choices)?;
        if findings.saw_no_mobs && self.choices.player.is_some() {
            // The machine is the same wherever the player has strayed to.
            let unplaced = UserChoices {
                player: None,
                ..self.choices.clone()
            };
            findings = self.findings_for(&scene.without(&["players"]), &unplaced)?;
            findings.forget("players");
        }
        let conditions = findings.applied_to(scene).conditions_unbuilt()?;
        if conditions.simulates_lives {
            return Ok(findings);
        }
        if scene.is_a_guess("lifetime") {
            // Whatever kept its lives from being played when the scene was saved.
            findings.warnings = self
                .findings_for(&scene.without(&["lifetime"]), &self.choices)?
                .warnings;
        }
        let needs_a_sword =
            self.chosen.kind.stands_at_kill || sword::prize_for_a_player(&conditions).is_some();
        if needs_a_sword && scene.is_bare() {
            findings.assume(sword::looting());
        }
        Ok(findings)
    }

    fn findings_for(&self, scene: &Scene, choices: &UserChoices) -> Result<Findings> {
        let fit = Fit::new(&self.survey, choices, &self.chosen);
        let mut setting = Findings {
            assumptions: fit.assumptions(),
            warnings: self.warnings(),
            ..Findings::default()
        };
        let has_lives = machine::wants_lives(scene, self.chosen.kind.purpose != Purpose::Nothing)?;
        // A scene file's blocks stay as they have always been.
        if scene.is_bare() && self.chosen.kind.purpose != Purpose::Nothing {
            setting.assumptions.extend(ground::assumption(&self.survey));
            setting.assumptions.extend(own_source::random_ticks(
                &self.survey.site.world,
                self.survey.whole,
                fit.dimension,
            ));
        }
        if !has_lives && !scene.has_key("flush") && !self.runs_machine(scene)? {
            return Ok(setting);
        }
        let setup = as_saved(scene, &setting, has_lives)?;
        let corner = setup
            .notes
            .schematic
            .map_or(self.survey.corner, |placed| placed.min);
        let [min, max] = [self.survey.built.min, self.survey.built.max]
            .map(|cell| cell.moved(self.survey.corner, corner));
        let floors = fit.floors_at(corner).collect();
        let whole = setup.notes.schematic;
        let mut farm = PlacedFarm::new(setup, Bounds { min, max }, floors);
        farm.whole = whole.unwrap_or(farm.bounds);
        farm.mob = Some(self.chosen.kind.mob(self.survey.game()));
        farm.source = self.chosen.kind.source();
        if farm.source == MobSource::Spawner {
            farm.spawners = SpawnerBlock::all(&farm.world);
        }
        farm.lacks_afk_spot = choices.player.is_none() && !fit.has_afk_spot(corner);
        farm.is_for_angry_mobs = self.chosen.kind.lure == Some("player");
        farm.usual_lure = self.chosen.kind.lure.filter(|_| !farm.is_for_angry_mobs);
        machine::read(scene, setting, &farm, has_lives)
    }

    fn runs_machine(&self, scene: &Scene) -> Result<bool> {
        let has_lives = machine::wants_lives(scene, self.chosen.kind.purpose != Purpose::Nothing)?;
        Ok(machine::is_wanted(scene, has_lives)?
            && machine::has_machinery(&self.survey.site.world, self.survey.whole))
    }

    /// What the build was taken for, as a sentence has it: "a gold farm".
    pub fn kind(&self) -> Sentence {
        self.chosen.kind.called.clone()
    }

    /// Whether it is a mob farm of a kind that is not simulated.
    pub fn is_unrated(&self) -> bool {
        self.chosen.kind.is_unrated()
    }

    /// The rates that its signs give.
    pub fn claims(&self) -> Vec<Claim> {
        let claims = self.survey.signs.iter().flat_map(Sign::claims);
        claims
            .unique_by(|claim| (claim.sign.clone(), claim.per_hour as u64))
            .take(MOST_CLAIMS)
            .collect()
    }

    /// Each clue that was found, with the kinds of build that it speaks most for.
    pub fn clues_found(&self) -> Vec<(Sentence, Vec<Sentence>)> {
        let favoured = |clue: &Clue| {
            let kinds = self
                .ranking
                .iter()
                .map(|candidate| &candidate.kind)
                .filter(|kind| clue.weight_for(kind) > 0.0);
            let ranked = kinds.sorted_by(|a, b| clue.weight_for(b).total_cmp(&clue.weight_for(a)));
            without_repeats(ranked.map(|kind| &kind.called))
        };
        let clues = self
            .clues
            .iter()
            .map(|clue| (clue.says.clone(), favoured(clue)));
        clues.filter(|(_, kinds)| !kinds.is_empty()).collect()
    }

    /// The other farms that it could be, where the user put it, likeliest first.
    fn rivals(&self) -> impl Iterator<Item = &Candidate> {
        let game = self.survey.game();
        let best = self.ranking[0].score.min(self.chosen.score);
        let rivals = self.ranking.iter().filter(move |rival| {
            ![Purpose::Nothing, self.chosen.kind.purpose].contains(&rival.kind.purpose)
                && self.chosen.kind.is_natural()
                && rival.kind.is_natural()
                && rival.score.is_finite()
                && rival.score > best - FAR_BEHIND
                && self.firm_choices.allows(game, &rival.kind)
        });
        rivals.unique_by(move |rival| rival.kind.purpose.name(game))
    }

    pub fn alternatives(&self) -> Vec<Rival> {
        let choices = UserChoices {
            purpose: None,
            ..self.firm_choices.clone()
        };
        let alternative = |rival: &Candidate| {
            let clue = rival
                .reasons
                .first()
                .cloned()
                .unwrap_or(msg!("setting-floors-would-do"));
            let assumptions = Fit::new(&self.survey, &choices, rival).assumptions();
            Rival {
                kind: rival.kind.called.clone(),
                clue,
                scene: self
                    .input
                    .without_guesses()
                    .settled(assumptions, Vec::new()),
            }
        };
        self.rivals()
            .take(MOST_ALTERNATIVES)
            .map(alternative)
            .collect()
    }

    fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let called = self.kind();
        let is_guess = self.firm_choices.purpose.is_none();
        let rival = self
            .rivals()
            .next()
            .filter(|rival| is_guess && rival.score > self.chosen.score - CLOSE);
        if self.chosen.kind.purpose == Purpose::Nothing {
            warnings.extend(is_guess.then_some(Warning::NoFarm { looks_like: called }));
        } else if let Some(rival) = rival {
            warnings.push(Warning::WeakClues {
                taken_for: called,
                rival: rival.kind.called.clone(),
            });
        }
        if !machine::has_own_flush(&self.input) {
            warnings.extend(self.flush().warning(&self.survey));
        }
        warnings
    }

    pub fn flush(&self) -> Flush {
        let is_for_dark_floors = self.chosen.kind.groups.contains(&"dark");
        if is_for_dark_floors && !self.runs_machine(&self.input).unwrap_or(false) {
            Flush::of(&self.survey, self.choices.drain)
        } else {
            Flush::None
        }
    }
}
