//! Slides down a slope while the down key is held, and on across flat ground until friction stops it.

use crate::core::{EventKind, Facing, Keys, Speed};
use crate::games::EntityContext;
use crate::physics::Body;

pub(crate) const MAX_SPEED: Speed = Speed::from_pixels_per_second(270);
/// The speed gained in a tick, for each pixel that the slope falls across a cell.
const ACCELERATION: Speed = Speed(4);
pub(crate) const FRICTION: Speed = Speed(16);
pub(crate) const ICE_FRICTION: Speed = Speed(4);
/// On flat ground, a slide ends below this speed.
const MIN_SPEED: Speed = Speed::from_pixels_per_second(60);

/// Returns true if the player slides in this tick.
pub(super) fn update(was_sliding: bool, body: &mut Body, ctx: &mut EntityContext) -> bool {
    if !ctx.input.is_down(Keys::DOWN) || body.swimming || body.velocity.y < Speed::ZERO {
        return false;
    }
    let speed = body.velocity.x;
    match ctx.terrain().slope_under(body.bounds()) {
        Some(slope) => {
            let gain = ACCELERATION * (slope.left - slope.right);
            body.velocity.x = (speed + gain).clamp(-MAX_SPEED, MAX_SPEED);
        }
        None if !was_sliding || speed.max(-speed) < MIN_SPEED => return false,
        None if body.grounded => {
            let is_on_ice = ctx.special_floor(body).is_some_and(|floor| floor.is_slippery());
            let friction = if is_on_ice { ICE_FRICTION } else { FRICTION };
            body.velocity.x = speed.towards(Speed::ZERO, friction);
        }
        None => {}
    }
    if !was_sliding {
        ctx.emit(EventKind::Slid);
    }
    body.facing = if body.velocity.x < Speed::ZERO { Facing::Left } else { Facing::Right };
    ctx.movement.has_steering = false;
    true
}
