//! Makes a body collide with walls, floors and ceilings, follow slopes, and ride conveyors.

use crate::core::{Side, Speed, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Terrain, slip_past_corner, sweep};

/// A head that clips the corner of a ceiling by no more than this slides past it.
pub(crate) const CORNER_CORRECTION: Subpixels = Subpixels::from_pixels(4);
pub(crate) const CONVEYOR_SPEED: Speed = Speed::from_pixels_per_second(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solid {
    has_corner_correction: bool,
    follows_ground: bool,
}

impl Solid {
    pub(crate) const EXACT: Solid = Solid { has_corner_correction: false, follows_ground: true };
    pub(crate) const CORNER_CORRECTED: Solid =
        Solid { has_corner_correction: true, ..Solid::EXACT };
    /// A slope is a wall to it.
    pub(crate) const FLYING: Solid = Solid { follows_ground: false, ..Solid::EXACT };

    /// Moves the body as far as the tiles allow. True if that was the whole distance.
    #[inline(always)]
    pub(crate) fn travel(
        self,
        body: &mut Body,
        side: Side,
        distance: Subpixels,
        terrain: Terrain,
    ) -> bool {
        let mut remaining = advance(body, side, distance, terrain);
        if remaining == Subpixels::ZERO {
            return true;
        }
        if side == Side::Top
            && self.has_corner_correction
            && let Some(shift) = slip_past_corner(terrain, body.bounds(), CORNER_CORRECTION)
        {
            body.position.x += shift;
            remaining = advance(body, side, remaining, terrain);
        } else if matches!(side, Side::Left | Side::Right) && self.follows_ground {
            remaining = step_up_slope(body, side, remaining, terrain);
        }
        remaining == Subpixels::ZERO
    }

    /// Called after the move on x. A conveyor carries a standing body, and a body that has moved
    /// downhill is kept on the ground, which is at most as far below as the body has moved.
    pub(in crate::games) fn follow_ground(
        self,
        body: &mut Body,
        x_before: Subpixels,
        ctx: &EntityContext,
    ) {
        if !(self.follows_ground && body.grounded && body.velocity.y > Speed::ZERO) {
            return;
        }
        let terrain = ctx.terrain();
        if let Some(direction) = ctx.special_floor(body).and_then(|floor| floor.push()) {
            self.travel(body, direction.side(), CONVEYOR_SPEED.per_tick(), terrain);
        }
        if terrain.map.has_slopes {
            let reach = (body.position.x - x_before).abs() + Subpixels::ONE;
            let drop = sweep(terrain, body.bounds(), Side::Bottom, reach);
            if drop < reach {
                body.shift(Side::Bottom, drop);
            }
        }
    }
}

/// Moves the body as far as it can go, and returns the distance that is left.
#[inline(always)]
fn advance(body: &mut Body, side: Side, distance: Subpixels, terrain: Terrain) -> Subpixels {
    let free = sweep(terrain, body.bounds(), side, distance);
    body.shift(side, free);
    distance - free
}

/// Takes a body that touches a slope up, along and down again. No slope is steeper than 45°, so it
/// need not go further up than along. Returns the distance that is left.
fn step_up_slope(body: &mut Body, side: Side, distance: Subpixels, terrain: Terrain) -> Subpixels {
    if terrain.map.slope_in(body.bounds().expanded(Subpixels::ONE)).is_none() {
        return distance;
    }
    let risen = distance - advance(body, Side::Top, distance, terrain);
    let remaining = advance(body, side, distance, terrain);
    advance(body, Side::Bottom, risen, terrain);
    remaining
}

impl Trait for Solid {
    fn obstructed(&mut self, body: &mut Body, side: Side, _ctx: &mut EntityContext) {
        match side {
            Side::Left | Side::Right => body.velocity.x = Speed::ZERO,
            Side::Top => body.velocity.y = Speed::ZERO,
            Side::Bottom => {
                body.velocity.y = Speed::ZERO;
                body.grounded = true;
            }
        }
    }
}
