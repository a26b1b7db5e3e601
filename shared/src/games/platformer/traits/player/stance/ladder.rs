//! Climbs ladders with the up and down keys.

use crate::core::{Cell, Keys, Point, Speed, Subpixels};
use crate::games::{EntityContext, Foothold};
use crate::physics::Body;

const CLIMBING_SPEED: Speed = Speed::from_pixels_per_second(90);
const SIDEWAYS_SPEED: Speed = Speed::from_pixels_per_second(60);

/// Returns true if the player climbs in this tick.
pub(super) fn update(was_climbing: bool, body: &mut Body, ctx: &mut EntityContext) -> bool {
    let (own, down) = (body.bounds(), ctx.input.axis(Keys::UP, Keys::DOWN));
    let ladder_at = |y: Subpixels| {
        let cell = Point { y, ..own.middle() }.cell();
        ctx.level.behavior(cell).is_ladder().then_some(cell)
    };
    let ladder = match () {
        // A jump or a bounce is faster than any climb.
        _ if body.velocity.y < -CLIMBING_SPEED || !(was_climbing || down != 0) => None,
        _ if body.grounded && down > 0 => ladder_at(own.bottom),
        _ if body.grounded && down == 0 => None,
        _ => ladder_at(own.bottom - Subpixels::ONE).or(ladder_at(own.middle().y)),
    };
    let Some(ladder) = ladder else {
        if was_climbing && body.velocity.y >= -CLIMBING_SPEED {
            body.velocity.y = Speed::ZERO;
        }
        return false;
    };
    ctx.movement.foothold = Some(Foothold::Ladder);
    if ctx.input.pressed.contains(Keys::JUMP) {
        return false;
    }
    ctx.movement.take_over();
    ctx.input = ctx.input.without(Keys::JUMP);
    body.velocity.x = match ctx.input.axis(Keys::LEFT, Keys::RIGHT) {
        0 => speed_to_middle(body, ladder),
        right => SIDEWAYS_SPEED * right,
    };
    body.velocity.y = CLIMBING_SPEED * down;
    // The top of a ladder stops only feet that are about to enter it.
    let lowered = own.below(Subpixels::ONE);
    if down > 0 && own.bottom == ladder.bounds().top && ctx.terrain().is_free(lowered) {
        body.position.y += Subpixels::ONE;
    }
    true
}

/// Centres the player, so that they fit through a hole as wide as the ladder.
fn speed_to_middle(body: &Body, ladder: Cell) -> Speed {
    let offset = ladder.bounds().middle().x - body.bounds().middle().x;
    Speed(offset.0).clamp(-SIDEWAYS_SPEED, SIDEWAYS_SPEED)
}
