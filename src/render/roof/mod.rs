//! The two pages of `roof`, and what both of them say.

mod budget;
mod files;
mod widths;

use super::why::block_state;
use super::{Style, text};
use crate::montecarlo::Estimate;
use crate::sim::spawning::Site;
use crate::study::measured::Measured;
use crate::study::roof::place::Roof;
use crate::words::{Sentence, Voice, key_with, msg};

/// The options that name this roof, so that one can be changed; or in words, for who types none.
fn which_roof(roof: &Roof) -> Sentence {
    if !Voice::in_use().wording.shows_ids() {
        return msg!(
            "roof-in-words",
            block = block_state(&roof.block),
            y = roof.y
        );
    }
    msg!(
        "roof-which",
        y = key_with("y", roof.y),
        block = key_with("block", &roof.block),
        around = key_with("around", format!("{:?}", roof.around))
    )
}

fn subtitle(style: &Style, site: &Site, roof: &Roof) -> String {
    text!(
        "roof-subtitle",
        name = style.name,
        release = site.conditions.version.release,
        block = block_state(&roof.block),
        y = roof.y
    )
}

fn no_roof_helps(bare: Estimate, measure: &Measured) -> Sentence {
    msg!("roof-no-help", rate = bare, unit = measure.unit())
}
