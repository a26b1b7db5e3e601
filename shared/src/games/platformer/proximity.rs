//! Finds the living entities near an area.

use crate::core::Rect;
use crate::games::{Entity, MAX_SIZE};
use crate::physics::BroadPhase;

/// A broad-phase index of the living entities in a slice.
pub(super) struct NearbyIndex(BroadPhase);

impl NearbyIndex {
    pub(super) fn new(entities: &[Entity]) -> NearbyIndex {
        NearbyIndex(broad_phase(living(entities)))
    }

    /// The index of every entity that overlaps `area`, and of some that are only near it.
    pub(super) fn near(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.0.near(Rect {
            left: area.left - MAX_SIZE.width,
            top: area.top - MAX_SIZE.height,
            ..area
        })
    }
}

pub(super) fn living(entities: &[Entity]) -> impl Iterator<Item = (usize, &Entity)> {
    entities.iter().enumerate().filter(|(_, entity)| entity.body.is_alive())
}

pub(super) fn broad_phase<'a>(entities: impl Iterator<Item = (usize, &'a Entity)>) -> BroadPhase {
    BroadPhase::new(entities.map(|(index, entity)| (index, entity.position())))
}
