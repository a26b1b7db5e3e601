//! The part of a world that matters to one player's next moves.

use super::World;
use crate::{Entity, Level, Subpixels};

impl World {
    /// This world with one player, and only the creatures that can come within `sight` of them
    /// soon. It steps several times faster, and the same until that player meets what was left out.
    pub(crate) fn around(&self, player: &Entity, sight: Subpixels, level: &Level) -> Option<World> {
        let matters = |creature: &&Entity| {
            creature.traits.boss.is_some()
                || creature.gap_to(player) <= sight + creature.range(level)
        };
        let creatures = self.entities[self.players().len()..].iter().filter(matters);
        Some(World {
            seats: vec![self.seat(player.id.seat()?)?.clone()],
            entities: [player].into_iter().chain(creatures).copied().collect(),
            taken: self.taken.clone(),
            broken: self.broken.clone(),
            absent: self.absent.clone(),
            ..*self
        })
    }
}
