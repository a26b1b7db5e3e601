//! The campaign: co-op rounds, with a world map between them and an ending after the last.

mod cleared;
mod ending;
mod map;
mod route;
mod walking;

pub use cleared::{Cleared, LEVEL_COUNT, level_index};
pub(crate) use ending::Ending;
pub use map::WorldMap;
pub(crate) use map::favourite;
pub use route::{Route, Step, Surface};

pub(super) const NAME: &str = "campaign";
pub(super) const SUMMARY: &str = "Co-op through six worlds, with a map between the levels";
pub(super) const RULES_VERSION: u32 = 3;
