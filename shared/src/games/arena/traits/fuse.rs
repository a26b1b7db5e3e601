//! Counts down a bomb's fuse, and keeps a kicked bomb sliding.

use super::StepTime;
use crate::core::{Countdown, Fields, Guess, Input, Keys, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fuse {
    pub(crate) left: Countdown,
    pub(crate) range: u8,
    pub(crate) is_sliding: bool,
}

impl Fuse {
    pub(crate) const TIME: Countdown = Countdown(150);
    /// A flame that touches a bomb shortens its fuse to this.
    pub(crate) const CHAIN_DELAY: Countdown = Countdown(5);
    pub(crate) const SLIDING_STEP_TIME: StepTime = StepTime(6);
    pub(crate) const NEW: Fuse = Fuse { left: Fuse::TIME, range: 0, is_sliding: false };

    pub(crate) fn catch_fire(&mut self) {
        self.left.0 = self.left.0.min(Fuse::CHAIN_DELAY.0);
    }
}

impl Trait for Fuse {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if self.is_sliding && body.past_cell() == Subpixels::ZERO {
            self.is_sliding = ctx.is_empty(body.cell().towards(body.facing));
        }
        ctx.input = Input::holding(if self.is_sliding { body.facing.key() } else { Keys::NONE });
    }

    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if self.left.tick() {
            body.life = Life::Gone;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("fuse", Guess::CountsDown, &mut self.left);
        fields.field("range", Guess::Unchanged, &mut self.range);
        fields.field("sliding", Guess::Unchanged, &mut self.is_sliding);
    }
}
