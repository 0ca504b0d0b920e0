//! What the terminal shows while a question is worked on, and when Ctrl-C leaves it without an answer.

use std::ops::ControlFlow;
use std::sync::{Mutex, Once, mpsc};

use indicatif::{ProgressBar, ProgressStyle};

use super::interrupt;
use super::output::Output;
use crate::error::{ErrorKind, Result};
use crate::words::{Sentence, msg};
use crate::{Progress, Watch};

const UNPOISONED: &str = "nothing panics while it is locked";

fn rates_of(progress: &Progress) -> Option<Sentence> {
    if let Some((best, work)) = progress.best_so_far.zip(progress.work_so_far) {
        return Some(msg!("command-design-so-far", best, work));
    }
    if let Some((now, best)) = progress.measure_so_far.zip(progress.best_so_far) {
        return Some(msg!("command-best-so-far", now, best));
    }
    let rate = progress.so_far?;
    Some(
        match progress.items_so_far.filter(|items| items.mean > 0.0) {
            Some(items) => msg!("command-so-far-with-items", rate, items),
            None => msg!("command-so-far", rate),
        },
    )
}

/// For work that was stopped before it had a whole answer.
fn last_words(progress: &Progress) -> Sentence {
    let (done, total) = (progress.done, progress.total);
    match rates_of(progress) {
        Some(rates) => msg!("command-stopped-with-rates", rates),
        None if done > 0 => msg!("command-stopped-part-way", done, total),
        None => msg!("command-stopped-at-once"),
    }
}

impl Output {
    fn bar(&self) -> ProgressBar {
        let bar = if self.quiet {
            ProgressBar::hidden()
        } else {
            ProgressBar::no_length()
        };
        let template = self.worded(&msg!(
            "command-bar",
            bar = "{msg}{wide_bar} {percent}%",
            time = "{eta}"
        ));
        bar.with_style(ProgressStyle::with_template(&template).expect("a valid template"))
    }

    /// Runs some work under a bar, which shows only on a terminal.
    pub fn with_bar<T>(&self, work: impl FnOnce(Watch) -> Result<T>) -> Result<T> {
        let bar = self.bar();
        let latest = Mutex::new(Progress::default());
        let has_said = Once::new();
        let watch = |progress: Progress| {
            if let Some(ticks) = progress.long_warm_up.filter(|_| !self.quiet) {
                has_said
                    .call_once(|| bar.suspend(|| self.say(&msg!("command-long-warm-up", ticks))));
            }
            bar.set_length(progress.total.max(1));
            bar.set_position(progress.done);
            let mut latest = latest.lock().expect(UNPOISONED);
            if progress != *latest && (progress.so_far.is_some() || latest.so_far.is_none()) {
                *latest = progress;
                if let Some(rates) = rates_of(&progress) {
                    bar.set_message(self.worded(&rates) + " ");
                }
            }
            if interrupt::has_come() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let give_up = || {
            // The lock is kept, so that only one thread has the last word.
            let latest = latest.lock().expect(UNPOISONED);
            bar.finish_and_clear();
            self.say(&last_words(&latest));
            std::process::exit(interrupt::STATUS.into())
        };
        interrupt::catch();
        let (is_at_work, of_work) = mpsc::channel();
        let done = std::thread::scope(|threads| {
            threads.spawn(move || interrupt::is_outlasted_by(&of_work).then(give_up));
            let _is_at_work = is_at_work;
            work(&watch)
        });
        if done
            .as_ref()
            .is_err_and(|error| error.kind() == ErrorKind::Stopped)
        {
            give_up();
        }
        bar.finish_and_clear();
        done
    }
}
