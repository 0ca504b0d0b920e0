//! The library for a web worker. The worker lends it the user's files and the rest of its crew, and is
//! told of its progress.

use std::cell::RefCell;
use std::io;
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use spawnlab::api::{self, Crew, Door, Failure, Reply};
use spawnlab::{Files, Lang, Progress, Wording};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/work/worker/host.ts")]
extern "C" {
    fn request() -> String;
    fn list(folder: &str) -> Option<Vec<String>>;
    #[wasm_bindgen(catch)]
    fn read(file: &str, start: f64, end: f64) -> Result<Option<Vec<u8>>, JsValue>;
    fn progress(json: &str);
    #[wasm_bindgen(js_name = placeAndSize)]
    fn place_and_size() -> Vec<usize>;
    #[wasm_bindgen(js_name = handIn)]
    fn hand_in(own: &[u8]);
    #[wasm_bindgen(js_name = handedInBy)]
    fn handed_in_by(place: usize) -> Vec<u8>;
}

// The browser can suspend a call only if no JavaScript stands between the export and the import. So
// this takes and gives nothing, as do `work` and `work_on_maps`, and none needs any glue.
#[wasm_bindgen(raw_module = "../src/work/worker/host.ts")]
extern "C" {
    #[wasm_bindgen(js_name = waitForCrew)]
    fn wait_for_crew();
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
        let bytes = bytes.map_err(|_| io::ErrorKind::UnexpectedEof)?;
        bytes.ok_or(io::ErrorKind::NotFound.into())
    }
}

struct Workers([usize; 2]);

impl Crew for Workers {
    fn place_and_size(&self) -> [usize; 2] {
        self.0
    }

    fn swap(&self, own: Vec<u8>) -> Vec<Vec<u8>> {
        hand_in(&own);
        wait_for_crew();
        (0..self.0[1]).map(handed_in_by).collect()
    }
}

/// It names settings and questions in backticks, of which the page makes buttons.
struct OnThePage;

impl Wording for OnThePage {
    fn shows_ids(&self) -> bool {
        false
    }
}

thread_local! {
    static DOOR: RefCell<Door<Dropped>> = RefCell::new(Door::new(Dropped, &OnThePage));
    static LATEST: RefCell<Option<Result<Reply, Box<Failure>>>> = const { RefCell::new(None) };
    static HANDED_BACK: RefCell<Option<Reply>> = const { RefCell::new(None) };
}

const LANGS: [Lang; 2] = [Lang::En, Lang::Zh];

/// Answers the worker's request, for `told` to give out.
#[wasm_bindgen]
pub fn work() {
    let last_news = Mutex::new(Progress::default());
    let tell = |news: Progress| {
        // Side runs repeat the main one's news many times a second.
        let mut last = last_news.lock().expect("there is one thread");
        if std::mem::replace(&mut *last, news) != news {
            progress(&serde_json::json!(news).to_string());
        }
        ControlFlow::Continue(())
    };
    with_the_crew(|| DOOR.with_borrow(|door| door.ask(&request(), &tell)));
}

/// Goes on to the maps that the request has left for later, once its rate has been given out.
#[wasm_bindgen]
pub fn work_on_maps() {
    let rate = HANDED_BACK.take().expect("the rate was handed back");
    with_the_crew(|| rate.with_maps());
}

fn with_the_crew(work: impl FnOnce() -> Result<Reply, Box<Failure>>) {
    let crew = Workers(place_and_size().try_into().expect("two numbers"));
    LATEST.set(Some(api::in_crew(crew, work)));
}

/// To be called when the worker has got other files.
#[wasm_bindgen]
pub fn forget_files() {
    DOOR.with_borrow_mut(Door::forget_drawn);
}

fn thrown(failure: impl AsRef<Failure>) -> String {
    let [en, zh] = LANGS.map(|lang| failure.as_ref().in_language(lang));
    serde_json::json!({ "en": en, "zh": zh }).to_string()
}

/// The latest answer. An error is thrown as JSON, with a failure for each language.
#[wasm_bindgen]
pub fn told() -> Result<Told, String> {
    let reply = LATEST.take().expect("it has worked").map_err(thrown)?;
    Ok(Told::new(reply))
}

/// An answer in one language.
#[wasm_bindgen]
pub struct Told {
    reply: Reply,
    pictures: Vec<Vec<u8>>,
}

impl Told {
    fn new(reply: Reply) -> Self {
        Self {
            reply,
            pictures: Vec::new(),
        }
    }
}

#[wasm_bindgen]
impl Told {
    /// For `work_on_maps`.
    pub fn hand_back(self) {
        HANDED_BACK.set(Some(self.reply));
    }

    /// Without what has no words.
    pub fn in_language(&self, lang: &str) -> Result<Told, String> {
        let reply = self.reply.in_language(lang.parse().unwrap_or_default());
        Ok(Self::new(reply.map_err(thrown)?))
    }

    /// All but its files and pictures.
    pub fn json(&self) -> Result<String, String> {
        self.reply.json(self.reply.voice().lang).map_err(thrown)
    }

    /// The names of its files.
    pub fn file_names(&self) -> Vec<String> {
        let files = self.reply.files.iter();
        files.map(|(name, _)| name.clone()).collect()
    }

    /// One of those, by its place.
    pub fn take_file(&mut self, place: usize) -> Option<Vec<u8>> {
        Some(std::mem::take(&mut self.reply.files.get_mut(place)?.1))
    }

    /// Paints its pictures, and gives its report.
    pub fn paint(&mut self) -> Result<String, String> {
        self.pictures = self.reply.pictures().map_err(thrown)?;
        self.reply.report(&self.pictures, "").map_err(thrown)
    }

    /// One of those as PNG, by its place.
    pub fn picture(&self, place: usize) -> Option<Vec<u8>> {
        self.pictures.get(place).cloned()
    }
}

/// What one and what many of a mob, an item or a block are called in some language.
#[wasm_bindgen]
pub fn names_in(id: &str, lang: &str) -> Vec<String> {
    api::names_in(id, lang.parse().unwrap_or_default()).into()
}
