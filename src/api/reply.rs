//! Requests, answers and errors as JSON, for the front ends that are not written in Rust.

use std::sync::Arc;

use serde::Serialize;

use super::answer::Answer;
use super::door::Door;
use super::request::Request;
use crate::answers::{Maps, Mark};
use crate::error::{Error, Result};
use crate::files::Files;
use crate::render::{Page, Style};
use crate::study::measured::noun_of;
use crate::words::{Lang, SceneWording, Sentence, Voice, msg, name, verbatim};
use crate::{Scene, Watch};

pub struct Reply {
    answer: Arc<Answer>,
    /// Its first input.
    scene: Option<Scene>,
    style: Style,
    extras: Extras,
    /// For an answer that can be shown.
    pub page: Option<Page>,
    /// The page's files of data, or those that were asked for.
    pub files: Vec<(String, Vec<u8>)>,
}

/// What the command's JSON leaves out.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Extras {
    maps: Option<Maps>,
    /// The mobs that the map of spawns counts.
    mapped_mobs: Option<Sentence>,
    /// The places to go and look at.
    marks: Vec<Mark>,
    /// The text of a scene with all that was assumed, and with the best roof if that was asked for.
    scene: Option<String>,
    /// The scene's parameters, each with its value as text.
    params: Vec<(String, String)>,
    /// The files that the answer was made from, which must not be written to.
    inputs: Vec<String>,
}

/// Why a question has no answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Failure {
    /// The name of an `ErrorKind`.
    kind: String,
    /// With its place and its fix.
    message: String,
    /// It without those two.
    what: String,
    /// How to mend it.
    fix: Option<String>,
    /// The option of the question that is at fault.
    option: Option<&'static str>,
    /// The file at fault.
    source: Option<String>,
    /// Counted from 1.
    line: Option<usize>,
    #[serde(skip)]
    cause: (Error, Voice),
}

impl Failure {
    pub fn of(error: &Error, voice: Voice) -> Box<Self> {
        let (what, fix) = error.parts();
        Box::new(voice.speak(|| Self {
            kind: format!("{:?}", error.kind()),
            message: error.to_string(),
            what: what.to_string(),
            fix: fix.map(Sentence::to_string),
            option: error.option(),
            source: error.place().map(|place| place.source.clone()),
            line: error.place().and_then(|place| place.line),
            cause: (error.clone(), voice),
        }))
    }

    pub fn in_language(&self, lang: Lang) -> Box<Self> {
        let (error, voice) = &self.cause;
        Self::of(error, Voice { lang, ..*voice })
    }

    pub fn json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

/// What one and what many of a mob, an item or a block are called, from its id.
pub fn names_in(id: &str, lang: Lang) -> [String; 2] {
    let voice = Voice {
        lang,
        wording: &SceneWording,
    };
    voice.speak(|| [name(id), noun_of(id)].map(|own| own.to_string()))
}

fn unreadable(cause: serde_json::Error) -> Error {
    let text = cause.to_string();
    // The place in the request means nothing to whoever asked.
    Error::invalid(verbatim(text.split(" at line ").next().unwrap_or_default()))
}

impl<F: Files + Clone + 'static> Door<F> {
    /// Takes a [`Request`] as JSON.
    pub fn ask(&self, request: &str, watch: Watch) -> Result<Reply, Box<Failure>> {
        let request = serde_json::from_str::<Request>(request).map_err(unreadable);
        let voice = Voice {
            lang: request.as_ref().map_or(Lang::En, |own| own.lang),
            wording: self.wording,
        };
        let reply = request.and_then(|request| self.reply(&request, watch));
        reply.map_err(|error| Failure::of(&error, voice))
    }

    fn reply(&self, request: &Request, watch: Watch) -> Result<Reply> {
        let opened = self.open(request)?;
        let scene = opened.scenes.first().cloned();
        let mut answer = opened.answer(None, watch)?;
        request
            .folder
            .iter()
            .for_each(|folder| answer.name_files_in(folder));
        let files = take_files(&mut answer);
        let mut reply = Reply::new(answer.into(), scene, request.style(self.wording))?;
        reply.files.extend(files);
        if !request.maps_later {
            reply.add_maps();
        }
        Ok(reply)
    }
}

