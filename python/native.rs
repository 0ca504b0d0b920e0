//! The module `spawnlab._native`. `source/` makes Python's own functions and types of it.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use spawnlab::api::{self, Door, Failure};
use spawnlab::{Disk, Lang, Progress, Sentence, Wording};

pyo3::create_exception!(
    _native,
    Failed,
    PyException,
    "Its one argument is the error as JSON."
);

/// How often Python gets to see whether Ctrl-C was pressed.
const HEARTBEAT: Duration = Duration::from_millis(50);
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Names settings as keyword arguments.
struct Keywords;

impl Wording for Keywords {
    fn key(&self, key: &str) -> String {
        format!("`{}=`", if key == "for" { "farm_for" } else { key })
    }

    fn key_with(&self, key: &str, value: &str) -> String {
        let is_literal = serde_json::from_str::<serde_json::Value>(value).is_ok()
            && !["true", "false"].contains(&value);
        let value = if is_literal && key != "version" {
            value.into()
        } else {
            format!("{value:?}")
        };
        format!("{}{value}`", self.key(key).trim_end_matches('`'))
    }

    fn question(&self, name: &str) -> String {
        format!("`spawnlab.{name}()`")
    }
}

fn raised(failure: impl AsRef<Failure>) -> PyErr {
    Failed::new_err(failure.as_ref().json())
}

/// An answer, whose pictures are painted when they are wanted.
#[pyclass(frozen)]
struct Reply(api::Reply);

impl Reply {
    fn worded(&self, warnings: spawnlab::Result<Vec<Sentence>>) -> PyResult<Vec<String>> {
        let warnings = warnings.map_err(|error| raised(self.0.failure(&error)))?;
        Ok(self
            .0
            .voice()
            .speak(|| warnings.iter().map(ToString::to_string).collect()))
    }
}

#[pymethods]
impl Reply {
    /// Programs read it, so it is in English whatever the page is in.
    fn json(&self) -> PyResult<String> {
        self.0.json(Lang::En).map_err(raised)
    }

    fn text(&self) -> String {
        self.0
            .page
            .as_ref()
            .map(|page| page.text())
            .unwrap_or_default()
    }

    fn files(&self) -> Vec<(String, Vec<u8>)> {
        self.0.files.clone()
    }

    /// Saves an export's files as the command does, and gives its warnings.
    fn save_export(&self, path: PathBuf, inputs: Vec<PathBuf>) -> PyResult<Vec<String>> {
        let files: Vec<_> = self.0.files.iter().map(|(_, bytes)| bytes).collect();
        self.worded(spawnlab::cli::save_export(&path, &files, &inputs))
    }

    /// Saves its files in a folder as the command does, and gives its warnings.
    fn save_files(&self, folder: PathBuf, inputs: Vec<PathBuf>) -> PyResult<Vec<String>> {
        self.worded(spawnlab::cli::save_files(&folder, &self.0.files, &inputs))
    }

    fn pictures(&self, python: Python) -> PyResult<Vec<Vec<u8>>> {
        python.detach(|| self.0.pictures()).map_err(raised)
    }

    fn report(&self, python: Python, repeat: &str) -> PyResult<String> {
        python
            .detach(|| self.0.report(&self.0.pictures()?, repeat))
            .map_err(raised)
    }
}

/// The work is done on another thread, since only Python's main thread can see a Ctrl-C.
#[pyfunction]
fn ask(python: Python, request: &str) -> PyResult<Reply> {
    let is_stopped = AtomicBool::new(false);
    let watch = |_: Progress| {
        if is_stopped.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    python.detach(|| {
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            let work = move || {
                // Nobody listens any more after a Ctrl-C.
                let _ = sender.send(Door::new(Disk, &Keywords).ask(request, &watch));
            };
            let worker = std::thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, work)?;
            loop {
                match receiver.recv_timeout(HEARTBEAT) {
                    Ok(reply) => return reply.map(Reply).map_err(raised),
                    Err(mpsc::RecvTimeoutError::Disconnected) => {
                        // Unless it is joined here, its panic goes on in this thread.
                        let _ = worker.join();
                        return Err(PyException::new_err("spawnlab has crashed"));
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                }
                let signals = Python::attach(|python| python.check_signals());
                signals.inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?;
            }
        })
    })
}

/// What a heading calls a file or a folder.
#[pyfunction]
fn stem(path: PathBuf) -> String {
    spawnlab::cli::stem(&path)
}

/// Runs the `spawnlab` command, and gives its exit status.
#[pyfunction]
fn command(python: Python, words: Vec<OsString>) -> u8 {
    python.detach(|| spawnlab::cli::run_with(words))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("Failed", module.py().get_type::<Failed>())?;
    module.add_class::<Reply>()?;
    module.add_function(wrap_pyfunction!(ask, module)?)?;
    module.add_function(wrap_pyfunction!(stem, module)?)?;
    module.add_function(wrap_pyfunction!(command, module)?)
}
