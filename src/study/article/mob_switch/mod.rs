//! The chunk-loader mob switch of 1.13.2, played phase by phase through its autosaves.

mod answer;
pub mod layout;
mod leak;
pub mod server;
mod timeline;
pub mod verdict;

pub use answer::{Switch, switch, switch_leak};
pub use leak::Leak;
pub use timeline::TimelineEvent;
