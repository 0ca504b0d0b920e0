//! A file for each command: its flags, and the request that they make.

pub mod advise;
pub mod afk;
pub mod compare;
pub mod design;
pub mod export;
pub mod figures;
pub mod init;
pub mod inspect;
pub mod phases;
pub mod rank;
pub mod roof;
pub mod simulate;
pub mod sweep;
pub mod switch;
pub mod trace;
pub mod why;
