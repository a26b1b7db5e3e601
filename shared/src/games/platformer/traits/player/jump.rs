//! Jumps from the ground, a ladder or a grip wall, with variable height, coyote time and a jump
//! buffer. With an assist there is a second jump in mid-air.

use crate::core::{Countdown, EventKind, Fields, Guess, Keys, Side, Speed, field_enum};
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
enum SecondJump {
    NotAllowed,
    Ready,
    /// It is ready again at the next foothold or bounce.
    Used,
}

field_enum!(SecondJump { NotAllowed = 0, Ready = 1, Used = 2 });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    hold: Countdown,
    coyote: Countdown,
    buffer: Countdown,
    second: SecondJump,
    /// Set only between `before_moving` and `after_moving`, and so not broadcast.
    was_grounded: bool,
}

impl Jump {
    pub(crate) const NEW: Jump = Jump {
        hold: Countdown::STOPPED,
        coyote: Countdown::STOPPED,
        buffer: Countdown::STOPPED,
        second: SecondJump::NotAllowed,
        was_grounded: false,
    };

    /// Launches the body upward. Holding the jump key then carries it higher.
    pub(crate) fn launch(&mut self, body: &mut Body, speed: Speed, is_held: bool) {
        let hold = if is_held { MAX_HOLD_TIME } else { Countdown::STOPPED };
        self.restore_second_jump();
        *self = Jump { hold, second: self.second, ..Jump::NEW };
        body.velocity.y = -speed;
        body.grounded = false;
    }

    /// Whether a press would jump from the ground.
    pub(crate) fn can_jump(self, body: &Body) -> bool {
        body.grounded || self.coyote.is_running()
    }

    pub(crate) fn allow_second_jump(&mut self, is_allowed: bool) {
        self.second = match (is_allowed, self.second) {
            (false, _) => SecondJump::NotAllowed,
            (true, SecondJump::NotAllowed) => SecondJump::Ready,
            (true, second) => second,
        };
    }

    fn restore_second_jump(&mut self) {
        if self.second == SecondJump::Used {
            self.second = SecondJump::Ready;
        }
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
        if can_jump {
            self.restore_second_jump();
        }
        let is_first =
            (pressed && body.swimming) || (can_jump && (pressed || self.buffer.is_running()));
        // A second jump must not cut short the faster rise from a spring.
        let is_second = !is_first
            && pressed
            && self.second == SecondJump::Ready
            && body.velocity.y > -TAKE_OFF_SPEED;
        if is_first || is_second {
            if let Some(Foothold::Wall(wall)) = ctx.movement.foothold {
                body.facing = wall.opposite();
                body.velocity.x = WALL_KICK_SPEED * body.facing.sign();
            }
            let run_up = Speed(body.velocity.x.0.abs() / RUN_UP_DIVISOR);
            self.launch(body, TAKE_OFF_SPEED + run_up, ctx.input.held.contains(Keys::JUMP));
            if is_second {
                self.second = SecondJump::Used;
            }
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
        fields.field("air_jump", Guess::Unchanged, &mut self.second);
    }
}
