//! A question, as a front end sends it.

use std::path::Path;

use serde::Deserialize;
use spawnlab::render::{Lang, Style};
use spawnlab::{Effort, Engine, Files, Options, RoofOptions, Scene};

/// A scene, a schematic or a world, with the keys that are set on it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    path: String,
    /// Each value as a scene file would have it.
    #[serde(default)]
    set: Vec<(String, String)>,
}

impl Input {
    pub fn open(&self, files: impl Files + 'static) -> spawnlab::Result<Scene> {
        let mut scene = Scene::open_in(files, &self.path)?;
        for (name, value) in &self.set {
            scene.set(name, value)?;
        }
        Ok(scene)
    }

    pub fn name(&self) -> String {
        let stem = Path::new(&self.path).file_stem().unwrap_or_default();
        stem.to_string_lossy().into()
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum EngineName {
    Fast,
    Reference,
}

/// With nothing given, these are the command line's defaults.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sampling {
    precision: Option<f64>,
    hours: Option<f64>,
    ticks: Option<u64>,
    seed: Option<u64>,
    engine: Option<EngineName>,
}

impl Sampling {
    pub fn options(&self) -> Options {
        let effort = self
            .ticks
            .map(Effort::Ticks)
            .or(self.hours.map(Effort::of_hours))
            .or(self.precision.map(Effort::Precision));
        let mut options = Options::default();
        options.eases_off_for_lives = effort.is_none();
        options.effort = effort.unwrap_or(options.effort);
        options.seed = self.seed.unwrap_or(options.seed);
        if let Some(EngineName::Reference) = self.engine {
            options.engine = Engine::Reference;
        }
        options
    }
}

#[derive(Debug, Default, Deserialize)]
pub struct Roof {
    y: Option<i32>,
    block: Option<String>,
    around: Option<[i32; 4]>,
}

impl Roof {
    pub fn options(&self) -> RoofOptions {
        let mut options = RoofOptions::default();
        options.y = self.y;
        options.block.clone_from(&self.block);
        options.around = self.around;
        options
    }
}

#[derive(Debug, Deserialize)]
pub struct Observed {
    pub count: u64,
    pub hours: f64,
    pub name: Option<String>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Litematic,
    Schem,
    Mcfunction,
}

/// Most are named as the commands are.
#[derive(Debug, Deserialize)]
#[serde(tag = "question", rename_all = "lowercase")]
pub enum Question {
    Simulate {
        input: Input,
        observed: Option<Observed>,
    },
    /// The measure alone, as a point of a sweep has it.
    Rate {
        input: Input,
    },
    Advise {
        input: Input,
    },
    Why {
        input: Input,
        at: [i32; 3],
    },
    Roof {
        input: Input,
        #[serde(flatten)]
        roof: Roof,
        most_width: Option<u32>,
        budget: Option<usize>,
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
        vary: Vec<String>,
    },
    /// The values that a sweep would give one name.
    Values {
        vary: String,
    },
    Inspect {
        path: String,
        dimension: Option<String>,
    },
    Export {
        input: Input,
        format: Format,
    },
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
    },
    Switch {
        layout: Option<String>,
        hoppers: Option<usize>,
        stored: Option<u32>,
        input: Option<Input>,
    },
    Template {
        name: String,
        version: Option<String>,
    },
    Releases,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(try_from = "String")]
struct Language(Lang);

impl TryFrom<String> for Language {
    type Error = spawnlab::Error;

    fn try_from(tag: String) -> spawnlab::Result<Self> {
        tag.parse().map(Self)
    }
}

#[derive(Debug, Deserialize)]
pub struct Request {
    #[serde(flatten)]
    pub question: Question,
    #[serde(default)]
    pub sampling: Sampling,
    #[serde(default)]
    lang: Language,
}

impl Request {
    pub fn style(&self, name: String) -> Style {
        let mut style = Style::named(name);
        style.lang = self.lang.0;
        style
    }
}
