//! The traits of the things that players operate, collect and carry.

mod gem;
mod objective;
mod sliding_door;
mod trap;
mod trigger;

pub(crate) use gem::Gem;
pub(crate) use objective::Objective;
pub(crate) use sliding_door::SlidingDoor;
pub(crate) use trap::Trap;
pub(crate) use trigger::Trigger;
