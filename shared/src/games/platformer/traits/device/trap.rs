//! Arms after a delay, and disappears if nobody has touched it for a while.

use crate::core::{Countdown, Fields, Guess, State};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

const LIFETIME: Countdown = Countdown(20 * 60);
const ARMING_TIME: u16 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trap {
    left: Countdown,
}

impl Trap {
    pub(crate) const NEW: Trap = Trap { left: LIFETIME };

    pub(crate) fn is_armed(self) -> bool {
        self.left.0 <= LIFETIME.0 - ARMING_TIME
    }
}

impl Trait for Trap {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if self.left.tick() || body.position.y.tile() > ctx.level.height() {
            body.life = Life::Gone;
        }
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        Some(if self.is_armed() { State::On } else { State::Off })
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("left", Guess::CountsDown, &mut self.left);
    }
}
