//! Keeps a fish in the water, and makes it weave up and down.

use crate::core::{Point, Speed, State, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

const WEAVING_SPEED: Speed = Speed::from_pixels_per_second(15);
const TICKS_EACH_WAY: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swim;

impl Trait for Swim {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.is_alive() {
            return;
        }
        let (map, middle) = (&ctx.level.map, body.bounds().middle());
        // A fish that a level puts in the air swims on through it.
        let is_shore = |right: i32, down: i32| {
            let reach = Subpixels::TILE.half();
            let ahead = Point { x: middle.x + reach * right, y: middle.y + reach * down };
            map.is_wet(middle.cell()) && !map.is_wet(ahead.cell())
        };
        if is_shore(body.facing.sign(), 0) {
            body.facing = body.facing.opposite();
            body.velocity.x = -body.velocity.x;
        }
        let stroke = (ctx.round.clock / TICKS_EACH_WAY).wrapping_add(ctx.who.number());
        let down = if stroke.is_multiple_of(2) { 1 } else { -1 };
        body.velocity.y = if is_shore(0, down) { Speed::ZERO } else { WEAVING_SPEED * down };
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        Some(State::Swim)
    }
}
