//! In co-op, lets a player who has just died ask to float to a friend, with the action key.

use crate::core::{Countdown, Fields, Guess, Keys, Power};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

/// From the death. It lasts past the respawn, so that there is time to read the prompt.
const OFFER_TIME: Countdown = Countdown(4 * 60);
/// A corpse lasts no longer than this, so a dead player with less time left has died again.
const CORPSE_TIME: u16 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rescue {
    pub(crate) offer: Countdown,
    /// Set only until the tick's contacts are resolved, and so not broadcast.
    pub(crate) is_asked_for: bool,
}

impl Rescue {
    pub(crate) const NEW: Rescue = Rescue { offer: Countdown::STOPPED, is_asked_for: false };
}

impl Trait for Rescue {
    /// Runs before `Controlled`, which drops the keys of a dead player.
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        self.offer.tick();
        match body.life {
            Life::Floating => ctx.movement.take_over(),
            Life::Dead if ctx.round.is_cooperative && self.offer.0 < OFFER_TIME.0 - CORPSE_TIME => {
                self.offer = OFFER_TIME
            }
            _ => {}
        }
        self.is_asked_for = self.offer.is_running()
            && matches!(body.life, Life::Dead | Life::Alive)
            && ctx.input.pressed.contains(Keys::ACTION);
    }

    /// With the acorn power-up, the action key throws.
    fn after_moving(&mut self, _body: &mut Body, ctx: &mut EntityContext) {
        if ctx.power == Power::Thrower {
            *self = Rescue::NEW;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("rescue", Guess::CountsDown, &mut self.offer);
    }
}
