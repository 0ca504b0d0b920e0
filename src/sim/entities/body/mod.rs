//! How a mob moves and is hurt, a file for each rule.

mod collide;
mod contact;
mod conversion;
mod damage;
pub mod despawn;
mod glide;
mod hazards;
mod moving;
mod pushing;
mod sensing;
mod travel;
