//! A message in the page's language, where a picture or a table takes plain text.

macro_rules! text {
    ($($message:tt)*) => { $crate::words::msg!($($message)*).to_string() };
}
pub(crate) use text;
