//! The campaign's worlds and levels, and the times for their medals.

mod medals;
mod worlds;

pub use medals::{Medal, MedalTimes};
pub use worlds::{CampaignWorld, WORLDS, level_names};
