//! Remembers a player's held keys, so that every client can guess how they will go on.

use super::{Trait, Turn};
use crate::entities::{Body, Life};
use crate::protocol::{Fields, Guess};
use crate::{Input, Keys, Phase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Steered {
    held: Keys,
}

impl Steered {
    pub(crate) const NEW: Steered = Steered { held: Keys::NONE };

    pub(crate) fn held(self) -> Keys {
        self.held
    }
}

impl Trait for Steered {
    fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        self.held = turn.input.held;
        if !matches!(body.life, Life::Alive | Life::Haunting)
            || turn.round.phase == Phase::Countdown
        {
            turn.input = Input::default();
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("keys", Guess::Holds, &mut self.held);
    }
}
