//! Lets an entity die from a hit, a pit or a deadly tile, and keeps its corpse for a moment.

use super::{EntityContext, Trait};
use crate::core::{Countdown, EventKind, Fields, Guess, Point, Speed, Subpixels, Velocity};
use crate::level::Damage;
use crate::physics::{Body, Life};

const TUMBLE_TIME: Countdown = Countdown(60);
const TUMBLE_HOP: Speed = Speed(1232);
const FLAT_TIME: Countdown = Countdown(30);
/// Feet can go this far into a deadly tile without dying.
const SAFE_DEPTH: Subpixels = Subpixels::from_pixels(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Killable {
    tumbles: bool,
    /// The corpse never falls, because the game is seen from above.
    stays: bool,
    corpse_time: Countdown,
}

impl Killable {
    /// The corpse falls through the floor.
    pub(crate) const TUMBLES: Killable = Killable { tumbles: true, ..Killable::FLATTENS };
    /// The corpse lies flat after a stomp, and falls after any other hit.
    pub(crate) const FLATTENS: Killable =
        Killable { tumbles: false, stays: false, corpse_time: Countdown::STOPPED };
    /// The corpse stays where it is.
    pub(crate) const STAYS: Killable = Killable { stays: true, ..Killable::FLATTENS };

    pub(crate) fn squash(&mut self, body: &mut Body) {
        (body.life, body.velocity, body.swimming) = (Life::Dead, Velocity::default(), false);
        self.corpse_time = self.corpse_duration();
    }

    /// How long the corpse is drawn.
    pub(crate) fn corpse_duration(self) -> Countdown {
        if self.tumbles || self.stays { TUMBLE_TIME } else { FLAT_TIME }
    }

    pub(crate) fn knock_over(&mut self, body: &mut Body) {
        self.tumbles = !self.stays;
        self.squash(body);
        if self.tumbles {
            body.velocity.y = -TUMBLE_HOP;
        }
    }

    pub(crate) fn is_tumbling(self, body: &Body) -> bool {
        self.tumbles && body.life == Life::Dead
    }
}

impl Trait for Killable {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let in_pit = body.position.y.tile() > ctx.level.map.height;
        let ankles = Point { y: body.bounds().bottom - SAFE_DEPTH, ..body.bounds().middle() };
        if self.corpse_time.tick() {
            body.life = Life::Gone;
        } else if body.is_alive() {
            let cause = match ctx.level.behavior(ankles.cell()).damage() {
                _ if in_pit => Some(EventKind::Fell),
                Some(Damage::Kills(cause)) => Some(cause),
                _ => None,
            };
            if let Some(cause) = cause {
                self.knock_over(body);
                ctx.emit(cause);
            }
        }
        if in_pit {
            body.velocity = Velocity::default();
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("tumbles", Guess::Unchanged, &mut self.tumbles);
        fields.field("lingering", Guess::CountsDown, &mut self.corpse_time);
    }
}
