//! The library for a web worker. The worker lends it the user's files, and is told of its progress.

use std::io;
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};

use spawnlab::api::{self, Door, Failure, Reply};
use spawnlab::{Files, Progress, Wording};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn list(folder: &str) -> Option<Vec<String>>;
    #[wasm_bindgen(catch)]
    fn read(file: &str, start: f64, end: f64) -> Result<Option<Vec<u8>>, JsValue>;
    fn progress(json: &str);
}

#[derive(Clone)]
struct Dropped;

impl Files for Dropped {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names = list(&folder.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
        Ok(names.into_iter().map(PathBuf::from).collect())
    }

    fn read(&self, file: &Path, range: Range<u64>) -> io::Result<Vec<u8>> {
        let bytes = read(
            &file.to_string_lossy(),
            range.start as f64,
            range.end as f64,
        );
        let bytes =
            bytes.map_err(|cause| io::Error::other(cause.as_string().unwrap_or_default()))?;
        bytes.ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Names the questions by the page's tabs.
struct Tabs;

impl Wording for Tabs {
    fn question(&self, name: &str) -> String {
        let tab = match name {
            "afk" | "advise" => "Improve",
            "roof" => "Roof",
            "sweep" => "Sweep",
            "why" => "Click a cell",
            _ => "Details",
        };
        format!("`{tab}`")
    }
}

fn thrown(failure: Failure) -> String {
    failure.json()
}

/// A worker's way to the library. Errors are thrown as JSON.
#[wasm_bindgen]
pub struct Lab {
    door: Door<Dropped>,
    reply: Option<Reply>,
    pictures: Vec<Vec<u8>>,
}

#[wasm_bindgen]
impl Lab {
    /// One that has answered nothing yet.
    pub fn start() -> Self {
        Self {
            door: Door::new(Dropped, &Tabs),
            reply: None,
            pictures: Vec::new(),
        }
    }

    /// Gives the reply's JSON. Its files and pictures wait until the next question.
    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        self.reply = None;
        self.pictures.clear();
        let tell = |news: Progress| {
            progress(&serde_json::json!(news).to_string());
            ControlFlow::Continue(())
        };
        let reply = self.door.ask(request, &tell).map_err(thrown)?;
        let lang = reply.voice().lang;
        self.reply.insert(reply).json(lang).map_err(thrown)
    }

    /// To be called when the worker has got other files.
    pub fn forget_drawn(&mut self) {
        self.door.forget_drawn();
    }

    /// The names of the reply's files.
    pub fn file_names(&self) -> Vec<String> {
        let files = self.reply.iter().flat_map(|reply| &reply.files);
        files.map(|(name, _)| name.clone()).collect()
    }

    /// One of those, by its place.
    pub fn take_file(&mut self, place: usize) -> Option<Vec<u8>> {
        Some(std::mem::take(
            &mut self.reply.as_mut()?.files.get_mut(place)?.1,
        ))
    }

    /// Paints the reply's pictures, and gives its report.
    pub fn paint(&mut self, repeat: &str) -> Result<String, String> {
        let Some(reply) = &self.reply else {
            return Ok(String::new());
        };
        self.pictures = reply.pictures().map_err(thrown)?;
        reply.report(&self.pictures, repeat).map_err(thrown)
    }

    /// One of those as PNG, by its place.
    pub fn picture(&self, place: usize) -> Option<Vec<u8>> {
        self.pictures.get(place).cloned()
    }
}

/// What a rate counts, such as a mob or an item, in some language.
#[wasm_bindgen]
pub fn name_in(id: &str, lang: &str) -> String {
    api::name_in(id, lang.parse().unwrap_or_default())
}
