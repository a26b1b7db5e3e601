//! What a room and a window ask about a time trial.

use super::World;
use crate::core::{Phase, Seat};
use crate::modes::{Activity, trial};

#[doc(hidden)]
impl World {
    /// The ticks for which a time trial's countdown shows each number.
    pub const TRIAL_TICKS_PER_COUNT: u32 = trial::TICKS_PER_COUNT;

    /// The people whose runs a time trial's restart waits for.
    pub fn still_running(&self) -> impl Iterator<Item = &Seat> {
        let is_running = |seat: &&Seat| trial::is_running(seat, &self.game.entities);
        self.seats.people().filter(is_running).filter(|_| self.phase() != Phase::Results)
    }

    /// Whether a time trial should begin its next try, which is this world
    /// [moved to](World::moved_to) the same level. An empty room waits at the start.
    pub fn is_restart_due(&self) -> bool {
        let is_wanted = || {
            self.seats.is_empty()
                || (self.seats.iter().any(Seat::is_ready) && self.still_running().next().is_none())
        };
        self.activity() == Activity::Trial
            && self.phase() != Phase::Waiting
            && !self.is_paused()
            && is_wanted()
    }
}
