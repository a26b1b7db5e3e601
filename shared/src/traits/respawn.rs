//! Passing checkpoints, and coming back at the latest one.

use super::{Trait, Turn};
use crate::entities::{Body, Life};
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::world::SpawnPoints;
use crate::{Deed, Facing};

const SHIELD_TIME: Countdown = Countdown(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Respawn {
    checkpoint: u16,
    shield: Countdown,
}

impl Respawn {
    pub(crate) const NEW: Respawn = Respawn { checkpoint: 0, shield: SHIELD_TIME };

    pub(crate) fn is_shielded(self) -> bool {
        self.shield.is_running()
    }

    pub(crate) fn shield(&mut self) {
        self.shield = SHIELD_TIME;
    }

    /// Shields it for this tick and one more, so that what is left after a dropped link is never
    /// longer than the time that was lost.
    pub(crate) fn shelter(&mut self) {
        self.shield = Countdown(self.shield.0.saturating_add(2).min(SHIELD_TIME.0));
    }

    pub(crate) fn begin_again_from(&mut self, checkpoint: u16) {
        *self = Respawn { checkpoint, ..Respawn::NEW };
    }

    pub(crate) fn checkpoint(self) -> usize {
        self.checkpoint.into()
    }
}

impl Trait for Respawn {
    fn after_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        self.shield.run();
        self.checkpoint = self.checkpoint.max(turn.round.rally);
        if body.life == Life::Gone {
            let points = SpawnPoints::new(turn.level, turn.terrain(), turn.round.clock);
            body.warp_to(points.at_checkpoint(self.checkpoint()));
            body.life = Life::Alive;
            body.facing = Facing::Right;
            self.shield();
            if let Some(seat) = turn.who.seat() {
                turn.taken.restock(turn.level, seat);
            }
            turn.report(Deed::Respawned);
        } else if body.is_alive() {
            let mut ahead = (0..).zip(turn.level.checkpoints()).skip(self.checkpoint() + 1);
            if let Some((number, _)) = ahead.find(|(_, next)| next.area.overlaps(body.bounds())) {
                self.checkpoint = number;
                turn.report(Deed::ReachedCheckpoint(number));
            }
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("checkpoint", Guess::Holds, &mut self.checkpoint);
        fields.field("shield", Guess::CountsDown, &mut self.shield);
    }
}
