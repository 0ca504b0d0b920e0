//! All that is said to a user, as messages that a front end puts into its language and its own names.

mod catalogue;
mod names;
mod plain;
mod sentence;
mod value;
mod voice;

pub(crate) use names::{name, name_as_typed, plural_name};
pub use plain::{commas, decimal, half_width, percent, plain_name, shorten, two_digits};
pub use sentence::Sentence;
pub(crate) use sentence::{
    all_of, any_of, form_of, key, key_with, listed, message_for, msg, question, shown_as_sentence,
    verbatim,
};
pub(crate) use value::{InMessage, Value, shown_in_messages};
pub use voice::{Lang, SceneWording, Voice, Wording, with_wording};
