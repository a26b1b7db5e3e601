//! Applies hits and deaths to an entity.

use super::Entity;
use crate::core::EventKind;

/// A hit on a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hit {
    Stomp,
    /// By a shell, an acorn, a flame, a pound, a slide, an invincible player, or the block that it
    /// stands on.
    Strike,
}

/// How a trait keeps its creature alive through a hit.
pub(crate) enum HitResponse {
    Ignored,
    Wounded,
}

impl Entity {
    pub(crate) fn is_touchable(&self) -> bool {
        self.body.is_alive() && !self.traits.is_hidden()
    }

    /// Whether touching it from the side would hurt a player now.
    pub(crate) fn is_harmful(&self) -> bool {
        self.traits.harmful.is_some() && !self.traits.is_harmless()
    }

    /// Whether landing on it now is a stomp.
    pub(crate) fn can_be_stomped(&self) -> bool {
        self.traits.harmful.is_some_and(|it| it.can_be_stomped) && !self.traits.is_spiky()
    }

    /// Hits a creature, and returns the event for the attacker.
    pub(super) fn take_hit(&mut self, hit: Hit) -> Option<EventKind> {
        self.traits.killable?;
        match (self.traits.on_hit(), hit) {
            (Some(HitResponse::Ignored), _) => None,
            (Some(HitResponse::Wounded), _) => Some(EventKind::Wounded(self.id)),
            (None, Hit::Stomp) => {
                self.traits.killable.as_mut()?.squash(&mut self.body);
                Some(EventKind::Stomped(self.id))
            }
            (None, Hit::Strike) => {
                self.traits.killable.as_mut()?.knock_over(&mut self.body);
                Some(EventKind::Defeated(self.id))
            }
        }
    }

    /// Hits a player, who loses a power-up or else dies of `cause`. Returns the player's event.
    pub(super) fn hurt(&mut self, cause: EventKind) -> Option<EventKind> {
        let is_invulnerable = self.traits.respawn.is_some_and(|it| it.is_invulnerable);
        if !self.body.is_alive() || self.is_shielded() || is_invulnerable || self.star_ticks() > 0 {
            return None;
        }
        if self.traits.powered.as_mut().is_some_and(|powered| powered.weaken()) {
            self.traits.respawn.as_mut()?.shield();
            return Some(EventKind::Shrank);
        }
        self.die(cause)
    }

    /// Kills a player, whatever protects them. Returns the player's event.
    pub(crate) fn die(&mut self, cause: EventKind) -> Option<EventKind> {
        self.traits.killable.as_mut()?.knock_over(&mut self.body);
        if let Some(life) = &mut self.traits.arena_life {
            life.killer = cause.killer();
        }
        Some(cause)
    }
}
