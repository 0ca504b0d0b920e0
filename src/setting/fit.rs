//! From a kind of farm to values for the scene keys that a schematic leaves open.

use itertools::Itertools;

use super::clues::Candidate;
use super::flush::Flush;
use super::given::Given;
use super::kinds::{Height, Kind};
use super::outline;
use super::signs::{Sign, Stand};
use super::survey::{Survey, sample};
use crate::game::Dimension;
use crate::notes::Assumption;
use crate::scene::{NETHER_ROOF, stand};
use crate::words::{count, key, percent, plural, say};
use crate::world::{Bounds, Cell};

/// A perch is the builder's own choice, so it is taken if it has this share of the floors that the
/// best place has.
const GOOD_ENOUGH: f64 = 0.7;
/// A sign is believed sooner. With less than this it only points the way.
const ENOUGH_FOR_A_SIGN: f64 = 0.3;
/// A chunk with less than this share of the fullest one's floors only holds their rim.
const LEAST_SHARE_OF_CHUNK: f64 = 0.4;

/// A place for the player, in the survey's coordinates.
struct Post {
    feet: Cell,
    in_words: String,
    is_the_builders: bool,
}

/// A build, taken as one kind of farm.
pub struct Fit<'a> {
    pub(super) survey: &'a Survey,
    pub(super) given: &'a Given,
    pub(super) kind: &'a Kind,
    pub(super) dimension: Dimension,
    pub(super) height: Height,
    /// Those that its mob can use; or all, if it can use none.
    pub(super) floors: Vec<Cell>,
    reasons: &'a [String],
}

impl<'a> Fit<'a> {
    pub fn new(survey: &'a Survey, given: &'a Given, candidate: &'a Candidate) -> Self {
        let kind = &candidate.kind;
        let dimension = given.dimension.unwrap_or(kind.dimension);
        let mob = kind.mob(survey.game());
        let all = survey.cells_for(mob);
        let usable = all
            .iter()
            .copied()
            .filter(|&cell| survey.can_use(cell, mob, dimension))
            .collect_vec();
        Self {
            survey,
            given,
            kind,
            dimension,
            height: if dimension == kind.dimension {
                kind.height
            } else {
                Height::Surface
            },
            floors: if usable.is_empty() {
                all.to_vec()
            } else {
                usable
            },
            reasons: &candidate.reasons,
        }
    }

    /// Its floors, with the schematic's lowest corner at some place.
    pub(super) fn floors_at(&self, corner: Cell) -> impl Iterator<Item = Cell> {
        self.floors
            .iter()
            .map(move |floor| floor.moved(self.survey.corner, corner))
    }

    pub(super) fn needs_slime_chunks(&self) -> bool {
        self.height == Height::SlimeChunk && !self.given.has_slime_chunks
    }

    /// The boxes of its structure that hold most of its floors.
    pub(super) fn structure_boxes(&self) -> Vec<Bounds> {
        match self
            .kind
            .structure
            .as_ref()
            .filter(|_| self.height == Height::Structure)
            .map(|home| home.size)
        {
            Some(Some(size)) => outline::fit_boxes(&self.floors, size),
            Some(None) => Bounds::around(self.floors.iter().copied())
                .into_iter()
                .collect(),
            None => Vec::new(),
        }
    }

    /// Keys that the user gave may be among them; the scene keeps its own.
    pub fn assumptions(&self) -> Vec<Assumption> {
        let mut assumptions = self.purpose_and_home();
        let corner = self.given.corner.unwrap_or_else(|| {
            let placed = self.place();
            assumptions.push(Assumption::new(
                "at",
                format!("{:?}", <[i32; 3]>::from(placed.corner)),
                placed.reason,
            ));
            placed.corner
        });
        assumptions.extend(self.structures(corner));
        assumptions.extend(self.slime_chunks(corner));
        assumptions.extend(self.bedrock_ceiling(corner));
        assumptions.extend(
            self.player(corner)
                .filter(|_| self.given.player.is_none())
                .map(|post| self.player_at(post, corner)),
        );
        let drained = self.survey.site.notes.drained;
        assumptions.extend(
            (drained > 0 && Flush::of(self.survey, self.given.drain) != Flush::InTurns).then(
                || {
                    Assumption::new(
                        "drain",
                        true,
                        format!(
                            "{} had water out when it was saved",
                            count(drained, "dispenser")
                        ),
                    )
                },
            ),
        );
        assumptions
    }

