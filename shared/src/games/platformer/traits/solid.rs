//! Makes a body collide with walls, floors and ceilings.

use crate::core::{Side, Speed, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Terrain, slip_past_corner, sweep};

/// A head that clips the corner of a ceiling by no more than this slides past it.
const CORNER_CORRECTION: Subpixels = Subpixels::from_pixels(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solid {
    has_corner_correction: bool,
}

impl Solid {
    pub(crate) const EXACT: Solid = Solid { has_corner_correction: false };
    pub(crate) const CORNER_CORRECTED: Solid = Solid { has_corner_correction: true };

    /// Moves the body as far as the tiles allow. True if that was the whole distance.
    #[inline(always)]
    pub(crate) fn travel(
        self,
        body: &mut Body,
        side: Side,
        distance: Subpixels,
        map: Terrain,
    ) -> bool {
        let advance = |body: &mut Body, distance| {
            let free = sweep(map, body.bounds(), side, distance);
            body.shift(side, free);
            distance - free
        };
        let mut remaining = advance(body, distance);
        if side == Side::Top
            && remaining > Subpixels::ZERO
            && self.has_corner_correction
            && let Some(shift) = slip_past_corner(map, body.bounds(), CORNER_CORRECTION)
        {
            body.position.x += shift;
            remaining = advance(body, remaining);
        }
        remaining == Subpixels::ZERO
    }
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
