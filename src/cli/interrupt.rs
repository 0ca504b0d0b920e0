//! Ctrl-C, for a command that has something to show when it is cut short.

use std::sync::atomic::{AtomicBool, Ordering};

/// What shells expect of a program that Ctrl-C has ended.
pub const STATUS: u8 = 130;

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// From now on the first Ctrl-C is only noted. A second one ends the program.
pub fn catch() {
    // If it cannot be caught, it ends the program as it always does.
    let _ = ctrlc::set_handler(|| {
        if HAS_COME.swap(true, Ordering::Relaxed) {
            std::process::exit(STATUS.into());
        }
    });
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
