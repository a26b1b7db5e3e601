//! A curse: a handicap that lasts for a while, and spreads by touch.

use crate::core::{Countdown, Facing, Fields, Guess, Input, Keys, field_enum};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

const TIME: Countdown = Countdown(10 * 60);
/// A touch cannot be predicted, so a curse acts only after the news of it has reached its victim.
const ONSET: Countdown = Countdown(30);

/// What a curse does to a player in an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Curse {
    /// They walk slowly.
    Slow,
    /// Their new bombs reach one cell.
    Weak,
    /// Each direction key moves them the opposite way.
    Reversed,
    /// They cannot lay bombs.
    Unarmed,
}

field_enum!(Curse { Slow = 0, Weak = 1, Reversed = 2, Unarmed = 3 });

impl Curse {
    pub(crate) const ALL: [Curse; 4] = [Curse::Slow, Curse::Weak, Curse::Reversed, Curse::Unarmed];

    /// Its name in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            Curse::Slow => "slow",
            Curse::Weak => "weak",
            Curse::Reversed => "reversed",
            Curse::Unarmed => "unarmed",
        }
    }

    /// The keys with each direction swapped for its opposite.
    pub(crate) fn reverse(keys: Keys) -> Keys {
        let down = Facing::ALL.into_iter().filter(|it| keys.contains(it.key()));
        let others = keys.without(Keys::LEFT | Keys::RIGHT | Keys::UP | Keys::DOWN);
        down.fold(others, |all, direction| all | direction.opposite().key())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursable {
    pub(crate) curse: Option<Curse>,
    pub(crate) left: Countdown,
    onset: Countdown,
}

impl Cursable {
    pub(crate) const NEW: Cursable =
        Cursable { curse: None, left: Countdown::STOPPED, onset: Countdown::STOPPED };

    pub(crate) fn with(curse: Curse) -> Cursable {
        Cursable { curse: Some(curse), left: TIME, onset: ONSET }
    }

    /// What a touch passes on. It ends when this one does, so two players cannot keep it going.
    pub(crate) fn passed_on(self) -> Option<Cursable> {
        (self.active().is_some() && self.left.0 > 2 * ONSET.0)
            .then_some(Cursable { onset: ONSET, ..self })
    }

    /// The curse that acts in the next tick.
    pub(crate) fn active(self) -> Option<Curse> {
        self.active_after(0)
    }

    /// The curse that acts once this many ticks have passed.
    pub(crate) fn active_after(self, ticks: u32) -> Option<Curse> {
        self.curse.filter(|_| (self.onset.0.into()..self.left.0.into()).contains(&ticks))
    }
}

impl Trait for Cursable {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if !body.is_alive() || !self.left.is_running() {
            *self = Cursable::NEW;
        }
        ctx.curse = self.active();
        if ctx.curse == Some(Curse::Reversed) {
            let Input { held, pressed } = ctx.input;
            ctx.input = Input { held: Curse::reverse(held), pressed: Curse::reverse(pressed) };
        }
        self.onset.tick();
        self.left.tick();
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("curse", Guess::Unchanged, &mut self.curse);
        fields.field("curse_left", Guess::CountsDown, &mut self.left);
        fields.field("curse_onset", Guess::CountsDown, &mut self.onset);
    }
}
