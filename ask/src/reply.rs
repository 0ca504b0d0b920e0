//! An answer or an error, ready to be handed to another language.

use serde::Serialize;
use serde_json::{Map, Value};
use spawnlab::render::{Page, Show, Style};
use spawnlab::{Error, Wording};

/// What a question gives.
pub struct Reply {
    /// The command line's JSON.
    pub answer: Value,
    /// What that leaves out, by name.
    pub extras: Map<String, Value>,
    /// For an answer that can be shown.
    pub page: Option<Page>,
    /// The page's files of data, or those that were asked for.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Reply {
    pub(crate) fn plain(answer: Value) -> Self {
        Self {
            answer,
            extras: Map::new(),
            page: None,
            files: Vec::new(),
        }
    }

    pub(crate) fn of(answer: &(impl Show + Serialize), style: &Style) -> Result<Self, Failure> {
        let page = answer.page(style)?;
        Ok(Self {
            files: page.files().to_vec(),
            page: Some(page),
            ..Self::plain(serde_json::to_value(answer)?)
        })
    }

    pub(crate) fn with(mut self, name: &str, extra: &impl Serialize) -> Result<Self, Failure> {
        self.extras
            .insert(name.into(), serde_json::to_value(extra)?);
        Ok(self)
    }

    /// All but its files and pictures.
    pub fn json(&self) -> String {
        serde_json::json!({ "answer": self.answer, "extras": self.extras, "page": self.page })
            .to_string()
    }

    /// Each picture as a PNG file.
    pub fn pictures(&self) -> Result<Vec<Vec<u8>>, Failure> {
        let pictures = self.page.iter().flat_map(Page::pictures);
        Ok(pictures
            .map(|picture| picture.png())
            .collect::<Result<_, _>>()?)
    }

    /// One HTML file with the page and those pictures. `repeat` says how to get it again.
    pub fn report(&self, pictures: &[Vec<u8>], repeat: &str) -> Result<String, Failure> {
        let scene = self.extras.get("scene").and_then(Value::as_str);
        let scenes = Vec::from_iter(scene.map(|text| (String::new(), text.to_owned())));
        let report = self
            .page
            .as_ref()
            .map(|page| page.report(pictures, &scenes, repeat));
        Ok(report.transpose()?.unwrap_or_default())
    }
}

/// Why a question has no answer.
#[derive(Debug, Serialize)]
pub struct Failure {
    /// The name of a [`spawnlab::ErrorKind`].
    pub kind: String,
    /// With its place and its fix.
    pub message: String,
    /// The file at fault.
    pub source: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    #[serde(skip)]
    cause: Option<Error>,
}

impl Failure {
    pub(crate) fn worded(self, wording: &dyn Wording) -> Self {
        match &self.cause {
            Some(cause) => Self {
                message: cause.sentence().worded(wording),
                ..self
            },
            None => self,
        }
    }

    /// It as JSON.
    pub fn json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            kind: format!("{:?}", error.kind()),
            message: error.to_string(),
            source: error.place().map(|place| place.source.clone()),
            line: error.place().and_then(|place| place.line),
            cause: Some(error),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        let message = error.to_string();
        Self {
            kind: "Invalid".into(),
            // The place in the request means nothing to whoever asked.
            message: message.split(" at line ").next().unwrap_or_default().into(),
            source: None,
            line: None,
            cause: None,
        }
    }
}
