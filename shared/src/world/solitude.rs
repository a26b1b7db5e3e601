//! The part of a world that matters to one player's next moves.

use super::World;
use crate::{Entity, Level, Subpixels};

impl World {
    /// This world with one player, and only the creatures that can come within `sight` of them
    /// soon. It steps several times faster, and the same until that player meets what was left out.
    pub(crate) fn around(&self, player: &Entity, sight: Subpixels, level: &Level) -> World {
        let matters = |creature: &&Entity| {
            creature.traits.boss.is_some()
                || creature.gap_to(player) <= sight + creature.range(level)
        };
        let creatures = self.entities[self.players().len()..].iter().filter(matters);
        self.with_only([player].into_iter().chain(creatures).copied().collect())
    }

    /// This world with some of its entities, which are in order, and the seats of those.
    pub(crate) fn with_only(&self, entities: Vec<Entity>) -> World {
        let seats = entities.iter().map_while(|it| self.seat(it.id.seat()?)).cloned().collect();
        let (taken, broken, absent) =
            (self.taken.clone(), self.broken.clone(), self.absent.clone());
        World { seats, entities, taken, broken, absent, ..*self }
    }
}
