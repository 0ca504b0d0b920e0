//! Ctrl-C, for a command that has something to show when it is cut short.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// What shells expect of a program that Ctrl-C has ended.
pub const STATUS: u8 = 130;
/// One press can arrive twice, when a wrapper passes on what the terminal has already sent.
const ECHO: Duration = Duration::from_millis(300);

static FIRST: OnceLock<Instant> = OnceLock::new();

/// From now on the first Ctrl-C is only noted. A second one ends the program.
pub fn catch() {
    // If it cannot be caught, it ends the program as it always does.
    let _ = ctrlc::set_handler(|| {
        if FIRST.get_or_init(Instant::now).elapsed() > ECHO {
            std::process::exit(STATUS.into());
        }
    });
}

pub fn has_come() -> bool {
    FIRST.get().is_some()
}
