//! From a kind of farm to values for the scene keys that a schematic leaves open.

use itertools::Itertools;

use super::clues::Candidate;
use super::flush::Flush;
use super::given::Given;
use super::kinds::{Height, Kind};
use super::outline;
use super::survey::{Survey, sample};
use crate::game::Dimension;
use crate::scene::{Guess, NETHER_ROOF, stand};
use crate::words::{count, percent, plural};
use crate::world::{Bounds, Cell};

/// A perch is the builder's own choice, so it is taken if it has this share of the floors that the best place has.
const GOOD_ENOUGH: f64 = 0.7;
/// A chunk with less than this share of the fullest one's floors only holds their rim.
const LEAST_SHARE_OF_CHUNK: f64 = 0.4;

/// A build, taken as one kind of farm.
pub struct Farm<'a> {
    pub(super) survey: &'a Survey,
    pub(super) given: &'a Given,
    pub(super) kind: &'a Kind,
    pub(super) dimension: Dimension,
    pub(super) height: Height,
    /// Those that its mob can use; or all, if it can use none.
    pub(super) floors: Vec<Cell>,
    reasons: &'a [String],
}

fn guess(key: &str, value: impl ToString, reason: impl ToString) -> Guess {
    Guess { key: key.into(), value: value.to_string(), reason: reason.to_string() }
}

impl<'a> Farm<'a> {
    pub fn new(survey: &'a Survey, given: &'a Given, candidate: &'a Candidate) -> Self {
        let kind = &candidate.kind;
        let dimension = given.dimension.unwrap_or(kind.dimension);
        let mob = kind.mob(survey.game());
        let all = survey.cells_for(mob);
        let usable = all.iter().copied().filter(|&cell| survey.can_use(cell, mob, dimension)).collect_vec();
        Self {
            survey,
            given,
            kind,
            dimension,
            height: if dimension == kind.dimension { kind.height } else { Height::Surface },
            floors: if usable.is_empty() { all.to_vec() } else { usable },
            reasons: &candidate.reasons,
        }
    }

    /// Its floors, with the schematic's lowest corner at some place.
    pub(super) fn floors_at(&self, corner: Cell) -> impl Iterator<Item = Cell> {
        self.floors.iter().map(move |floor| floor.moved(self.survey.corner, corner))
    }

    pub(super) fn needs_slime_chunks(&self) -> bool {
        self.height == Height::SlimeChunk && !self.given.has_slime_chunks
    }

    /// The boxes of its structure that hold most of its floors.
    pub(super) fn structure_boxes(&self) -> Vec<Bounds> {
        match self.kind.structure.as_ref().filter(|_| self.height == Height::Structure).map(|home| home.size)
        {
            Some(Some(size)) => outline::fit_boxes(&self.floors, size),
            Some(None) => Bounds::around(self.floors.iter().copied()).into_iter().collect(),
            None => Vec::new(),
        }
    }

    /// Keys that the user gave may be among them; the scene keeps its own.
    pub fn guesses(&self) -> Vec<Guess> {
        let mut guesses = self.purpose_and_home();
        let corner = self.given.corner.unwrap_or_else(|| {
            let placed = self.place();
            guesses.push(guess("at", format!("{:?}", <[i32; 3]>::from(placed.corner)), placed.reason));
            placed.corner
        });
        guesses.extend(self.structures(corner));
        guesses.extend(self.slime_chunks(corner));
        guesses.extend(self.bedrock_ceiling(corner));
        guesses.extend(self.given.player.is_none().then(|| self.player(corner)).flatten());
        let drained = self.survey.site.notes.drained;
        guesses.extend((drained > 0 && Flush::of(self.survey, self.given.drain) != Flush::InTurns).then(
            || {
                guess(
                    "drain",
                    true,
                    format!("{} had water out when it was saved", count(drained, "dispenser")),
                )
            },
        ));
        guesses
    }

