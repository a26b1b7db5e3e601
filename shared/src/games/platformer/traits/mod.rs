//! The platformer's traits. Those in this folder itself suit both players and creatures.

mod block_hitter;
mod creature;
mod device;
pub(crate) mod gravity;
mod player;
pub(crate) mod solid;

pub(crate) use block_hitter::BlockHitter;
pub(crate) use creature::*;
pub(crate) use device::*;
pub(crate) use gravity::Gravity;
pub use player::Threat;
pub(crate) use player::*;
pub(crate) use solid::Solid;
