//! Gives each player in a campaign's level the assists that they have chosen.

use super::World;
use crate::core::{Assists, GameSpeed, Phase, Seat};
use crate::modes::{Activity, Mode};

/// Which of a seat's assists act in this tick.
#[derive(Clone, Copy)]
enum Allowed {
    None,
    /// A slower game would slow the other people too.
    AllButSpeed,
    All,
}

impl Allowed {
    fn of(self, seat: &Seat) -> Assists {
        match self {
            Allowed::None => Assists::default(),
            Allowed::AllButSpeed => Assists { speed: GameSpeed::default(), ..seat.assists },
            Allowed::All => seat.assists,
        }
    }
}

impl World {
    /// The assists that act for a seat in this tick.
    #[doc(hidden)]
    pub fn assists(&self, seat: &Seat) -> Assists {
        self.allowed_assists().of(seat)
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
        let allowed = self.allowed_assists();
        for seat in self.seats.iter_mut() {
            let Some(player) = self.game.entities.find_mut(seat.id.entity()) else { continue };
            let assists = allowed.of(seat);
            if let (Some(jump), Some(respawn)) =
                (&mut player.traits.jump, &mut player.traits.respawn)
            {
                jump.allow_second_jump(assists.second_jump);
                respawn.is_invulnerable = assists.no_damage;
            }
            seat.was_helped |= assists != Assists::default() && seat.time.is_none();
        }
    }

    pub(super) fn allows_assists(&self) -> bool {
        (self.mode(), self.activity()) == (Mode::Campaign, Activity::Coop)
            && self.phase() != Phase::Results
    }

    fn allowed_assists(&self) -> Allowed {
        if !self.allows_assists() {
            Allowed::None
        } else if self.people().nth(1).is_some() {
            Allowed::AllButSpeed
        } else {
            Allowed::All
        }
    }
}
