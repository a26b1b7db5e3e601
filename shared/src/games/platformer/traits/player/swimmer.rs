//! Lets a player swim. They sink slowly, and each press of jump is a stroke upward.

use crate::core::{EventKind, Keys, Speed, State};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

const SINKING_SPEED: Speed = Speed::from_pixels_per_second(45);
const DIVING_SPEED: Speed = Speed::from_pixels_per_second(120);
const SINKING_ACCELERATION: Speed = Speed(16);
/// Also the braking of a player who falls into water.
const DIVING_ACCELERATION: Speed = Speed(96);
const STROKE_SPEED: Speed = Speed(480);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swimmer;

impl Trait for Swimmer {
    /// At the surface the press is left to `Jump`, which is how a player gets out.
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.swimming {
            return;
        }
        let is_diving = ctx.input.is_down(Keys::DOWN);
        let limit = if is_diving { DIVING_SPEED } else { SINKING_SPEED };
        let pull = if is_diving || body.velocity.y > limit {
            DIVING_ACCELERATION
        } else {
            SINKING_ACCELERATION
        };
        body.velocity.y = body.velocity.y.towards(limit, pull);

        let above = body.bounds().middle().cell().offset(0, -1);
        if ctx.level.map.is_wet(above) || ctx.terrain().is_solid(above) {
            if ctx.input.pressed.contains(Keys::JUMP) {
                body.velocity.y = -STROKE_SPEED;
                ctx.emit(EventKind::Swam);
            }
            ctx.input = ctx.input.without(Keys::JUMP);
        }
    }

    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let is_wet = body.is_alive() && ctx.level.map.is_wet(body.bounds().middle().cell());
        if std::mem::replace(&mut body.swimming, is_wet) != is_wet && body.is_alive() {
            ctx.emit(EventKind::Splashed);
        }
    }

    fn pose(&self, body: &Body) -> Option<State> {
        (body.swimming && !body.grounded).then_some(State::Swim)
    }
}
