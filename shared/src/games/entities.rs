//! The list of a world's entities.

use std::ops::{Deref, DerefMut};

use super::Entity;
use crate::core::{EntityId, Tick};

/// Sorted by id, which puts the players first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entities(Vec<Entity>);

impl Entities {
    pub(crate) fn find(&self, id: EntityId) -> Option<&Entity> {
        self.search(id).ok().map(|index| &self.0[index])
    }

    pub(crate) fn find_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.search(id).ok().map(|index| &mut self.0[index])
    }

    pub(crate) fn players(&self) -> &[Entity] {
        &self.0[..self.player_count()]
    }

    /// Every entity that is not a player.
    pub(crate) fn creatures(&self) -> &[Entity] {
        &self.0[self.player_count()..]
    }

    /// The players, and the creatures.
    pub(crate) fn split_mut(&mut self) -> (&mut [Entity], &mut [Entity]) {
        let players = self.player_count();
        self.0.split_at_mut(players)
    }

    /// Does nothing if the id is taken.
    pub(crate) fn insert(&mut self, entity: Entity) {
        if let Err(index) = self.search(entity.id) {
            self.0.insert(index, entity);
        }
    }

    /// Inserts an entity and marks it as teleported. Ids are reused, and a client must not
    /// interpolate from the last entity that had this one.
    pub(super) fn spawn(&mut self, mut entity: Entity, now: Tick) {
        entity.body.warps = now.0 as u8;
        self.insert(entity);
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&Entity) -> bool) {
        self.0.retain(keep);
    }

    fn player_count(&self) -> usize {
        self.0.partition_point(|entity| entity.kind.is_player())
    }

    fn search(&self, id: EntityId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |entity| entity.id)
    }
}

/// The entities must already be sorted by id.
impl From<Vec<Entity>> for Entities {
    fn from(entities: Vec<Entity>) -> Entities {
        Entities(entities)
    }
}

impl Deref for Entities {
    type Target = [Entity];

    fn deref(&self) -> &[Entity] {
        &self.0
    }
}

impl DerefMut for Entities {
    fn deref_mut(&mut self) -> &mut [Entity] {
        &mut self.0
    }
}
