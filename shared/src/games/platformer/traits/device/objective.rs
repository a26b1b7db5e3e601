//! A crown or a flag: it is at its place, held, or loose. A loose one goes back after a while.

use crate::core::{Countdown, EntityId, EventKind, Fields, Guess, Speed, Velocity};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

const LOOSE_TIME: Countdown = Countdown(8 * 60);
/// Nobody can pick it up for this long after it is dropped, so that every client sees it fall.
const UNTOUCHABLE_TIME: u16 = 20;
/// The player who dropped it has to wait longer.
const LAST_HOLDER_WAIT: u16 = 75;
const HOP_SPEED: Speed = Speed(1100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Objective {
    /// The player who holds it, or who last did while it is loose.
    player: Option<EntityId>,
    /// The time until it goes back, while it is loose.
    loose: Countdown,
}

impl Objective {
    pub(crate) const NEW: Objective = Objective { player: None, loose: Countdown::STOPPED };

    pub(crate) fn holder(self) -> Option<EntityId> {
        self.player.filter(|_| !self.loose.is_running())
    }

    pub(crate) fn is_at_home(self) -> bool {
        self == Objective::NEW
    }

    pub(crate) fn can_be_taken_by(self, player: EntityId) -> bool {
        let wait = if self.player == Some(player) { LAST_HOLDER_WAIT } else { UNTOUCHABLE_TIME };
        self.holder().is_none() && self.loose.0 <= LOOSE_TIME.0 - wait
    }

    pub(crate) fn give_to(&mut self, player: EntityId) {
        *self = Objective { player: Some(player), loose: Countdown::STOPPED };
    }

    pub(crate) fn drop(&mut self, body: &mut Body) {
        self.loose = LOOSE_TIME;
        body.velocity = Velocity { x: Speed::ZERO, y: -HOP_SPEED };
    }

    /// It moves there in its next update.
    pub(crate) fn send_home(&mut self) {
        self.loose = Countdown(1);
    }
}

impl Trait for Objective {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let is_lost = body.position.y.tile() > ctx.level.height()
            || ctx.level.behavior(body.cell()).is_deadly();
        if self.loose.tick() || (is_lost && self.loose.is_running()) {
            *self = Objective::NEW;
            let home = ctx.spawn().map_or(body.position, |spawn| spawn.position);
            body.warp_to(home);
            body.position = home;
            ctx.emit(EventKind::Returned);
        }
        ctx.movement.has_gravity = self.loose.is_running();
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("player", Guess::Unchanged, &mut self.player);
        fields.field("loose", Guess::CountsDown, &mut self.loose);
    }
}
