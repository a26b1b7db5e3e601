//! Launches players high into the air.

use std::ops::ControlFlow;

use crate::core::{Countdown, EventKind, Fields, Guess, Speed, State};
use crate::games::{Contact, Entity, EntityContext, Trait};
use crate::physics::Body;

/// Reaches a height of 7 cells, whatever keys are held.
pub(crate) const LAUNCH_SPEED: Speed = Speed(2340);
const RECOIL_TIME: Countdown = Countdown(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spring {
    recoil: Countdown,
}

impl Spring {
    pub(crate) const NEW: Spring = Spring { recoil: Countdown::STOPPED };
}

impl Trait for Spring {
    fn before_moving(&mut self, _body: &mut Body, _ctx: &mut EntityContext) {
        self.recoil.tick();
    }

    /// Ignores a player who is already on the way up.
    fn on_contact(
        &mut self,
        _body: &mut Body,
        contact: &mut Contact,
    ) -> ControlFlow<Option<EventKind>> {
        let Entity { traits, body, .. } = contact.player;
        let Some(jump) = traits.jump.as_mut().filter(|_| body.velocity.y >= Speed::ZERO) else {
            return ControlFlow::Continue(());
        };
        jump.launch(body, LAUNCH_SPEED, false);
        self.recoil = RECOIL_TIME;
        ControlFlow::Break(Some(EventKind::Sprang(contact.creature)))
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        Some(if self.recoil.is_running() { State::Sprung } else { State::Idle })
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("recoil", Guess::CountsDown, &mut self.recoil);
    }
}
