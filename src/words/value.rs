//! What can stand for a `{ $variable }` in a message.

use super::sentence::{InMessage, Sentence, Value};

impl<T: InMessage + ?Sized> InMessage for &T {
    fn in_message(&self) -> Value {
        T::in_message(self)
    }
}

impl InMessage for Sentence {
    fn in_message(&self) -> Value {
        Value::Text(self.clone())
    }
}

macro_rules! counts {
    ($($number:ty),*) => {$(
        impl InMessage for $number {
            fn in_message(&self) -> Value {
                Value::Count(*self as u64)
            }
        }
    )*};
}
counts!(u8, u16, u32, u64, usize);

/// For types that read the same in every language, such as a position or a rate with its error.
macro_rules! shown_in_messages {
    ($($shown:ty),*) => {$(
        impl $crate::words::InMessage for $shown {
            fn in_message(&self) -> $crate::words::Value {
                $crate::words::Value::as_shown(self)
            }
        }
    )*};
}
pub(crate) use shown_in_messages;

// A signed number is a coordinate, which the game writes without commas.
shown_in_messages!(str, String, i32, i64, f64, bool, std::path::Display<'_>);
