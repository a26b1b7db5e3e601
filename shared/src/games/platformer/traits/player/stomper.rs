//! Lets a player stomp on enemies and bounce off other players.

use crate::core::{Keys, Rect, Speed, Subpixels};
use crate::games::{Entity, Trait};
use crate::physics::Body;

pub(crate) const BOUNCE_SPEED: Speed = Speed(960);
/// The bounce off a teammate who holds down. It reaches 6 cells above their head.
pub(crate) const SPRINGBOARD_SPEED: Speed = Speed(2160);
/// Feet that were already this far below an enemy's top still count as coming from above.
const STOMP_TOLERANCE: Subpixels = Subpixels::from_pixels(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stomper;

impl Trait for Stomper {}

impl Stomper {
    /// Whether a body that touches an enemy came from above.
    pub(crate) fn is_above_enemy(body: &Body, enemy: &Body) -> bool {
        body.clearance_last_tick(enemy) >= -STOMP_TOLERANCE
    }

    /// Whether a falling body's feet passed the top of a standing player's head in this tick.
    pub(crate) fn lands_on_player(body: &Body, other: &Body) -> bool {
        body.bounds().overlaps(other.bounds()) && body.clearance_last_tick(other) >= Subpixels::ZERO
    }

    /// The area that holds the corner of any standing player whom this body may have just landed
    /// on.
    pub(crate) fn heads_in_reach(body: &Body) -> Rect {
        let feet = body.bounds();
        Rect {
            left: feet.left - body.size.width,
            top: feet.bottom - body.velocity.y.per_tick(),
            ..feet
        }
    }

    pub(crate) fn spring(stomper: &mut Entity) {
        if let Some(jump) = &mut stomper.traits.jump {
            jump.launch(&mut stomper.body, SPRINGBOARD_SPEED, false);
        }
    }

    pub(crate) fn bounce(stomper: &mut Entity) {
        let is_held = stomper.keys().contains(Keys::JUMP);
        if let Some(jump) = &mut stomper.traits.jump {
            jump.launch(&mut stomper.body, BOUNCE_SPEED, is_held);
        }
    }
}
