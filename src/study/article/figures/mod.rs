//! The probabilities of the spawn algorithm, sampled through the simulator's rules beside their
//! exact values.

mod answer;
mod chances;
mod sampler;

pub use answer::{FigureOptions, Figures, figures};
pub use chances::{Chances, Within};
#[cfg(feature = "render")]
pub use sampler::{REACH, SIDE};
