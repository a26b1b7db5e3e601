//! Players that are programs.
//!
//! One `search` through [`World::step`](crate::World::step) serves both the [`RouteFinder`], which
//! runs it to the goal, and each computer player's [`Pilot`], which runs it a leg at a time. An
//! `arena` has no goal to search for, and there a pilot goes by a forecast of the flames.

mod arena;
mod attempt;
mod chart;
mod computer;
mod finder;
mod frontier;
mod goal_distance;
mod guide;
mod plan;
mod search;
mod situation;
mod skill;
mod stride;
mod sub_world;
mod thought;
mod traps;
mod tree;

pub use computer::Pilot;
pub use finder::{Route, RouteFinder, Verdict};
pub use guide::Guide;
pub use skill::Skill;
pub use thought::PlanJob;
#[doc(hidden)]
pub use traps::traps;

use crate::core::Keys;

/// The keys of a player who paces up and down for ever: the workload of the benchmarks.
///
/// It holds run, goes right for 90 ticks, left for 90 and rests for 30, and holds jump for 5 ticks
/// in every 90. Player number `index` starts `37 * index` ticks into that cycle.
pub fn patrol(index: usize, ticks_played: u64) -> Keys {
    let tick = ticks_played + 37 * index as u64;
    let heading = match tick % 210 {
        0..90 => Keys::RIGHT,
        90..180 => Keys::LEFT,
        _ => Keys::NONE,
    };
    let jump = if tick % 90 < 5 { Keys::JUMP } else { Keys::NONE };
    Keys::RUN | heading | jump
}
