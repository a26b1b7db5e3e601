//! The ground pound. No key changes it once it has begun, so every client predicts its landing.

use super::Move;
use crate::core::{Cell, Countdown, EventKind, Input, Keys, Side, Speed, Subpixels, Velocity};
use crate::games::{Entity, EntityContext};
use crate::physics::{Body, sweep};

const MIN_HEIGHT: Subpixels = Subpixels::from_pixels(2 * 16);
/// This near above a creature, a press of jump is for a higher bounce.
const BOUNCE_HEIGHT: Subpixels = Subpixels::from_pixels(8);
const WIND_UP_TIME: Countdown = Countdown(20);
const DROP_SPEED: Speed = Speed::from_pixels_per_second(480);
const RECOVERY_TIME: Countdown = Countdown(8);

/// Returns the stage that the pound is in for this tick, if one is under way or begins.
#[inline]
pub(super) fn update(
    previous: Move,
    timer: &mut Countdown,
    body: &mut Body,
    ctx: &mut EntityContext,
) -> Option<Move> {
    let is_over = timer.tick() || !timer.is_running();
    let stage = match previous {
        // A spring or a bounce has launched the player, or they have reached water.
        Move::WindUp | Move::Drop if body.velocity.y < Speed::ZERO || body.swimming => return None,
        Move::WindUp if is_over => Move::Drop,
        Move::Drop if body.grounded => {
            *timer = RECOVERY_TIME;
            // A player can stand above the level, where cells have no number on the wire.
            ctx.emit(EventKind::Pounded(Cell { y: body.cell().y.max(0), ..body.cell() }));
            Move::Recover
        }
        Move::Recover if is_over => return None,
        Move::WindUp | Move::Drop | Move::Recover => previous,
        Move::None | Move::Cling if is_asked_for(body, ctx) => {
            *timer = WIND_UP_TIME;
            ctx.emit(EventKind::WoundUp);
            Move::WindUp
        }
        _ => return None,
    };
    let fall = if stage == Move::Drop { DROP_SPEED } else { Speed::ZERO };
    body.velocity = Velocity { x: Speed::ZERO, y: fall };
    (ctx.input, ctx.movement.foothold) = (Input::default(), None);
    ctx.movement.take_over();
    ctx.movement.has_gravity = stage == Move::Recover;
    ctx.movement.is_pounding = stage == Move::Drop;
    Some(stage)
}

/// A press is a pound only where it could not be a jump, a buffered jump or a higher bounce.
#[inline]
fn is_asked_for(body: &Body, ctx: &EntityContext) -> bool {
    let is_below = |creature: &Entity| {
        let reach = if creature.traits.carrier.is_some() { MIN_HEIGHT } else { BOUNCE_HEIGHT };
        creature.is_touchable() && creature.bounds().overlaps(body.bounds().below(reach))
    };
    ctx.input.pressed.contains(Keys::JUMP)
        && ctx.input.is_down(Keys::DOWN)
        && ctx.movement.foothold.is_none()
        && !body.swimming
        && sweep(ctx.terrain(), body.bounds(), Side::Bottom, MIN_HEIGHT) == MIN_HEIGHT
        && !ctx.creatures.iter().any(is_below)
}

pub(super) fn pass_through_broken_bricks(body: &mut Body, ctx: &EntityContext) {
    let last_event = ctx.events.last().filter(|event| event.who == ctx.who);
    if last_event.is_some_and(|event| matches!(event.deed, EventKind::Broke(_))) {
        body.grounded = false;
    }
}
