//! Tracks the latest checkpoint, and respawns the player there.

use crate::core::{Countdown, EventKind, Facing, Fields, Guess};
use crate::games::platformer::SpawnPoints;
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

const SHIELD_TIME: Countdown = Countdown(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Respawn {
    checkpoint: u16,
    shield: Countdown,
    /// The no-damage assist. Unlike the shield it does not run out, and is not drawn.
    pub(crate) is_invulnerable: bool,
}

impl Respawn {
    pub(crate) const NEW: Respawn =
        Respawn { checkpoint: 0, shield: SHIELD_TIME, is_invulnerable: false };

    pub(crate) fn is_shielded(self) -> bool {
        self.shield.is_running()
    }

    pub(crate) fn shield(&mut self) {
        self.shield = SHIELD_TIME;
    }

    pub(crate) fn drop_shield(&mut self) {
        self.shield = Countdown::STOPPED;
    }

    /// Extends the shield past the next tick. It is called in every tick that the player is
    /// disconnected, so the shield that is left never outlasts the time that they lost.
    pub(crate) fn extend_shield(&mut self) {
        self.shield = Countdown(self.shield.0.saturating_add(2).min(SHIELD_TIME.0));
    }

    pub(crate) fn reset_to(&mut self, checkpoint: u16) {
        *self = Respawn { checkpoint, ..Respawn::NEW };
    }

    pub(crate) fn checkpoint(self) -> usize {
        self.checkpoint.into()
    }
}

impl Trait for Respawn {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        self.shield.tick();
        self.checkpoint = self.checkpoint.max(ctx.round.shared_checkpoint);
        if body.life == Life::Gone {
            let points = SpawnPoints::new(ctx.level, ctx.terrain(), ctx.round.clock);
            body.warp_to(points.at_checkpoint(self.checkpoint()));
            body.life = Life::Alive;
            body.facing = Facing::Right;
            self.shield();
            if let Some(seat) = ctx.who.seat() {
                ctx.collected.restock(ctx.level, seat);
            }
            ctx.emit(EventKind::Respawned);
        } else if body.is_alive() && ctx.level.kind.has_goal() {
            let mut ahead = (0..).zip(ctx.level.checkpoints()).skip(self.checkpoint() + 1);
            if let Some((number, _)) = ahead.find(|(_, next)| next.area.overlaps(body.bounds())) {
                self.checkpoint = number;
                ctx.emit(EventKind::ReachedCheckpoint(number));
            }
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("checkpoint", Guess::Unchanged, &mut self.checkpoint);
        fields.field("shield", Guess::CountsDown, &mut self.shield);
        fields.field("invulnerable", Guess::Unchanged, &mut self.is_invulnerable);
    }
}
