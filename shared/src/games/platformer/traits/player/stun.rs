//! Takes a player's keys away for a moment, and then keeps them immune for a while.

use crate::core::{Countdown, EntityId, EventKind, Fields, Guess, Input, Speed, State};
use crate::games::platformer::traits::Stance;
use crate::games::{Entity, EntityContext, Trait};
use crate::physics::Body;

/// The immunity that follows a stun or a blocked one.
const IMMUNITY_TIME: u16 = 90;
const SHIELD_TIME: Countdown = Countdown(15 * 60);
const BRAKING: Speed = Speed(128);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stun {
    /// The time left of the stun and of the immunity after it, together.
    timer: Countdown,
    /// The time left of the shield item.
    shield: Countdown,
}

impl Stun {
    pub(crate) const NEW: Stun = Stun { timer: Countdown::STOPPED, shield: Countdown::STOPPED };

    pub(crate) fn ticks_left(self) -> u16 {
        self.timer.0.saturating_sub(IMMUNITY_TIME)
    }

    pub(crate) fn is_immune(self) -> bool {
        self.timer.is_running()
    }

    pub(crate) fn shield(self) -> Countdown {
        self.shield
    }

    pub(crate) fn raise_shield(&mut self) {
        self.shield = SHIELD_TIME;
    }
}

impl Entity {
    /// Whether a stun would do anything, even if only use up a shield.
    pub(crate) fn can_be_stunned(&self) -> bool {
        self.body.is_alive()
            && self.traits.stun.is_some_and(|stun| !stun.is_immune())
            && !self.is_shielded()
            && self.star_ticks() == 0
    }

    /// Stuns a player for this many ticks unless something protects them, and returns their event.
    pub(crate) fn stun(&mut self, by: EntityId, ticks: u16) -> Option<EventKind> {
        let can_be_stunned = self.can_be_stunned();
        let stun = self.traits.stun.as_mut().filter(|_| can_be_stunned)?;
        if std::mem::take(&mut stun.shield).is_running() {
            stun.timer = Countdown(IMMUNITY_TIME);
            return Some(EventKind::Blocked);
        }
        stun.timer = Countdown(ticks + IMMUNITY_TIME);
        self.traits.stance = Some(Stance::NEW);
        Some(EventKind::Stunned(by))
    }
}

impl Trait for Stun {
    /// A player in the air keeps their speed, so that a stun does not drop them into a pit.
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if self.ticks_left() > 0 {
            (ctx.input, ctx.movement.has_steering) = (Input::default(), false);
            if body.grounded || body.swimming {
                body.velocity.x = body.velocity.x.towards(Speed::ZERO, BRAKING);
            }
        }
        self.timer.tick();
        self.shield.tick();
    }

    fn pose(&self, _body: &Body) -> Option<State> {
        (self.ticks_left() > 0).then_some(State::Stunned)
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("stun", Guess::CountsDown, &mut self.timer);
        fields.field("item_shield", Guess::CountsDown, &mut self.shield);
    }
}
