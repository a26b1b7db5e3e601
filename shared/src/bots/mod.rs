//! Computer players, and the route finder.
//!
//! A [`Pilot`] chooses one computer player's keys. On a platform level it plans with a best-first
//! search through [`World::step`](crate::World::step), which the [`RouteFinder`] also uses. In an
//! arena it predicts where the flames will be. On a versus map it follows a navigation graph.

mod arena;
mod build;
mod check;
mod guide;
mod input_plan;
mod pilot;
mod plan_job;
mod platformer;
mod playtest;
mod skill;
#[doc(hidden)]
pub mod slices;
mod sub_world;
mod tactics;
mod versus;

#[doc(hidden)]
pub use check::{
    check_level, check_level_in_slices, check_level_with, has_route, has_route_in_slices, marks,
};
pub use guide::Guide;
pub use pilot::Pilot;
pub use plan_job::PlanJob;
#[doc(hidden)]
pub use platformer::{GemProof, Reach, prove_gems, reach_warnings, traps};
pub use platformer::{Route, RouteFinder, Verdict};
#[doc(hidden)]
pub use playtest::{Playtest, PlaytestRun};
pub use skill::Skill;

use crate::core::Keys;

/// Returns the keys of a player who runs back and forth for ever. The benchmarks use it.
///
/// It holds run, goes right for 90 ticks, left for 90 and rests for 30, and holds jump for 5 ticks
/// in every 90. Player number `index` starts `37 * index` ticks into that cycle.
pub fn patrol(index: usize, ticks_played: u64) -> Keys {
    let tick = ticks_played + 37 * index as u64;
    let direction = match tick % 210 {
        0..90 => Keys::RIGHT,
        90..180 => Keys::LEFT,
        _ => Keys::NONE,
    };
    let jump = if tick % 90 < 5 { Keys::JUMP } else { Keys::NONE };
    Keys::RUN | direction | jump
}
