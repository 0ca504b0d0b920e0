//! Pictures: marks, their font and colours, and the plots and maps that are made of them.

pub mod axis;
pub mod canvas;
pub mod colours;
pub mod font;
pub mod heat;
pub mod map;
pub mod picture;
pub mod plot;
