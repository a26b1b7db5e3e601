//! Fires a projectile straight ahead at a fixed interval.

use crate::games::{EntityContext, Trait};
use crate::physics::Body;

const TICKS_BETWEEN_SHOTS: u32 = 150;
/// Each row fires this many ticks after the one below, so that stacked cannons fire in steps.
const ROW_DELAY: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shooter {
    pub(crate) projectile: &'static str,
}

impl Trait for Shooter {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let offset = body.position.y.tile().unsigned_abs() * ROW_DELAY;
        if ctx.round.clock.wrapping_add(offset).is_multiple_of(TICKS_BETWEEN_SHOTS) {
            ctx.launch(self.projectile, body);
        }
    }
}
