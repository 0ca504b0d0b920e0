//! A question, as every front end puts it.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer};

use super::input::{Input, Override};
use crate::render::Style;
use crate::study::inspect::overhead::Viewpoint;
use crate::study::sweep::Shard;
use crate::words::{Lang, Wording};
use crate::{Effort, Engine, ExportFormat, Options, Order, RoofOptions, TraceOptions};

#[derive(Debug, Deserialize)]
pub struct Request {
    #[serde(flatten)]
    pub question: Question,
    #[serde(default)]
    pub sampling: Sampling,
    #[serde(default, deserialize_with = "parsed")]
    pub lang: Lang,
    #[serde(default)]
    pub chart: Chart,
    /// Where the front end will save the answer's files, which are then named by their paths.
    #[serde(default)]
    pub folder: Option<PathBuf>,
    /// A rate's maps take a run of their own. With this they are left to `Reply::with_maps`, so that
    /// the rate need not wait for them.
    #[serde(default)]
    pub maps_later: bool,
}

/// Most are named as the commands are.
#[derive(Debug, Deserialize)]
#[serde(tag = "question", rename_all = "lowercase")]
pub enum Question {
    Simulate {
        input: Input,
        observed: Option<Observed>,
    },
    /// The rate alone, as a point of a sweep has it.
    Rate {
        input: Input,
    },
    /// A count from the game by itself, without the rate.
    Count {
        input: Input,
        observed: Observed,
    },
    Advise {
        input: Input,
    },
    Design {
        #[serde(flatten)]
        order: Order,
        /// The keys of the world to build in.
        #[serde(default)]
        set: Vec<Override>,
    },
    Rank {
        /// Each is a file, or a folder of them.
        inputs: Vec<Input>,
    },
    Why {
        input: Input,
        at: [i32; 3],
    },
    Roof {
        input: Input,
        #[serde(flatten)]
        roof: Roof,
    },
    Afk {
        input: Input,
    },
    Compare {
        input: Input,
        other: Input,
    },
    Sweep {
        input: Input,
        /// Each as `NAME=VALUES`.
        vary: Vec<String>,
        shard: Option<Shard>,
    },
    Merge {
        folders: Vec<PathBuf>,
    },
    /// The values that a sweep would give one name.
    Values {
        vary: String,
    },
    Inspect {
        path: PathBuf,
        /// As in an [`Input`].
        #[serde(default)]
        name: String,
        dimension: Option<String>,
    },
    Export {
        input: Input,
        /// Only its extension is read. Saving is the front end's job.
        file: PathBuf,
    },
    /// The build as a litematic that knows its place, with the settings that no schematic can hold.
    Handout {
        input: Input,
    },
    /// Reads an input, and builds nothing. Gives a scene file's text, with what was set written in.
    Open {
        input: Input,
    },
    /// A save from above.
    Map {
        path: PathBuf,
        dimension: Option<String>,
        #[serde(flatten)]
        view: Viewpoint,
    },
    /// The blocks, for a front end to draw.
    Model {
        input: Input,
    },
    Replay {
        input: Input,
        ticks: u32,
    },
    Figures {
        packs: Option<u64>,
        version: Option<String>,
        dimension: Option<String>,
    },
    Phases {
        event: Option<String>,
        version: Option<String>,
    },
    Switch {
        layout: Option<PathBuf>,
        hoppers: Option<usize>,
        stored: Option<u32>,
        /// The scene in which to count what leaks.
        input: Option<Input>,
        /// With no such scene, these are set on the layout's own players.
        #[serde(default)]
        set: Vec<Override>,
    },
    Trace {
        input: Input,
        #[serde(flatten)]
        options: TraceOptions,
    },
    Template {
        name: String,
        version: Option<String>,
    },
    Releases,
    /// The keys of a scene, for a front end to make its controls from.
    Keys,
    /// The items that a design can be ordered for.
    Orderable,
}

