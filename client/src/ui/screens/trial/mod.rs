//! The time trial's screens: the choice of a level, and the result of a try.

mod attempt;
mod cards;
mod chooser;
mod generated;
mod grid;
mod result;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use attempt::{Attempts, TrialContext};
pub(crate) use cards::{daily_title, medal_cell};
pub(crate) use chooser::{ChooserOutcome, TrialChooser};
pub(crate) use generated::random_seed;
pub(crate) use result::ResultOutcome;

use stompede_shared::generator::Seed;

/// A level to run a time trial on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Course {
    /// Its index in [`LevelList::courses`](crate::ui::LevelList::courses).
    Hosted(usize),
    Generated(Seed),
}
