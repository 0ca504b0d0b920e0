//! What a builder must know of a design, beside its blocks.

use crate::error::Result;
use crate::scene::{Scene, Sword};
use crate::words::{Sentence, form_of, message_for, msg};
use crate::world::Cell;

/// `corner` is where the schematic's lowest corner belongs.
pub fn of(family: &str, scene: &Scene, corner: Cell) -> Result<Vec<Sentence>> {
    let keys = scene.keys()?;
    let feet = Cell::holding(keys.players.items()[0]);
    let looting = keys.looting.or(0);
    let mut steps = vec![
        if keys.structures.is_set() {
            msg!(
                "design-step-paste-hut",
                corner,
                structure = form_of("structures")
            )
        } else {
            msg!("design-step-paste", corner)
        },
        message_for("design-place", family),
    ];
    steps.extend(
        keys.levers
            .items()
            .iter()
            .map(|lever| msg!("design-step-lever", at = lever.value)),
    );
    steps.push(match keys.sword.or(Sword::Instant) {
        Sword::Swung => msg!("design-step-swing", feet, looting),
        Sword::Instant => msg!("design-step-stand", feet),
    });
    Ok(steps)
}
