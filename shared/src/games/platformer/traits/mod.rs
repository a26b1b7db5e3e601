//! The platformer's traits. Those in this folder itself suit both players and creatures.

mod block_hitter;
mod creature;
mod gravity;
mod player;
mod solid;

pub(crate) use block_hitter::BlockHitter;
pub(crate) use creature::*;
pub(crate) use gravity::Gravity;
pub(crate) use player::*;
pub(crate) use solid::Solid;
