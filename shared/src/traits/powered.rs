//! Growing by power-ups, shrinking by blows, and ducking.

use super::{Trait, Turn};
use crate::entities::{Body, Life};
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::{Item, Keys, Power, State, Subpixels};

const SHORT: Subpixels = Subpixels::TILE;
const TALL: Subpixels = Subpixels::from_pixels(24);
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
        Powered { power, is_upright: false, star: Countdown::OVER }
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

    pub(crate) fn gain(&mut self, item: Item) {
        match item {
            Item::Grow => self.power = self.power.max(Power::Big),
            Item::Throw => self.power = Power::Thrower,
            Item::Star => self.star = STAR_TIME,
            _ => {}
        }
    }

    /// Takes away one power-up. False if there was none.
    pub(crate) fn weaken(&mut self) -> bool {
        let less = if self.power == Power::Thrower { Power::Big } else { Power::Small };
        std::mem::replace(&mut self.power, less) != Power::Small
    }
}

impl Trait for Powered {
    /// A big player stays ducked for as long as there is no room to stand, so growing never puts
    /// anyone inside a ceiling.
    fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        self.star.run();
        if body.life == Life::Dead {
            (self.power, self.star) = (Power::Small, Countdown::OVER);
        }
        turn.power = self.power;
        let is_ducking = turn.input.is_down(Keys::DOWN) && (body.grounded || !self.is_upright);
        let wants_to_stand = self.power != Power::Small && !is_ducking && body.life != Life::Piped;
        if wants_to_stand != self.is_upright {
            let mut changed = *body;
            changed.stand(if wants_to_stand { TALL } else { SHORT });
            if !wants_to_stand || turn.terrain().is_free(changed.bounds()) {
                (*body, self.is_upright) = (changed, wants_to_stand);
            }
        }
        if self.pose(body).is_some() && body.grounded {
            turn.input = turn.input.without(Keys::RUN);
        }
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        (self.power != Power::Small && !self.is_upright).then_some(State::Crouch)
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("power", Guess::Holds, &mut self.power);
        fields.field("upright", Guess::Holds, &mut self.is_upright);
        fields.field("star", Guess::CountsDown, &mut self.star);
    }
}
