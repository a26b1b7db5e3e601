//! Which creatures are awake: those with a player near enough to see them.

use crate::{Cell, Entity};

/// The side of a zone, in cells. Working by zones makes a crowd cost as little as one player.
const ZONE: i32 = 8;
/// Zones from a player's own. At least 40 cells, which is more than the widest view shows.
const REACH: i32 = 5;

/// The zones that have a player in them, sorted.
pub(super) struct Wakers(Vec<Cell>);

impl Wakers {
    pub(super) fn around(players: &[Entity]) -> Wakers {
        let mut zones = Vec::with_capacity(players.len());
        for zone in players.iter().map(zone) {
            if let Err(index) = zones.binary_search(&zone) {
                zones.insert(index, zone);
            }
        }
        Wakers(zones)
    }

    /// Whatever keeps to the clock or has an end coming never sleeps.
    pub(super) fn reach(&self, creature: &Entity) -> bool {
        let Entity { traits, body, .. } = creature;
        traits.shuttle.is_some()
            || traits.missile.is_some()
            || !body.is_alive()
            || self.are_near(creature)
    }

    #[inline]
    pub(super) fn are_near(&self, creature: &Entity) -> bool {
        let here = zone(creature);
        let first = self.0.partition_point(|zone| zone.x < here.x - REACH);
        let mut abreast = self.0[first..].iter().take_while(|zone| zone.x <= here.x + REACH);
        abreast.any(|zone| (zone.y - here.y).abs() <= REACH)
    }
}

fn zone(entity: &Entity) -> Cell {
    let cell = entity.position().cell();
    Cell { x: cell.x.div_euclid(ZONE), y: cell.y.div_euclid(ZONE) }
}
