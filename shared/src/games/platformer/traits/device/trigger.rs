//! Turns a channel on: a plate while a player stands on it, and a switch at each new touch.

use crate::core::{Fields, Guess, State};
use crate::games::Trait;
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trigger {
    pub(crate) is_switch: bool,
    pub(crate) is_on: bool,
    /// The number of players who touched it in the last tick.
    touches: u16,
}

impl Trigger {
    pub(crate) const PLATE: Trigger = Trigger { is_switch: false, is_on: false, touches: 0 };
    pub(crate) const SWITCH: Trigger = Trigger { is_switch: true, ..Trigger::PLATE };

    /// Takes the number of players who touch it now. Returns true if it turned on or off.
    pub(crate) fn update(&mut self, touches: u16) -> bool {
        let is_on =
            if self.is_switch { self.is_on ^ (touches > self.touches) } else { touches > 0 };
        self.touches = touches;
        std::mem::replace(&mut self.is_on, is_on) != is_on
    }
}

impl Trait for Trigger {
    fn pose(&self, _body: &Body) -> Option<State> {
        Some(if self.is_on { State::On } else { State::Off })
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("on", Guess::Unchanged, &mut self.is_on);
        fields.field("touches", Guess::Unchanged, &mut self.touches);
    }
}
