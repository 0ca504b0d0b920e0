//! Requests, answers and errors as JSON, for the front ends that are not written in Rust.

use serde::Serialize;
use serde_json::Value;

use super::answer::Answer;
use super::door::Door;
use super::request::{Question, Request};
use crate::answers::Maps;
use crate::error::{Error, Result};
use crate::files::Files;
use crate::render::Page;
use crate::study::measured::noun_of;
use crate::words::{Lang, SceneWording, Voice, msg, verbatim};
use crate::{Scene, Watch};

pub struct Reply {
    answer: Answer,
    voice: Voice,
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
    /// The text of a scene with all that was assumed.
    scene: Option<String>,
    /// The scene's parameters, each with its value as text.
    params: Vec<(String, String)>,
    /// The files that the answer was made from, which must not be written to.
    inputs: Vec<String>,
}

/// Why a question has no answer.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Failure {
    /// The name of an `ErrorKind`.
    kind: String,
    /// With its place and its fix.
    message: String,
    /// The file at fault.
    source: Option<String>,
    /// Counted from 1.
    line: Option<usize>,
}

impl Failure {
    pub fn of(error: &Error, voice: Voice) -> Self {
        Self {
            kind: format!("{:?}", error.kind()),
            message: voice.speak(|| error.to_string()),
            source: error.place().map(|place| place.source.clone()),
            line: error.place().and_then(|place| place.line),
        }
    }

    pub fn json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

/// What a rate counts, such as "gunpowder" or "mobs", from its id.
pub fn name_in(id: &str, lang: Lang) -> String {
    let voice = Voice {
        lang,
        wording: &SceneWording,
    };
    voice.speak(|| noun_of(id).to_string())
}

fn unreadable(cause: serde_json::Error) -> Error {
    let text = cause.to_string();
    // The place in the request means nothing to whoever asked.
    Error::invalid(verbatim(text.split(" at line ").next().unwrap_or_default()))
}

impl<F: Files + Clone + 'static> Door<F> {
    /// Takes a [`Request`] as JSON.
    pub fn ask(&mut self, request: &str, watch: Watch) -> Result<Reply, Failure> {
        let request = serde_json::from_str::<Request>(request).map_err(unreadable);
        let voice = Voice {
            lang: request.as_ref().map_or(Lang::En, |own| own.lang),
            wording: self.wording,
        };
        let reply = request.and_then(|request| self.reply(&request, voice, watch));
        reply.map_err(|error| Failure::of(&error, voice))
    }

    fn reply(&mut self, request: &Request, voice: Voice, watch: Watch) -> Result<Reply> {
        if matches!(request.question, Question::Model { .. }) {
            // A large world is let go before the next is built.
            self.forget_drawn();
        }
        let opened = self.open(request)?;
        let scene = opened.scenes.first().cloned();
        let mut answer = opened.answer(None, watch)?;
        request
            .folder
            .iter()
            .for_each(|folder| answer.name_files_in(folder));
        let page = answer.page(&request.style(self.wording))?;
        if let (Question::Model { input }, Answer::Model(model)) = (&request.question, &answer) {
            self.drawn = Some((input.clone(), model.scene.clone()));
        }
        Ok(Reply {
            files: take_files(&mut answer, page.as_ref()),
            extras: scene
                .map(|scene| extras_of(&answer, &scene))
                .unwrap_or_default(),
            answer,
            voice,
            page,
        })
    }
}

fn extras_of(answer: &Answer, scene: &Scene) -> Extras {
    let (basis, maps) = match answer {
        Answer::Simulation(own) => (Some(&own.basis), Some(own.maps())),
        Answer::Model(own) => (Some(&own.basis), None),
        _ => (None, None),
    };
    Extras {
        maps,
        scene: basis.map(|basis| scene.to_toml(&basis.assumptions)),
        params: scene.params(),
        inputs: scene
            .files()
            .iter()
            .map(|path| path.display().to_string())
            .collect(),
    }
}

/// An export is left without its files, which can be large.
fn take_files(answer: &mut Answer, page: Option<&Page>) -> Vec<(String, Vec<u8>)> {
    match answer {
        Answer::Export(own) => (1..)
            .map(|part: u32| part.to_string())
            .zip(std::mem::take(&mut own.files))
            .collect(),
        Answer::Model(own) => vec![(
            "cells".into(),
            own.cells
                .iter()
                .flat_map(|cell| cell.to_le_bytes())
                .collect(),
        )],
        _ => page.map(|page| page.files().to_vec()).unwrap_or_default(),
    }
}

impl Reply {
    pub fn voice(&self) -> Voice {
        self.voice
    }

    /// All but its files and pictures. The page is in the language that was asked for, and the
    /// sentences inside the answer are in `lang`.
    pub fn json(&self, lang: Lang) -> Result<String, Failure> {
        let answer = Voice { lang, ..self.voice }.speak(|| serde_json::to_value(&self.answer));
        let answer: Value = answer.map_err(|cause| {
            self.failure(&Error::failure(msg!(
                "command-no-json",
                cause = cause.to_string()
            )))
        })?;
        Ok(
            serde_json::json!({ "answer": answer, "extras": self.extras, "page": self.page })
                .to_string(),
        )
    }

    pub fn failure(&self, error: &Error) -> Failure {
        Failure::of(error, self.voice)
    }

    /// Each picture as a PNG file.
    pub fn pictures(&self) -> Result<Vec<Vec<u8>>, Failure> {
        let pictures = self.page.iter().flat_map(Page::pictures);
        pictures
            .map(|picture| picture.png().map_err(|error| self.failure(&error)))
            .collect()
    }

    /// One HTML file with the page and those pictures. `repeat` says how to get it again.
    pub fn report(&self, pictures: &[Vec<u8>], repeat: &str) -> Result<String, Failure> {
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