fn extras_of(answer: &Answer, scene: &Scene) -> Extras {
    let (text, rate) = match answer {
        Answer::Simulation(own) => (Some(scene.to_toml(&own.basis.assumptions)), Some(own)),
        Answer::Model(own) => (Some(scene.to_toml(&own.basis.assumptions)), None),
        Answer::BestRoof(own) => (Some(own.roofed.0.to_toml(&[])), None),
        _ => (None, None),
    };
    Extras {
        maps: None,
        mapped_mobs: rate.map(|own| own.mapped_mobs()),
        marks: rate.map(|own| own.marks()).unwrap_or_default(),
        scene: text,
        params: scene.params(),
        inputs: scene
            .files()
            .iter()
            .map(|path| path.display().to_string())
            .collect(),
    }
}

/// Those that belong to no page. The answer is left without them, since they can be large.
fn take_files(answer: &mut Answer) -> Vec<(String, Vec<u8>)> {
    match answer {
        Answer::Export(own) => (1..)
            .map(|part: u32| part.to_string())
            .zip(std::mem::take(&mut own.files))
            .collect(),
        Answer::Handout(own) => vec![("litematic".into(), std::mem::take(&mut own.litematic))],
        Answer::Model(own) => {
            let cells = std::mem::take(&mut own.cells).into_iter();
            vec![("cells".into(), cells.flat_map(u16::to_le_bytes).collect())]
        }
        _ => Vec::new(),
    }
}

impl Reply {
    fn new(answer: Arc<Answer>, scene: Option<Scene>, style: Style) -> Result<Self> {
        let page = answer.page(&style)?;
        // An export's files are the parts of its build, and nothing else.
        let with_files = page
            .as_ref()
            .filter(|_| !matches!(*answer, Answer::Export(_)));
        Ok(Self {
            files: with_files
                .map(|page| page.files().to_vec())
                .unwrap_or_default(),
            extras: (scene.as_ref().map(|scene| extras_of(&answer, scene))).unwrap_or_default(),
            answer,
            scene,
            style,
            page,
        })
    }

    fn add_maps(&mut self) {
        if let Answer::Simulation(own) = &*self.answer {
            self.extras.maps = Some(own.maps());
        }
    }

    /// The whole of one whose maps were left for later.
    pub fn with_maps(&self) -> Result<Self, Box<Failure>> {
        let mut whole = self.in_style(Style {
            is_only_printed: false,
            ..self.style.clone()
        })?;
        whole.add_maps();
        Ok(whole)
    }

    fn in_style(&self, style: Style) -> Result<Self, Box<Failure>> {
        Self::new(self.answer.clone(), self.scene.clone(), style)
            .map_err(|error| self.failure(&error))
    }

    /// The same answer, told again. It lacks what has no words: the maps, and the files of no page.
    pub fn in_language(&self, lang: Lang) -> Result<Self, Box<Failure>> {
        self.in_style(Style {
            lang,
            ..self.style.clone()
        })
    }

    pub fn voice(&self) -> Voice {
        self.style.voice()
    }

    /// All but its files and pictures. The page is in the language that was asked for, and the
    /// sentences inside the answer are in `lang`.
    pub fn json(&self, lang: Lang) -> Result<String, Box<Failure>> {
        #[derive(Serialize)]
        struct Json<'a> {
            answer: &'a Answer,
            extras: &'a Extras,
            page: &'a Option<Page>,
        }
        let all = Json {
            answer: &self.answer,
            extras: &self.extras,
            page: &self.page,
        };
        let json = Voice {
            lang,
            ..self.voice()
        }
        .speak(|| serde_json::to_string(&all));
        json.map_err(|cause| {
            self.failure(&Error::failure(msg!(
                "command-no-json",
                cause = cause.to_string()
            )))
        })
    }

    pub fn failure(&self, error: &Error) -> Box<Failure> {
        Failure::of(error, self.voice())
    }

    /// Each picture as a PNG file.
    pub fn pictures(&self) -> Result<Vec<Vec<u8>>, Box<Failure>> {
        let pictures = self.page.iter().flat_map(Page::pictures);
        pictures
            .map(|picture| picture.png().map_err(|error| self.failure(&error)))
            .collect()
    }

    /// One HTML file with the page and those pictures. `repeat` says how to get it again.
    pub fn report(&self, pictures: &[Vec<u8>], repeat: &str) -> Result<String, Box<Failure>> {
        let scenes = Vec::from_iter(self.extras.scene.clone().map(|text| (String::new(), text)));
        let report = self
            .page
            .as_ref()
            .map(|page| page.report(pictures, &scenes, repeat));
        report
            .unwrap_or(Ok(String::new()))
            .map_err(|error| self.failure(&error))
    }
}
