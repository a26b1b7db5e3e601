//! Counts down a bomb's fuse, keeps a kicked bomb sliding, and times a thrown one's flight.

use super::StepTime;
use crate::core::{Countdown, Fields, Guess, Input, Keys, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fuse {
    pub(crate) left: Countdown,
    pub(crate) range: u8,
    pub(crate) is_sliding: bool,
    /// Whether its flame goes through crates.
    pub(crate) pierces: bool,
    pub(crate) is_remote: bool,
    /// The length of the throw that it is on, or 0 on the ground.
    pub(crate) thrown_cells: u8,
    pub(crate) flight: Countdown,
}

impl Fuse {
    pub(crate) const TIME: Countdown = Countdown(150);
    /// A remote bomb explodes by itself in the end, so that it cannot block a way for good.
    pub(crate) const REMOTE_TIME: Countdown = Countdown(7 * 60);
    /// The fuse of a remote bomb that has been set off. This and the flight outlast a round trip of
    /// 250 ms, so that the victim sees them coming.
    pub(crate) const WARNING: Countdown = Countdown(30);
    pub(crate) const FLIGHT_TIME: Countdown = Countdown(24);
    /// A flame that touches a bomb shortens its fuse to this.
    pub(crate) const CHAIN_DELAY: Countdown = Countdown(5);
    pub(crate) const SLIDING_STEP_TIME: StepTime = StepTime(6);
    pub(crate) const NEW: Fuse = Fuse {
        left: Fuse::TIME,
        range: 0,
        is_sliding: false,
        pierces: false,
        is_remote: false,
        thrown_cells: 0,
        flight: Countdown::STOPPED,
    };

    pub(crate) fn shorten_to(&mut self, time: Countdown) {
        self.left.0 = self.left.0.min(time.0);
    }

    /// Whether its owner can set it off.
    pub(crate) fn awaits_signal(self) -> bool {
        self.is_remote && self.left.0 > Fuse::WARNING.0
    }

    pub(crate) fn is_airborne(self) -> bool {
        self.thrown_cells > 0
    }

    pub(crate) fn is_due_to_land(self) -> bool {
        self.is_airborne() && !self.flight.is_running()
    }

    /// The fuse stops in the air, and leaves time for a step after the landing.
    pub(crate) fn take_off(&mut self, cells: u8) {
        (self.thrown_cells, self.flight, self.is_sliding) = (cells, Fuse::FLIGHT_TIME, false);
        self.left.0 = self.left.0.max(Fuse::WARNING.0);
    }
}

impl Trait for Fuse {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if self.is_sliding && body.past_cell() == Subpixels::ZERO {
            self.is_sliding = ctx.is_empty(body.cell().towards(body.facing));
        }
        ctx.input = Input::holding(if self.is_sliding { body.facing.key() } else { Keys::NONE });
        ctx.is_airborne = self.is_airborne();
    }

    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if self.is_airborne() {
            self.flight.tick();
        } else if self.left.tick() {
            body.life = Life::Gone;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("fuse", Guess::CountsDown, &mut self.left);
        fields.field("range", Guess::Unchanged, &mut self.range);
        fields.field("sliding", Guess::Unchanged, &mut self.is_sliding);
        fields.field("pierce", Guess::Unchanged, &mut self.pierces);
        fields.field("remote", Guess::Unchanged, &mut self.is_remote);
        fields.field("thrown", Guess::Unchanged, &mut self.thrown_cells);
        fields.field("flight", Guess::CountsDown, &mut self.flight);
    }
}