/// How long to sample. With nothing given, it is to the default precision.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sampling {
    pub precision: Option<f64>,
    pub hours: Option<f64>,
    pub ticks: Option<u64>,
    pub seed: Option<u64>,
    #[serde(default)]
    pub engine: EngineName,
    /// Whether a run that is stopped gives what is known so far.
    #[serde(skip)]
    pub answers_when_stopped: bool,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum EngineName {
    #[default]
    Fast,
    Reference,
}

/// A count from the game.
#[derive(Debug, Deserialize)]
pub struct Observed {
    pub count: u64,
    pub hours: f64,
    /// The default is what the headline counts.
    pub name: Option<String>,
}

#[derive(Debug, Default, Deserialize)]
pub struct Roof {
    pub y: Option<i32>,
    pub block: Option<String>,
    pub around: Option<[i32; 4]>,
    pub most_width: Option<u32>,
    /// With one, the answer is the best roof of so many blocks.
    pub budget: Option<usize>,
}

/// How a sweep's pictures are drawn.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Chart {
    pub title: Option<String>,
    pub log_x: bool,
    pub log_y: bool,
}

fn parsed<'de, D: Deserializer<'de>>(from: D) -> Result<Lang, D::Error> {
    String::deserialize(from)?
        .parse()
        .map_err(serde::de::Error::custom)
}

pub(super) const EXPORT_FORMATS: [(&str, ExportFormat); 3] = [
    ("litematic", ExportFormat::Litematic),
    ("schem", ExportFormat::Schem),
    ("mcfunction", ExportFormat::Function),
];

impl Sampling {
    pub fn options(&self) -> Options {
        let effort = (self.ticks.map(Effort::Ticks))
            .or(self.hours.map(Effort::of_hours))
            .or(self.precision.map(Effort::Precision));
        let usual = Options::default();
        Options {
            effort: effort.unwrap_or(usual.effort),
            engine: match self.engine {
                EngineName::Fast => Engine::Fast,
                EngineName::Reference => Engine::Reference,
            },
            seed: self.seed.unwrap_or(usual.seed),
            eases_off_for_lives: effort.is_none(),
            answers_when_stopped: self.answers_when_stopped,
        }
    }
}

impl Roof {
    pub(super) fn options(&self) -> RoofOptions {
        RoofOptions {
            y: self.y,
            block: self.block.clone(),
            around: self.around,
        }
    }
}

impl Question {
    /// Its scenes, in order.
    pub fn inputs(&self) -> Vec<&Input> {
        match self {
            Self::Simulate { input, .. }
            | Self::Rate { input }
            | Self::Count { input, .. }
            | Self::Handout { input }
            | Self::Open { input }
            | Self::Advise { input }
            | Self::Why { input, .. }
            | Self::Roof { input, .. }
            | Self::Afk { input }
            | Self::Sweep { input, .. }
            | Self::Export { input, .. }
            | Self::Trace { input, .. }
            | Self::Model { input }
            | Self::Replay { input, .. } => vec![input],
            Self::Compare { input, other } => vec![input, other],
            Self::Switch { input, .. } => input.iter().collect(),
            _ => Vec::new(),
        }
    }
}

impl Request {
    /// How its answer is shown, with the inputs called by their names.
    pub fn style(&self, wording: &'static dyn Wording) -> Style {
        let names = match &self.question {
            Question::Inspect { name, .. } => vec![name],
            question => question.inputs().iter().map(|own| &own.name).collect(),
        };
        let name = |place: usize| names.get(place).copied().cloned();
        Style {
            is_only_printed: self.maps_later,
            name: name(0).unwrap_or_default(),
            second_name: name(1).unwrap_or_default(),
            lang: self.lang,
            title: self.chart.title.clone(),
            log_x: self.chart.log_x,
            log_y: self.chart.log_y,
            wording,
        }
    }
}
