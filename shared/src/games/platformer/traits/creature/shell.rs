//! Hides when stomped, slides when kicked, and comes out again if left alone.

use std::ops::ControlFlow;

use crate::core::{Countdown, EntityId, EventKind, Fields, Guess, Speed, State};
use crate::games::{Contact, EntityContext, Trait};
use crate::physics::Body;

pub(crate) const SLIDING_SPEED: Speed = Speed::from_pixels_per_second(240);
const HIDING_TIME: Countdown = Countdown(7 * 60);
/// After a stomp or a kick it is harmless, and ignores contacts, for this long. That also protects
/// a player who has not yet seen the kick because of lag.
const GRACE_TIME: Countdown = Countdown(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shell {
    hiding: Countdown,
    grace: Countdown,
    /// The player who kicked it, while it slides.
    kicker: Option<EntityId>,
}

impl Shell {
    pub(crate) const NEW: Shell =
        Shell { hiding: Countdown::STOPPED, grace: Countdown::STOPPED, kicker: None };

    pub(crate) fn kicker(self) -> Option<EntityId> {
        self.kicker
    }

    fn set_speed(self, body: &mut Body) {
        if self.hiding.is_running() {
            body.velocity.x = Speed::ZERO;
        } else if self.kicker.is_some() && body.is_alive() {
            body.velocity.x = SLIDING_SPEED * body.facing.sign();
        }
    }
}

impl Trait for Shell {
    fn before_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        self.hiding.tick();
        self.grace.tick();
        self.set_speed(body);
    }

    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        self.set_speed(body);
    }

    /// Any touch kicks a shell that is at rest. Otherwise a stomp brings it to rest.
    fn on_contact(
        &mut self,
        body: &mut Body,
        contact: &mut Contact,
    ) -> ControlFlow<Option<EventKind>> {
        let touched = Shell { grace: GRACE_TIME, ..Shell::NEW };
        ControlFlow::Break(if self.grace.is_running() {
            None
        } else if self.hiding.is_running() {
            *self = Shell { kicker: Some(contact.player.id), ..touched };
            body.facing = body.direction_to(&contact.player.body).opposite();
            Some(EventKind::Kicked(contact.creature))
        } else if contact.is_stomp {
            *self = Shell { hiding: HIDING_TIME, ..touched };
            Some(EventKind::Stomped(contact.creature))
        } else {
            None
        })
    }

    fn is_harmless(&self) -> bool {
        self.hiding.is_running() || self.grace.is_running()
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        self.kicker.map(|_| State::Slide).or(self.hiding.is_running().then_some(State::Hide))
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("hiding", Guess::CountsDown, &mut self.hiding);
        fields.field("settling", Guess::CountsDown, &mut self.grace);
        fields.field("kicker", Guess::Unchanged, &mut self.kicker);
    }
}
