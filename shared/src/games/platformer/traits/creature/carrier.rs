//! Lets players stand on the entity, and moves them with it.

use crate::core::{Side, Speed, Subpixels};
use crate::games::{Entity, Trait};
use crate::physics::{Body, Terrain, sweep};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Carrier;

impl Trait for Carrier {}

impl Carrier {
    /// Feet within this distance of its top stay on it, so that it does not drop away from them.
    pub(crate) const GRIP: Subpixels = Subpixels::from_pixels(2);

    /// Whether a rider that touches the carrier has landed on it or is standing on it.
    pub(crate) fn holds(carrier: &Body, rider: &Body) -> bool {
        rider.velocity.y >= Speed::ZERO && rider.clearance_last_tick(carrier) >= -Carrier::GRIP
    }

    /// Walls and ceilings still stop a rider, and the carrier goes on without them.
    pub(crate) fn carry(carrier: &Body, rider: &mut Entity, terrain: Terrain) {
        let body = &mut rider.body;
        let sinking = carrier.position.y - body.bounds().bottom;
        let moves = [
            (sinking, [Side::Top, Side::Bottom]),
            (carrier.velocity.x.per_tick(), [Side::Left, Side::Right]),
        ];
        for (distance, sides) in moves {
            let side = sides[usize::from(distance > Subpixels::ZERO)];
            body.shift(side, sweep(terrain, body.bounds(), side, distance.abs()));
        }
        if let Some(jump) = &mut rider.traits.jump {
            jump.land(body);
        }
    }
}
