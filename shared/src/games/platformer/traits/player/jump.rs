//! Jumps from the ground, a ladder or a grip wall, with variable height, coyote time and a jump
//! buffer.

use crate::core::{Countdown, EventKind, Fields, Guess, Keys, Side, Speed};
use crate::games::{EntityContext, Foothold, Trait};
use crate::physics::Body;

pub(crate) const TAKE_OFF_SPEED: Speed = Speed(1088);
/// The ground speed divided by this is added to the take-off speed.
pub(crate) const RUN_UP_DIVISOR: i32 = 4;
/// The speed away from the wall in a wall jump.
const WALL_KICK_SPEED: Speed = Speed::from_pixels_per_second(150);
/// How much of gravity a held key cancels.
pub(crate) const HOLD_BOOST: Speed = Speed(64);
pub(crate) const MAX_HOLD_TIME: Countdown = Countdown(18);
/// A jump still works this long after walking off a ledge.
pub(crate) const COYOTE_TIME: Countdown = Countdown(6);
/// A press this long before landing still jumps.
const JUMP_BUFFER: Countdown = Countdown(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    hold: Countdown,
    coyote: Countdown,
    buffer: Countdown,
    /// Set only between `before_moving` and `after_moving`, and so not broadcast.
    was_grounded: bool,
}

impl Jump {
    pub(crate) const NEW: Jump = Jump {
        hold: Countdown::STOPPED,
        coyote: Countdown::STOPPED,
        buffer: Countdown::STOPPED,
        was_grounded: false,
    };

    /// Launches the body upward. Holding the jump key then carries it higher.
    pub(crate) fn launch(&mut self, body: &mut Body, speed: Speed, is_held: bool) {
        *self =
            Jump { hold: if is_held { MAX_HOLD_TIME } else { Countdown::STOPPED }, ..Jump::NEW };
        body.velocity.y = -speed;
        body.grounded = false;
    }

    /// Whether a press would jump from the ground.
    pub(crate) fn can_jump(self, body: &Body) -> bool {
        body.grounded || self.coyote.is_running()
    }

    /// Lands the body on something that is not a tile.
    pub(crate) fn land(&mut self, body: &mut Body) {
        (self.hold, self.coyote) = (Countdown::STOPPED, Countdown::STOPPED);
        body.velocity.y = Speed::ZERO;
        body.grounded = true;
    }
}

impl Trait for Jump {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.is_alive() {
            *self = Jump::NEW;
            return;
        }
        let pressed = ctx.input.pressed.contains(Keys::JUMP);
        let can_jump = ctx.movement.foothold.is_some();
        if (pressed && body.swimming) || (can_jump && (pressed || self.buffer.is_running())) {
            if let Some(Foothold::Wall(wall)) = ctx.movement.foothold {
                body.facing = wall.opposite();
                body.velocity.x = WALL_KICK_SPEED * body.facing.sign();
            }
            let run_up = Speed(body.velocity.x.0.abs() / RUN_UP_DIVISOR);
            self.launch(body, TAKE_OFF_SPEED + run_up, ctx.input.held.contains(Keys::JUMP));
            ctx.emit(EventKind::Jumped);
            return;
        }
        if self.hold.is_running() && ctx.input.is_down(Keys::JUMP) {
            body.velocity.y -= if body.swimming { Speed::ZERO } else { HOLD_BOOST };
            self.hold.tick();
        } else {
            self.hold = Countdown::STOPPED;
        }
        self.coyote.tick();
        self.buffer.tick();
        if pressed {
            self.buffer = JUMP_BUFFER;
        }
        self.was_grounded = body.grounded;
    }

    fn obstructed(&mut self, _body: &mut Body, side: Side, _ctx: &mut EntityContext) {
        if side == Side::Top {
            self.hold = Countdown::STOPPED;
        }
    }

    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if std::mem::take(&mut self.was_grounded) && !body.grounded {
            self.coyote = COYOTE_TIME;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("lift", Guess::CountsDown, &mut self.hold);
        fields.field("coyote", Guess::CountsDown, &mut self.coyote);
        fields.field("buffer", Guess::CountsDown, &mut self.buffer);
    }
}
