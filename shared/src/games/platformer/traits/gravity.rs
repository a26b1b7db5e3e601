//! Makes a body fall.

use crate::core::Speed;
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

/// Speed gained in a tick.
pub(crate) const ACCELERATION: Speed = Speed(88);
pub(crate) const MAX_FALL_SPEED: Speed = Speed::from_pixels_per_second(360);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gravity {
    only_when_dead: bool,
}

impl Gravity {
    pub(crate) const ALWAYS: Gravity = Gravity { only_when_dead: false };
    /// For a creature that flies, swims or is fixed in place.
    pub(crate) const ONCE_DEAD: Gravity = Gravity { only_when_dead: true };
}

impl Trait for Gravity {
    /// Accelerates before the move, so that a body moves by exactly the velocity that is broadcast.
    /// The codec relies on that to guess positions.
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let floats = body.swimming || (self.only_when_dead && body.is_alive());
        if ctx.movement.has_gravity && !floats {
            let limit = ctx.movement.max_fall_speed.unwrap_or(MAX_FALL_SPEED);
            body.velocity.y = (body.velocity.y + ACCELERATION).min(limit);
        }
    }
}
