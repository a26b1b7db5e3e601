//! Moves a player sideways: walking, running and skidding.

use crate::core::{Facing, Input, Keys, Speed};
use crate::games::{EntityContext, Pace, Trait};
use crate::physics::Body;

const WALK_SPEED: Speed = Speed::from_pixels_per_second(90);
pub(crate) const RUN_SPEED: Speed = Speed::from_pixels_per_second(180);
const FAST_SWIM_SPEED: Speed = Speed::from_pixels_per_second(120);
const BOOSTED_SPEED: Speed = Speed::from_pixels_per_second(270);
const BOOSTED_SWIM_SPEED: Speed = Speed::from_pixels_per_second(210);
/// With a crown or a flag, a runner is this slow, so that the others can catch up.
const CARRYING_SPEED: Speed = Speed::from_pixels_per_second(150);

// Each of these is the change of speed in one tick. They are constant and divide the top speeds, so
// that the snapshot codec guesses nearly every tick of a run.
const ACCELERATION: Speed = Speed(32);
const GROUND_FRICTION: Speed = Speed(32);
const SKID_BRAKING: Speed = Speed(64);
pub(crate) const AIR_DRAG: Speed = Speed(16);
const ICE_ACCELERATION: Speed = Speed(16);
const ICE_FRICTION: Speed = Speed(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Walk;

impl Trait for Walk {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !ctx.movement.has_steering {
            return;
        }
        let is_on_ice = ctx.special_floor(body).is_some_and(|floor| floor.is_slippery());
        let Some(heading) = heading(ctx.input, body.facing) else {
            let drag = match () {
                _ if is_on_ice => ICE_FRICTION,
                _ if body.grounded => GROUND_FRICTION,
                _ => AIR_DRAG,
            };
            body.velocity.x = body.velocity.x.towards(Speed::ZERO, drag);
            return;
        };
        body.facing = heading;
        let top_speed = match ctx.movement.pace {
            Pace::Boosted if body.swimming => BOOSTED_SWIM_SPEED,
            Pace::Boosted => BOOSTED_SPEED,
            _ if !ctx.input.is_down(Keys::RUN) => WALK_SPEED,
            _ if body.swimming => FAST_SWIM_SPEED,
            Pace::Carrying => CARRYING_SPEED,
            Pace::Normal => RUN_SPEED,
        };
        let rate = match () {
            _ if is_on_ice => ICE_ACCELERATION,
            _ if body.grounded && body.speed_ahead() < Speed::ZERO => SKID_BRAKING,
            _ => ACCELERATION,
        };
        body.velocity.x = body.velocity.x.towards(top_speed * heading.sign(), rate);
    }
}

/// If both directions are held, the newer one wins. `facing` remembers which that is.
fn heading(input: Input, facing: Facing) -> Option<Facing> {
    let only = |keys: Keys| match (keys.contains(Keys::LEFT), keys.contains(Keys::RIGHT)) {
        (true, false) => Some(Facing::Left),
        (false, true) => Some(Facing::Right),
        _ => None,
    };
    let both = input.is_down(Keys::LEFT | Keys::RIGHT);
    only(input.pressed).or(only(input.held)).or(both.then_some(facing))
}
