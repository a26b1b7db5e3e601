//! Stores a player's held keys. They are broadcast, so that other clients can predict the player.

use super::{EntityContext, Trait};
use crate::core::{Fields, Guess, Input, Keys, Phase};
use crate::physics::{Body, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Controlled {
    held: Keys,
}

impl Controlled {
    pub(crate) const NEW: Controlled = Controlled { held: Keys::NONE };

    pub(crate) fn held(self) -> Keys {
        self.held
    }
}

impl Trait for Controlled {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        self.held = ctx.input.held;
        let is_in_play = matches!(body.life, Life::Alive | Life::OnRim | Life::Out);
        if !is_in_play || ctx.round.phase == Phase::Countdown {
            ctx.input = Input::default();
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("keys", Guess::Unchanged, &mut self.held);
    }
}
