//! Decides which creatures are simulated. Those far from every player sleep.

use super::Entity;
use crate::core::Cell;

/// The side of a zone. Testing zones makes a crowd as cheap as one player.
const ZONE_CELLS: i32 = 8;
/// In zones from a player's own. That is at least 40 cells, more than the widest view shows.
const ACTIVE_RADIUS: i32 = 5;

/// The zones that have a player in them, sorted.
pub(super) struct ActiveZones(Vec<Cell>);

impl ActiveZones {
    #[inline]
    pub(super) fn around(players: &[Entity]) -> ActiveZones {
        let mut zones = Vec::with_capacity(players.len());
        for zone in players.iter().map(zone) {
            if let Err(index) = zones.binary_search(&zone) {
                zones.insert(index, zone);
            }
        }
        ActiveZones(zones)
    }

    /// A creature that is placed by the clock, or that runs a timer of its own, never sleeps.
    #[inline]
    pub(super) fn is_awake(&self, creature: &Entity) -> bool {
        let Entity { traits, body, .. } = creature;
        traits.path_follower.is_some()
            || traits.routine.is_some_and(|it| it.is_busy())
            || traits.projectile.is_some()
            || traits.trap.is_some()
            || traits.objective.is_some()
            || !body.is_alive()
            || self.contains(creature)
    }

    #[inline]
    pub(super) fn contains(&self, creature: &Entity) -> bool {
        let here = zone(creature);
        let first = self.0.partition_point(|zone| zone.x < here.x - ACTIVE_RADIUS);
        let mut in_range =
            self.0[first..].iter().take_while(|zone| zone.x <= here.x + ACTIVE_RADIUS);
        in_range.any(|zone| (zone.y - here.y).abs() <= ACTIVE_RADIUS)
    }
}

#[inline]
fn zone(entity: &Entity) -> Cell {
    let cell = entity.position().cell();
    Cell { x: cell.x.div_euclid(ZONE_CELLS), y: cell.y.div_euclid(ZONE_CELLS) }
}
