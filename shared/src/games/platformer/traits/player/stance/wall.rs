//! Slides slowly down a grip wall, and offers it as a foothold for a wall jump.

use crate::core::{Facing, Point, Speed, Subpixels};
use crate::games::{EntityContext, Foothold};
use crate::physics::Body;

const SLIDING_SPEED: Speed = Speed::from_pixels_per_second(60);
/// A wall this near can be jumped from, which leaves a few ticks after turning away from it.
const REACH: Subpixels = Subpixels::from_pixels(3);

/// Returns true if the player slides down a wall in this tick.
pub(super) fn update(body: &Body, ctx: &mut EntityContext) -> bool {
    if ctx.movement.foothold.is_some() || body.swimming {
        return false;
    }
    let own = body.bounds();
    let has_grip = |&direction: &Facing| {
        let x = if direction == Facing::Left { own.left - REACH } else { own.right + REACH };
        let heights = [own.top, own.bottom - Subpixels::ONE];
        heights.into_iter().any(|y| ctx.level.behavior(Point { x, y }.cell()).has_grip())
    };
    let Some(wall) = [body.facing, body.facing.opposite()].into_iter().find(has_grip) else {
        return false;
    };
    ctx.movement.foothold = Some(Foothold::Wall(wall));
    let clings = ctx.input.is_down(wall.key()) && body.velocity.y >= Speed::ZERO;
    ctx.movement.max_fall_speed = clings.then_some(SLIDING_SPEED);
    clings
}
