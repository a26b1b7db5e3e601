//! Gives each player in a campaign's level the assists that they have chosen.

use super::World;
use crate::core::{Assists, GameSpeed, Phase, Seat};
use crate::modes::{Activity, Mode};

impl World {
    /// The assists that act for a seat in this tick.
    #[doc(hidden)]
    pub fn assists(&self, seat: &Seat) -> Assists {
        if !self.allows_assists() {
            return Assists::default();
        }
        let is_alone = self.people().nth(1).is_none();
        Assists {
            speed: if is_alone { seat.assists.speed } else { Default::default() },
            ..seat.assists
        }
    }

    /// How fast the room steps this world, and so how fast a client's clocks must run.
    #[doc(hidden)]
    pub fn speed(&self) -> GameSpeed {
        self.people().next().map(|seat| self.assists(seat).speed).unwrap_or_default()
    }

    pub(super) fn apply_assists(&mut self) {
        if self.mode() != Mode::Campaign {
            return;
        }
        for index in 0..self.seats().len() {
            let seat = &self.seats()[index];
            let (id, assists) = (seat.id, self.assists(seat));
            let Some(player) = self.game.entities.find_mut(id.entity()) else { continue };
            if let (Some(jump), Some(respawn)) =
                (&mut player.traits.jump, &mut player.traits.respawn)
            {
                jump.allow_second_jump(assists.second_jump);
                respawn.is_invulnerable = assists.no_damage;
            }
            if assists != Assists::default()
                && let Some(seat) = self.seats.find_mut(id).filter(|seat| seat.time.is_none())
            {
                seat.was_helped = true;
            }
        }
    }

    pub(super) fn allows_assists(&self) -> bool {
        (self.mode(), self.activity()) == (Mode::Campaign, Activity::Coop)
            && self.phase() != Phase::Results
    }
}
