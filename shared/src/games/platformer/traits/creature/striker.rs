//! Defeats the enemies that it runs into, and credits the player who threw or kicked it.

use crate::core::EntityId;
use crate::games::{Entity, Trait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Striker;

impl Trait for Striker {}

impl Striker {
    /// The player who is credited with its hits. `None` unless it is attacking now.
    pub(crate) fn attacker(entity: &Entity) -> Option<EntityId> {
        entity.traits.striker.filter(|_| entity.body.is_alive())?;
        entity.traits.shell.map_or(entity.id.thrower(), |shell| shell.kicker())
    }
}
