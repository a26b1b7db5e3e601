//! Walks straight ahead, and turns round at walls.

use crate::core::{Facing, Side, Speed};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patrol {
    pub(crate) speed: Speed,
}

impl Trait for Patrol {
    fn before_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        body.velocity.x =
            if body.is_alive() { self.speed * body.facing.sign() } else { Speed::ZERO };
    }

    fn obstructed(&mut self, body: &mut Body, side: Side, _ctx: &mut EntityContext) {
        match side {
            Side::Left => body.facing = Facing::Right,
            Side::Right => body.facing = Facing::Left,
            Side::Top | Side::Bottom => {}
        }
    }

    /// Sets the new speed in the tick of the turn. The speed then changes once and not twice, which
    /// halves what a turn costs on the wire.
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        self.before_moving(body, ctx);
    }
}
