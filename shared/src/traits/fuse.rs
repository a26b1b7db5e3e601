//! Being a bomb: burning down, and sliding on after a kick.

use super::{Pace, Trait, Turn};
use crate::entities::{Body, Life};
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::{Input, Keys, Subpixels};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fuse {
    pub(crate) left: Countdown,
    pub(crate) range: u8,
    pub(crate) is_sliding: bool,
}

impl Fuse {
    pub(crate) const TIME: Countdown = Countdown(150);
    /// What is left of a fuse once a flame has touched its bomb.
    pub(crate) const CHAIN_DELAY: Countdown = Countdown(5);
    pub(crate) const SLIDING_PACE: Pace = Pace(6);
    pub(crate) const NEW: Fuse = Fuse { left: Fuse::TIME, range: 0, is_sliding: false };

    pub(crate) fn catch_fire(&mut self) {
        self.left.0 = self.left.0.min(Fuse::CHAIN_DELAY.0);
    }
}

impl Trait for Fuse {
    fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        if self.is_sliding && body.past_cell() == Subpixels::ZERO {
            self.is_sliding = turn.is_empty(body.cell().towards(body.facing));
        }
        turn.input = Input::holding(if self.is_sliding { body.facing.key() } else { Keys::NONE });
    }

    fn after_moving(&mut self, body: &mut Body, _turn: &mut Turn) {
        if self.left.run() {
            body.life = Life::Gone;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("fuse", Guess::CountsDown, &mut self.left);
        fields.field("range", Guess::Holds, &mut self.range);
        fields.field("sliding", Guess::Holds, &mut self.is_sliding);
    }
}
