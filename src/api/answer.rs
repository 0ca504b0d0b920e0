//! What a question gives.

use std::path::Path;

use serde::Serialize;

use crate::answers::{
    Advice, Afk, BestRoof, Cell, Comparison, Designs, Export, Figures, Flags, Inspection, Measured,
    Model, Observed, Phases, Ranking, Replay, RoofCurve, Simulation, Sweep, Switch, Trace, Why,
};
use crate::error::Result;
use crate::render::{Page, Show, Style};
use crate::scene::keys::Key;
use crate::study::export::Handout;
use crate::study::inspect::overhead::Overhead;
use crate::{Rate, Varied};

/// It serialises as its content alone, which is the command's JSON.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Answer {
    Simulation(Box<Simulation>),
    Rate(Box<PointRate>),
    Count(Box<Observed>),
    Advice(Box<Advice>),
    Designs(Box<Designs>),
    Ranking(Box<Ranking>),
    Why(Box<Why>),
    RoofCurve(Box<RoofCurve>),
    BestRoof(Box<BestRoof>),
    Afk(Box<Afk>),
    Comparison(Box<Comparison>),
    Sweep(Box<Sweep>),
    Values(Varied),
    Inspection(Box<Inspection>),
    Export(Box<Export>),
    Handout(Box<HandedOut>),
    Map(Box<Overhead>),
    Model(Box<Model>),
    Replay(Replay),
    Figures(Box<Figures>),
    Phases(Box<Phases>),
    Switch(Box<Switch>),
    Trace(Box<Trace>),
    /// A scene's text. A schematic or a save has none.
    Scene(Option<String>),
    Names(Vec<&'static str>),
    Keys(&'static [Key]),
}

/// A rate with nothing else, for a front end that runs the points of a sweep itself.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PointRate {
    measure: Measured,
    /// Whether the run saw enough to give a rate and not only a bound.
    resolved: bool,
}

impl From<Rate> for PointRate {
    fn from(rate: Rate) -> Self {
        Self {
            measure: rate.measure,
            resolved: rate.resolved,
        }
    }
}

/// A farm as a schematic.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HandedOut {
    /// Where its lowest corner belongs.
    corner: Cell,
    #[serde(flatten)]
    flags: Flags,
    #[serde(skip)]
    pub(super) litematic: Vec<u8>,
}

impl From<Handout> for HandedOut {
    fn from(handout: Handout) -> Self {
        Self {
            corner: handout.corner,
            flags: handout.flags,
            litematic: handout.litematic,
        }
    }
}

impl Answer {
    /// Gives each file that it names the path that it gets in a folder.
    pub fn name_files_in(&mut self, folder: &Path) {
        match self {
            Self::Advice(advice) => advice.name_files_in(folder),
            Self::Designs(answer) => {
                for design in &mut answer.designs {
                    design.file = folder.join(&design.file).display().to_string();
                }
            }
            _ => {}
        }
    }

    /// Its sentences, tables and pictures. Those that are only data have none.
    pub fn page(&self, style: &Style) -> Result<Option<Page>> {
        let shown: &dyn Show = match self {
            Self::Simulation(own) => &**own,
            Self::Advice(own) => &**own,
            Self::Designs(own) => &**own,
            Self::Ranking(own) => &**own,
            Self::Why(own) => &**own,
            Self::RoofCurve(own) => &**own,
            Self::BestRoof(own) => &**own,
            Self::Afk(own) => &**own,
            Self::Comparison(own) => &**own,
            Self::Sweep(own) => &**own,
            Self::Inspection(own) => &**own,
            Self::Export(own) => &**own,
            Self::Figures(own) => &**own,
            Self::Phases(own) => &**own,
            Self::Switch(own) => &**own,
            Self::Trace(own) => &**own,
            Self::Rate(_)
            | Self::Values(_)
            | Self::Model(_)
            | Self::Replay(_)
            | Self::Count(_)
            | Self::Handout(_)
            | Self::Map(_)
            | Self::Scene(_)
            | Self::Names(_)
            | Self::Keys(_) => return Ok(None),
        };
        shown.page(style).map(Some)
    }
}
