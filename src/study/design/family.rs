//! Our farms, and the parameters of each that the search may turn. `data/designs/` has them.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::game::{Game, table};
use crate::scene::starters::template;
use crate::scene::{Purpose, Scene};

/// `data/designs/README.md` says what each means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Layout,
    Height,
    Sword,
    Size,
    Tuning,
    Roof,
    Storage,
}

const ROLES: [(&str, Role); 7] = [
    ("layout", Role::Layout),
    ("height", Role::Height),
    ("sword", Role::Sword),
    ("size", Role::Size),
    ("tuning", Role::Tuning),
    ("roof", Role::Roof),
    ("storage", Role::Storage),
];

#[derive(Debug)]
pub struct Knob {
    pub param: &'static str,
    pub role: Role,
    pub values: Vec<i32>,
}

#[derive(Debug)]
pub struct Family {
    pub name: &'static str,
    pub since: &'static str,
    items: &'static str,
    pub scene: Scene,
    pub knobs: Vec<Knob>,
}

/// One farm of a family: for each knob, which of its values it has.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    family: &'static str,
    steps: Vec<usize>,
}

impl Family {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Family>> = LazyLock::new(|| {
            table::rows(include_str!("../../../data/designs/families.tsv"))
                .map(Family::read)
                .collect()
        });
        &ALL
    }

    fn read(row: table::Row) -> Self {
        let name = row.text("family");
        let knob = |row: table::Row| Knob {
            param: row.text("param"),
            role: ROLES
                .into_iter()
                .find(|own| own.0 == row.text("role"))
                .expect("a known role")
                .1,
            values: table::items(row.text("values"), '|')
                .map(table::number)
                .collect(),
        };
        let knobs = table::rows(include_str!("../../../data/designs/knobs.tsv"));
        let called = format!("real-{name}");
        let scene = template(&called, None).and_then(|text| Scene::parse(&text, &called));
        Self {
            name,
            since: row.text("since"),
            items: row.text("items"),
            scene: scene.expect("a sound template"),
            knobs: knobs
                .filter(|row| row.text("family") == name)
                .map(knob)
                .collect(),
        }
    }

    pub fn items(&self) -> impl Iterator<Item = &'static str> + use<> {
        table::items(self.items, '|')
    }

    pub fn gives(&self, item: &str) -> bool {
        self.items().any(|own| own == item)
    }

    pub fn purpose(&self, game: &'static Game) -> Option<Purpose> {
        let name = self.scene.keys().ok()?.r#for.cloned()?;
        Purpose::named(&name, game).ok()?
    }

    /// The value that its scene gives a parameter.
    pub fn usual(&self, param: &str) -> Option<i32> {
        let (_, value) = self.scene.params().into_iter().find(|own| own.0 == param)?;
        value.parse().ok()
    }

    /// One farm for each layout, height and kill, with the scene's own values for all else.
    pub fn layouts(&self, has_looting: bool) -> Vec<Variant> {
        let steps = |knob: &Knob| match knob.role {
            Role::Sword if !has_looting => vec![0],
            Role::Layout | Role::Height | Role::Sword => (0..knob.values.len()).collect(),
            Role::Size | Role::Tuning | Role::Roof | Role::Storage => {
                let usual = knob
                    .values
                    .iter()
                    .position(|&own| Some(own) == self.usual(knob.param));
                vec![usual.expect("the scene's value is among the knob's")]
            }
        };
        let all = self.knobs.iter().map(steps).multi_cartesian_product();
        all.map(|steps| Variant {
            family: self.name,
            steps,
        })
        .collect()
    }
}

impl Variant {
    pub fn family(&self) -> &'static Family {
        let own = Family::all().iter().find(|own| own.name == self.family);
        own.expect("it was made from one")
    }

    /// The places among its family's knobs of those that have a role.
    pub fn knobs(&self, role: Role) -> impl Iterator<Item = usize> + use<> {
        self.family()
            .knobs
            .iter()
            .positions(move |knob| knob.role == role)
    }

    /// For the roles that every family has once.
    pub fn knob(&self, role: Role) -> usize {
        self.knobs(role).next().expect("every family has it")
    }

    pub fn step(&self, knob: usize) -> usize {
        self.steps[knob]
    }

    pub fn values(&self, knob: usize) -> &'static [i32] {
        &self.family().knobs[knob].values
    }

    pub fn value(&self, knob: usize) -> i32 {
        self.values(knob)[self.steps[knob]]
    }

    /// The step of a knob's least value that is at least so much, or else its last.
    pub fn step_for(&self, knob: usize, least: f64) -> usize {
        let values = self.values(knob);
        let step = values.partition_point(|&value| f64::from(value) < least);
        step.min(values.len() - 1)
    }

    pub fn with(&self, knob: usize, step: usize) -> Self {
        let mut other = self.clone();
        other.steps[knob] = step;
        other
    }

    /// `None` past an end of the knob's values.
    pub fn turned(&self, knob: usize, by: isize) -> Option<Self> {
        let step = self.steps[knob].checked_add_signed(by)?;
        (step < self.values(knob).len()).then(|| self.with(knob, step))
    }

    /// With the least size and the narrowest roof.
    pub fn smallest(&self) -> Self {
        let knobs = self.knobs(Role::Size).chain(self.knobs(Role::Roof));
        knobs.fold(self.clone(), |own, knob| own.with(knob, 0))
    }

    /// `None` if it has no roof to spare.
    pub fn with_less_roof(&self, steps: isize) -> Option<Self> {
        self.turned(self.knobs(Role::Roof).next()?, -steps)
    }

    pub fn params(&self) -> impl Iterator<Item = (&'static str, i32)> {
        let knobs = self.family().knobs.iter().zip(&self.steps);
        knobs.map(|(knob, &step)| (knob.param, knob.values[step]))
    }

    pub fn is_by_sword(&self) -> bool {
        self.knobs(Role::Sword).any(|knob| self.value(knob) > 0)
    }

    /// Whether two differ in nothing but the knobs of some roles.
    pub fn is_like(&self, other: &Self, but_for: &[Role]) -> bool {
        let mut knobs = self
            .family()
            .knobs
            .iter()
            .zip(self.steps.iter().zip(&other.steps));
        self.family == other.family
            && knobs.all(|(knob, (a, b))| a == b || but_for.contains(&knob.role))
    }
}
