//! Watching a run, and stopping it.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use super::Estimate;
use crate::error::{Error, ErrorKind, Result};
use crate::words::msg;

/// How far a question has got.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Progress {
    /// The pieces of work that are done: batches, widths of a roof, or points of a sweep.
    pub done: u64,
    /// How many are expected. It may grow, since a run to a precision learns how much it needs.
    pub total: u64,
    /// The mobs per hour in the farm so far, once there is an error bar for them.
    pub so_far: Option<Estimate>,
    /// The same of what the scene is judged by.
    pub measure_so_far: Option<Estimate>,
    /// The same of all items.
    pub items_so_far: Option<Estimate>,
    /// The same of experience.
    pub xp_so_far: Option<Estimate>,
    /// In a search for a change or a place: the measure with the best that has been tried.
    pub best_so_far: Option<Estimate>,
    /// In a search for a design: the blocks to place and to dig for that best one.
    pub work_so_far: Option<u64>,
    /// The game ticks that each batch plays before it counts, if they are more than an hour's.
    pub long_warm_up: Option<u64>,
}

/// Is told of a question's progress, often and from any thread, one call at a time.
///
/// If it answers `Break`, the question ends soon with [`ErrorKind::Stopped`], or with what is known
/// so far if [`Options::answers_when_stopped`](crate::Options::answers_when_stopped) is set.
///
/// ```
/// use std::ops::ControlFlow;
///
/// let scene = spawnlab::Scene::parse(include_str!("../../examples/room.toml"), "room")?;
/// let good_enough = |progress: spawnlab::Progress| match progress.so_far {
///     Some(rate) if rate.stderr < 0.1 * rate.mean => ControlFlow::Break(()),
///     _ => ControlFlow::Continue(()),
/// };
/// let error = spawnlab::explain(&scene, &Default::default(), &good_enough).unwrap_err();
/// assert_eq!(error.kind(), spawnlab::ErrorKind::Stopped);
/// # Ok::<(), spawnlab::Error>(())
/// ```
pub type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// For a question that nobody watches.
pub const UNWATCHED: Watch<'static> = &|_| ControlFlow::Continue(());

/// What comes of a question that its watch stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnStop {
    Fail,
    /// Each run ends as soon as it has an error bar.
    Hurry,
}

/// The user's callback, for the length of one question.
pub struct Watcher<'a> {
    watch: Watch<'a>,
    /// What it was last told. `None` once it has asked to stop.
    latest: Mutex<Option<Progress>>,
    on_stop: OnStop,
    is_hurried: AtomicBool,
}

impl<'a> Watcher<'a> {
    /// Runs some work under a watch. If that asks to stop, so is the result, whatever the work made
    /// of it.
    pub fn over<T>(watch: Watch<'a>, work: impl FnOnce(Reporter) -> Result<T>) -> Result<T> {
        Self::ending_by(OnStop::Fail, watch, work)
    }

    pub fn ending_by<T>(
        on_stop: OnStop,
        watch: Watch<'a>,
        work: impl FnOnce(Reporter) -> Result<T>,
    ) -> Result<T> {
        let watcher = Self {
            on_stop,
            is_hurried: AtomicBool::new(false),
            watch,
            latest: Mutex::new(Some(Progress::default())),
        };
        let done = work(Reporter {
            watcher: Some(&watcher),
            is_main_run: true,
            is_extra: false,
        });
        match *watcher.latest.lock().map_err(|_| stopped())? {
            Some(_) => done,
            None => Err(stopped()),
        }
    }

    /// With no `news`, it is told the same again, which still lets it stop the work.
    fn tell(&self, news: Option<Progress>) -> Result<()> {
        let mut latest = self.latest.lock().map_err(|_| stopped())?;
        let progress = news.unwrap_or(latest.ok_or_else(stopped)?);
        let is_to_stop = (self.watch)(progress).is_break();
        self.is_hurried.fetch_or(is_to_stop, Ordering::Relaxed);
        *latest = (!is_to_stop || self.on_stop == OnStop::Hurry).then_some(progress);
        latest.map(drop).ok_or_else(stopped)
    }
}

fn stopped() -> Error {
    Error::new(ErrorKind::Stopped, msg!("sim-stopped"))
}

/// A run's way to the watcher. A question makes many runs, and only the main one moves its
/// progress.
#[derive(Clone, Copy)]
pub struct Reporter<'a> {
    watcher: Option<&'a Watcher<'a>>,
    pub is_main_run: bool,
    /// The answer can do without this run, so it fails where another would hurry.
    is_extra: bool,
}

impl Reporter<'_> {
    pub const SILENT: Self = Self {
        watcher: None,
        is_main_run: false,
        is_extra: false,
    };

    pub fn for_side_run(self) -> Self {
        Self {
            is_main_run: false,
            ..self
        }
    }

    pub fn for_extra(self) -> Self {
        Self {
            is_extra: true,
            ..self
        }
    }

    /// Whether the watcher wants the answer now, as it stands.
    pub fn is_hurried(self) -> bool {
        self.watcher
            .is_some_and(|watcher| watcher.is_hurried.load(Ordering::Relaxed))
    }

    /// Fails if the work is to stop. `rates` has those that are known so far.
    pub fn report(self, done: u64, total: u64, rates: Option<Progress>) -> Result<()> {
        let news = self.is_main_run.then_some(Progress {
            done,
            total,
            ..rates.unwrap_or_default()
        });
        self.watcher.map_or(Ok(()), |watcher| watcher.tell(news))?;
        match self.is_extra && self.is_hurried() {
            true => Err(stopped()),
            false => Ok(()),
        }
    }

    pub fn report_long_warm_up(self, ticks: u64) -> Result<()> {
        let news = self.is_main_run.then_some(Progress {
            long_warm_up: Some(ticks),
            ..Progress::default()
        });
        self.watcher.map_or(Ok(()), |watcher| watcher.tell(news))
    }

    /// Gives the watcher a chance to stop work that has no progress to show.
    pub fn ask_to_go_on(self) -> Result<()> {
        self.for_side_run().report(0, 0, None)
    }
}
