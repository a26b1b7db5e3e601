//! Gives a player with a handicap their power-ups, as play begins and after each death.

use super::World;
use crate::core::{Event, EventKind, Item, Phase};

/// Each game ignores the other's items.
const POWER_UPS: [Item; 4] = [Item::Grow, Item::Shield, Item::Bomb, Item::Speed];

impl World {
    /// `events` are this tick's.
    pub(super) fn apply_handicaps(&mut self, events: &[Event]) {
        if self.activity().is_interlude() || self.phase() == Phase::Countdown {
            return;
        }
        let has_combat = self.has_combat();
        for seat in self.seats.iter_mut().filter(|seat| seat.has_handicap) {
            let id = seat.id.entity();
            let is_due =
                !seat.is_equipped || events.contains(&Event::new(id, EventKind::Respawned));
            if is_due
                && let Some(player) =
                    self.game.entities.find_mut(id).filter(|it| it.body.is_alive())
            {
                seat.is_equipped = true;
                POWER_UPS.into_iter().for_each(|item| player.traits.on_item(item));
                if has_combat && let Some(stun) = &mut player.traits.stun {
                    stun.raise_shield();
                }
            }
        }
    }
}