    fn purpose_and_home(&self) -> Vec<Guess> {
        let game = self.survey.game();
        let called = &self.kind.called;
        let mut guesses = Vec::new();
        if self.given.purpose.is_none() {
            let reason = if self.reasons.is_empty() {
                "nothing in it points to another kind".into()
            } else {
                self.reasons.join("; ")
            };
            guesses.push(guess("for", self.kind.purpose.name(game), reason));
        }
        let reason =
            match (self.given.dimension, self.reasons.first().filter(|_| self.given.purpose.is_none())) {
                (Some(_), _) => "that of the biome or structure that you gave".into(),
                (None, Some(clue)) => format!("it is {called}: {clue}"),
                (None, None) => format!("it is {called}"),
            };
        guesses.push(guess("dimension", self.dimension.name(), reason));

        let saved = self
            .survey
            .schematic
            .biomes
            .iter()
            .exactly_one()
            .ok()
            .and_then(|name| game.lists.biome_named(name).ok());
        let is_plain = game
            .lists
            .biome_named(self.dimension.default_biome())
            .is_ok_and(|plain| plain == self.kind.biome);
        let name_of = |biome| game.lists.list(biome).name;
        let mobs = plural(game.mob(self.kind.mob(game)).name);
        guesses.push(match saved.filter(|&biome| self.kind.suits(game, biome)) {
            _ if self.dimension != self.kind.dimension => {
                guess("biome", self.dimension.default_biome(), "the usual one there")
            }
            Some(biome) => guess("biome", name_of(biome), "from the file"),
            None if self.kind.structure.is_some() => {
                guess("biome", name_of(self.kind.biome), "a usual one for its structure")
            }
            None if self.kind.groups.contains(&"swamp") => guess(
                "biome",
                name_of(self.kind.biome),
                "its clues point to a swamp, where slimes join the mix",
            ),
            None if is_plain => {
                guess("biome", name_of(self.kind.biome), format!("the usual one for {called}"))
            }
            None => guess("biome", name_of(self.kind.biome), format!("{mobs} are commonest there")),
        });
        guesses
    }

    fn structures(&self, corner: Cell) -> Option<Guess> {
        let home = self.kind.structure.as_ref()?;
        let boxes = Some(self.structure_boxes()).filter(|boxes| !boxes.is_empty())?;
        let share = outline::floors_in(&boxes, &self.floors) as f64 / self.floors.len() as f64;
        let written = boxes.iter().map(|bounds| {
            let [min, max] = [bounds.min, bounds.max].map(|cell| cell.moved(self.survey.corner, corner));
            format!("{{ kind = \"{}\", box = {:?} }}", home.name, Bounds { min, max }.corners())
        });
        let reason = format!("{}, laid over {} of its floors", home.in_words, percent(share));
        Some(guess("structures", format!("[{}]", written.format(", ")), reason))
    }

    fn slime_chunks(&self, corner: Cell) -> Option<Guess> {
        let floors = outline::floors_by_chunk(self.floors_at(corner));
        let fullest = *floors
            .values()
            .max()
            .filter(|_| self.needs_slime_chunks() && self.given.world_seed.is_none())?;
        let chunks =
            floors.iter().filter(|(_, floors)| **floors as f64 >= LEAST_SHARE_OF_CHUNK * fullest as f64);
        let chunks = chunks.map(|(chunk, _)| [chunk.x, chunk.z]).collect_vec();
        Some(guess(
            "slime_chunks",
            format!("{chunks:?}"),
            format!("its floors fill {}; or give --world-seed", count(chunks.len(), "chunk")),
        ))
    }

    fn bedrock_ceiling(&self, corner: Cell) -> Option<Guess> {
        let is_under = self.floors_at(corner).any(|floor| floor.y <= NETHER_ROOF);
        (self.dimension == Dimension::Nether && is_under).then(|| {
            guess(
                "bedrock_ceiling",
                true,
                "it stands under the Nether's roof, which every column reaches up to",
            )
        })
    }

    fn player(&self, corner: Cell) -> Option<Guess> {
        let survey = self.survey;
        let floors = Some(sample(&self.floors)).filter(|floors| !floors.is_empty())?;
        let in_range = |feet: Cell| stand::floors_in_range(feet, &floors);
        let best = stand::best_place(&survey.site.world, survey.built, &floors, survey.kill);
        let at_kill = survey.kill.filter(|_| self.kind.stands_at_kill).map(|kill| (kill, "at the kill"));
        let perch = survey.perches.iter().max_by_key(|perch| (in_range(perch.feet), perch.feet.y));
        let built_for = at_kill.into_iter().chain(perch.map(|perch| (perch.feet, perch.in_words)));
        let (feet, place) = built_for
            .into_iter()
            .find(|&(feet, _)| in_range(feet) as f64 >= GOOD_ENOUGH * in_range(best) as f64)
            .unwrap_or((best, "it has no perch, so a good place"));
        let share = percent(in_range(feet) as f64 / floors.len() as f64);
        let feet = feet.moved(survey.corner, corner).feet();
        Some(guess("players", format!("[{feet:?}]"), format!("{place}; {share} of the floors are in range")))
    }
}
