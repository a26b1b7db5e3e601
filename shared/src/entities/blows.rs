//! What a blow does to an entity, which depends on the traits that it has to take it with.

use crate::{Deed, Entity};

/// A blow against a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blow {
    Stomp,
    /// From a shell, an acorn, an invincible player, or the block underfoot.
    Strike,
}

impl Entity {
    /// Whether anything can touch it.
    pub(crate) fn is_exposed(&self) -> bool {
        self.body.is_alive() && !self.traits.lurk.is_some_and(|lurk| lurk.is_hidden())
    }

    /// Whether touching it from the side hurts a player just now.
    pub(crate) fn is_dangerous(&self) -> bool {
        self.traits.harmful.is_some()
            && !self.traits.shell.is_some_and(|shell| shell.is_harmless())
            && !self.traits.boss.is_some_and(|boss| boss.is_fleeing())
    }

    /// Has a creature take a blow, and says what the one who dealt it has done.
    pub(crate) fn suffer(&mut self, blow: Blow) -> Option<Deed> {
        let killable = self.traits.killable.as_mut()?;
        if let Some(boss) = &mut self.traits.boss
            && boss.wound()?
        {
            return Some(Deed::Wounded(self.id));
        }
        Some(match blow {
            Blow::Stomp => {
                killable.squash(&mut self.body);
                Deed::Stomped(self.id)
            }
            Blow::Strike => {
                killable.knock_over(&mut self.body);
                Deed::Defeated(self.id)
            }
        })
    }

    /// Hurts a player, who loses a power-up or else dies in the way that `death` says.
    pub(crate) fn hurt(&mut self, death: Deed) -> Option<Deed> {
        if !self.body.is_alive() || self.is_shielded() || self.star_ticks() > 0 {
            return None;
        }
        if self.traits.powered.as_mut().is_some_and(|powered| powered.weaken()) {
            self.traits.respawn.as_mut()?.shield();
            return Some(Deed::Shrank);
        }
        self.die(death)
    }

    /// Kills a player, whatever protects them.
    pub(crate) fn die(&mut self, death: Deed) -> Option<Deed> {
        self.traits.killable.as_mut()?.knock_over(&mut self.body);
        self.traits.haunt.iter_mut().for_each(|haunt| haunt.killer = death.killer());
        Some(death)
    }
}
