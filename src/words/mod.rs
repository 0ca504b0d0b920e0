//! Sentences that a front end finishes, and numbers and names as they appear in them.

#[cfg(feature = "render")]
mod chinese;
mod plain;
mod sentence;

#[cfg(feature = "render")]
pub use chinese::{KEPT, in_chinese, kept};
pub use plain::{
    amount, commas, count, decimal, half_width, percent, plain_name, plural, shorten, two_digits,
};
pub use sentence::{SceneWording, Sentence, Wording, with_wording};
pub(crate) use sentence::{form_of, key, key_with, question, say, shown_as_sentence};
