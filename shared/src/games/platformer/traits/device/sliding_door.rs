//! Opens and shuts after a delay, and never shuts on anyone.

use crate::core::{Countdown, Fields, Guess, State};
use crate::games::Trait;
use crate::physics::Body;

/// A door that has begun to move does not turn back, so every client knows the outcome this long
/// ahead.
const TRAVEL_TIME: Countdown = Countdown(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SlidingDoor {
    /// Whether bodies can pass. It changes as the door finishes moving.
    pub(crate) is_open: bool,
    travel: Countdown,
}

impl SlidingDoor {
    pub(crate) const NEW: SlidingDoor = SlidingDoor { is_open: false, travel: Countdown::STOPPED };

    /// Advances by a tick, and returns true if the door began to move.
    pub(crate) fn update(&mut self, is_powered: bool, is_occupied: bool) -> bool {
        let should_be_open = is_powered || (self.is_open && is_occupied);
        if self.travel.tick() {
            self.is_open = !self.is_open || is_occupied;
        } else if !self.travel.is_running() && should_be_open != self.is_open {
            self.travel = TRAVEL_TIME;
            return true;
        }
        false
    }

    /// From 0 when it is shut to 1 when it is open.
    pub(crate) fn openness(self) -> f32 {
        let left = (f32::from(self.travel.0) / f32::from(TRAVEL_TIME.0)).min(1.0);
        match (self.is_open, self.travel.is_running()) {
            (is_open, false) => f32::from(u8::from(is_open)),
            (true, true) => left,
            (false, true) => 1.0 - left,
        }
    }
}

impl Trait for SlidingDoor {
    fn pose(&self, _body: &Body) -> Option<State> {
        Some(if self.is_open { State::Open } else { State::Closed })
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("open", Guess::Unchanged, &mut self.is_open);
        fields.field("travel", Guess::CountsDown, &mut self.travel);
    }
}
