//! Holds a player's power-up level and invincibility, and sets their height for crouching.

use crate::core::{Countdown, Fields, Guess, Item, Keys, Power, State, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

const SHORT: Subpixels = Subpixels::TILE;
pub(crate) const TALL: Subpixels = Subpixels::from_pixels(24);
const STAR_TIME: Countdown = Countdown(8 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Powered {
    power: Power,
    is_upright: bool,
    star: Countdown,
}

impl Powered {
    pub(crate) const NEW: Powered = Powered::with(Power::Small);

    pub(crate) const fn with(power: Power) -> Powered {
        Powered { power, is_upright: false, star: Countdown::STOPPED }
    }

    pub(crate) fn power(self) -> Power {
        self.power
    }

    pub(crate) fn star(self) -> Countdown {
        self.star
    }

    pub(crate) fn height(self) -> Subpixels {
        if self.is_upright { TALL } else { SHORT }
    }

    /// Removes one power-up. Returns false if there was none.
    pub(crate) fn weaken(&mut self) -> bool {
        let less = if self.power == Power::Thrower { Power::Big } else { Power::Small };
        std::mem::replace(&mut self.power, less) != Power::Small
    }
}

impl Trait for Powered {
    /// A big player stays crouched while there is no room to stand, so growing never puts anyone
    /// inside a ceiling.
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        self.star.tick();
        if body.life == Life::Dead {
            (self.power, self.star) = (Power::Small, Countdown::STOPPED);
        }
        ctx.power = self.power;
        let is_ducking = ctx.input.is_down(Keys::DOWN) && (body.grounded || !self.is_upright);
        let wants_to_stand = self.power != Power::Small && !is_ducking && body.life != Life::InPipe;
        if wants_to_stand != self.is_upright {
            let mut changed = *body;
            changed.set_height(if wants_to_stand { TALL } else { SHORT });
            if !wants_to_stand || ctx.terrain().is_free(changed.bounds()) {
                (*body, self.is_upright) = (changed, wants_to_stand);
            }
        }
        if self.pose(body).is_some() && body.grounded {
            ctx.input = ctx.input.without(Keys::RUN);
        }
    }

    fn on_item(&mut self, item: Item) {
        match item {
            Item::Grow => self.power = self.power.max(Power::Big),
            Item::Throw => self.power = Power::Thrower,
            Item::Star => self.star = STAR_TIME,
            _ => {}
        }
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        (self.power != Power::Small && !self.is_upright).then_some(State::Crouch)
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("power", Guess::Unchanged, &mut self.power);
        fields.field("upright", Guess::Unchanged, &mut self.is_upright);
        fields.field("star", Guess::CountsDown, &mut self.star);
    }
}
