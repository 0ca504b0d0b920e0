//! All that is said to a user, as messages that a front end puts into its language and its own names.

mod catalogue;
mod names;
mod plain;
mod sentence;
mod value;
mod voice;

pub use plain::{commas, decimal, half_width, percent, plain_name, quoted, shorten, two_digits};
pub use sentence::Sentence;
pub(crate) use sentence::{
    InMessage, Value, all_of, any_of, form_of, key, key_with, listed, message_for, message_if_any,
    msg, name, name_as_typed, plural_name, question, shown_as_sentence, verbatim,
};
pub(crate) use value::shown_in_messages;
pub use voice::{Lang, SceneWording, Voice, Wording, with_wording};