    fn purpose_and_home(&self) -> Vec<Assumption> {
        let game = self.survey.game();
        let called = &self.kind.called;
        let mut assumptions = Vec::new();
        if self.given.purpose.is_none() {
            let reason = if self.reasons.is_empty() {
                "nothing in it points to another kind".into()
            } else {
                self.reasons.join("; ")
            };
            assumptions.push(Assumption::new("for", self.kind.purpose.name(game), reason));
        }
        let reason = match (
            self.given.dimension,
            self.reasons
                .first()
                .filter(|_| self.given.purpose.is_none()),
        ) {
            (Some(_), _) => "that of the biome or structure that you gave".into(),
            (None, Some(clue)) => format!("it is {called}: {clue}"),
            (None, None) => format!("it is {called}"),
        };
        assumptions.push(Assumption::new("dimension", self.dimension.name(), reason));

        let saved = self
            .survey
            .schematic
            .about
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
        assumptions.push(match saved.filter(|&biome| self.kind.suits(game, biome)) {
            _ if self.dimension != self.kind.dimension => Assumption::new(
                "biome",
                self.dimension.default_biome(),
                "the usual one there",
            ),
            Some(biome) => Assumption::new("biome", name_of(biome), "from the file"),
            None if self.kind.structure.is_some() => Assumption::new(
                "biome",
                name_of(self.kind.biome),
                "a usual one for its structure",
            ),
            None if self.kind.groups.contains(&"swamp") => Assumption::new(
                "biome",
                name_of(self.kind.biome),
                "its clues point to a swamp, where slimes join the mix",
            ),
            None if is_plain => Assumption::new(
                "biome",
                name_of(self.kind.biome),
                format!("the usual one for {called}"),
            ),
            None => Assumption::new(
                "biome",
                name_of(self.kind.biome),
                format!("{mobs} are commonest there"),
            ),
        });
        assumptions
    }

    fn structures(&self, corner: Cell) -> Option<Assumption> {
        let home = self.kind.structure.as_ref()?;
        let boxes = Some(self.structure_boxes()).filter(|boxes| !boxes.is_empty())?;
        let share = outline::floors_in(&boxes, &self.floors) as f64 / self.floors.len() as f64;
        let written = boxes.iter().map(|bounds| {
            let [min, max] =
                [bounds.min, bounds.max].map(|cell| cell.moved(self.survey.corner, corner));
            format!(
                "{{ kind = \"{}\", box = {:?} }}",
                home.name,
                Bounds { min, max }.corners()
            )
        });
        let reason = format!(
            "{}, laid over {} of its floors",
            home.in_words,
            percent(share)
        );
        Some(Assumption::new(
            "structures",
            format!("[{}]", written.format(", ")),
            reason,
        ))
    }

    fn slime_chunks(&self, corner: Cell) -> Option<Assumption> {
        let floors = outline::floors_by_chunk(self.floors_at(corner));
        let fullest = *floors
            .values()
            .max()
            .filter(|_| self.needs_slime_chunks() && self.given.world_seed.is_none())?;
        let chunks = floors
            .iter()
            .filter(|(_, floors)| **floors as f64 >= LEAST_SHARE_OF_CHUNK * fullest as f64);
        let chunks = chunks.map(|(chunk, _)| [chunk.x, chunk.z]).collect_vec();
        Some(Assumption::new(
            "slime_chunks",
            format!("{chunks:?}"),
            say![
                "its floors fill ",
                count(chunks.len(), "chunk"),
                "; or give ",
                key("world_seed")
            ],
        ))
    }

