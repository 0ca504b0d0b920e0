//! Why a farm gives nothing, or less than it could.

pub mod doubts;
pub mod hint;
pub mod improvements;
pub mod observed;
pub mod reason;
pub mod remedy;
pub mod shortfall;
pub mod suspects;
pub mod why;
pub mod zero_rate;
