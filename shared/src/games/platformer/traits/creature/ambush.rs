//! Rises out of a pipe and sinks back, unless a player is near the mouth.

use crate::core::{Countdown, Fields, Guess, Rect, Speed, State, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

const RISING_SPEED: Speed = Speed::from_pixels_per_second(30);
/// The ticks that it takes to rise by its own height, and again to sink.
const RISING_TIME: u16 = 44;
const BITING_TIME: u16 = 60;
const HIDING_TIME: u16 = 100;
const CYCLE: u16 = 2 * RISING_TIME + BITING_TIME + HIDING_TIME;
/// It stays down while a player is this near to its sides or its top.
const SAFE_DISTANCE: Subpixels = Subpixels::from_pixels(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ambush {
    /// The ticks until it may rise again.
    cycle: Countdown,
}

impl Ambush {
    pub(crate) const NEW: Ambush = Ambush { cycle: Countdown::STOPPED };
}

impl Trait for Ambush {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.is_alive() {
            return;
        }
        self.cycle.tick();
        let own = body.bounds();
        let near = Rect {
            left: own.left - SAFE_DISTANCE,
            top: own.top - SAFE_DISTANCE,
            right: own.right + SAFE_DISTANCE,
            ..own
        };
        if !self.cycle.is_running()
            && !ctx.players.iter().any(|player| player.bounds().overlaps(near))
        {
            self.cycle = Countdown(CYCLE);
        }
        body.velocity.y = match self.cycle.0 {
            left if left > CYCLE - RISING_TIME => -RISING_SPEED,
            left if left > HIDING_TIME && left <= HIDING_TIME + RISING_TIME => RISING_SPEED,
            _ => Speed::ZERO,
        };
    }

    fn is_hidden(&self) -> bool {
        self.cycle.0 <= HIDING_TIME
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        Some(if self.is_hidden() { State::Hide } else { State::Idle })
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("cycle", Guess::CountsDown, &mut self.cycle);
    }
}