    fn bedrock_ceiling(&self, corner: Cell) -> Option<Assumption> {
        let is_under = self.floors_at(corner).any(|floor| floor.y <= NETHER_ROOF);
        (self.dimension == Dimension::Nether && is_under).then(|| {
            Assumption::new(
                "bedrock_ceiling",
                true,
                "it stands under the Nether's roof, which every column reaches up to",
            )
        })
    }

    fn player_at(&self, post: Post, corner: Cell) -> Assumption {
        let floors = sample(&self.floors);
        let share =
            percent(stand::floors_in_range(post.feet, &floors) as f64 / floors.len() as f64);
        let feet = post.feet.moved(self.survey.corner, corner).feet();
        Assumption::new(
            "players",
            format!("[{feet:?}]"),
            format!("{}; {share} of the floors are in range", post.in_words),
        )
    }

    /// Whether the build itself says where its player belongs.
    pub(super) fn has_a_post(&self, corner: Cell) -> bool {
        self.kind.stands_at_kill || self.player(corner).is_some_and(|post| post.is_the_builders)
    }

    /// The place that a sign gives, in the survey's coordinates.
    fn post_by(&self, sign: &Sign, corner: Cell) -> Option<Cell> {
        let world = &self.survey.site.world;
        let is_free = |cell: Cell| world.facts(cell).shape.is_empty();
        let can_stand =
            |feet: &Cell| is_free(*feet) && is_free(feet.up(1)) && !is_free(feet.up(-1));
        match sign.stand()? {
            Stand::AtHeight(y) => Some(Cell {
                y: y - corner.y + self.survey.corner.y,
                ..sign.on
            }),
            Stand::Above(blocks) => Some(sign.at.up(blocks)),
            Stand::Here => {
                let near = Bounds::of(sign.at).grown(2, 2).cells().filter(can_stand);
                let nearest =
                    near.min_by(|a, b| a.distance(sign.at).total_cmp(&b.distance(sign.at)));
                nearest.or(Some(sign.at))
            }
        }
    }

    fn player(&self, corner: Cell) -> Option<Post> {
        let survey = self.survey;
        let floors = Some(sample(&self.floors)).filter(|floors| !floors.is_empty())?;
        let in_range = |feet: Cell| stand::floors_in_range(feet, &floors);
        let best = stand::best_place(&survey.site.world, survey.built, &floors, survey.kill);
        let by_sign = |sign: &Sign| {
            let feet = self.post_by(sign, corner)?;
            let in_words = format!("a sign says \"{}\"", sign.text);
            (in_range(feet) as f64 > ENOUGH_FOR_A_SIGN * in_range(best) as f64).then_some(Post {
                feet,
                in_words,
                is_the_builders: true,
            })
        };
        if let Some(post) = survey.signs.iter().find_map(by_sign) {
            return Some(post);
        }
        let at_kill = survey
            .kill
            .filter(|_| self.kind.stands_at_kill)
            .map(|kill| (kill, "at the kill"));
        // A lower perch is on the way to a higher one.
        let most = survey
            .perches
            .iter()
            .map(|perch| in_range(perch.feet))
            .max()
            .unwrap_or(0);
        let perch = (survey.perches.iter())
            .filter(|perch| in_range(perch.feet) as f64 >= GOOD_ENOUGH * most as f64)
            .max_by_key(|perch| perch.feet.y);
        let built_for = at_kill
            .into_iter()
            .chain(perch.map(|perch| (perch.feet, perch.in_words)));
        let own = built_for
            .into_iter()
            .find(|&(feet, _)| in_range(feet) as f64 >= GOOD_ENOUGH * in_range(best) as f64);
        let (feet, place) = own.unwrap_or((best, "it has no AFK spot, so a good one was picked"));
        Some(Post {
            feet,
            in_words: place.into(),
            is_the_builders: own.is_some(),
        })
    }
}
