//! Flies ahead until it hits a wall or its time runs out.

use crate::core::{Countdown, Fields, Guess, Side, Speed, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Projectile {
    speed: Speed,
    bounce: Speed,
    flight: Countdown,
    /// Whether it keeps the velocity that it is launched with, and breaks on any tile.
    pub(crate) is_lobbed: bool,
}

impl Projectile {
    pub(crate) const fn new(speed: Speed, ticks: u16) -> Projectile {
        Projectile { speed, bounce: Speed::ZERO, flight: Countdown(ticks), is_lobbed: false }
    }

    pub(crate) const fn lobbed(ticks: u16) -> Projectile {
        Projectile { is_lobbed: true, ..Projectile::new(Speed::ZERO, ticks) }
    }

    /// How far it has yet to fly, if it meets no wall.
    pub(crate) fn range(self) -> Subpixels {
        self.speed.per_tick() * self.flight.0.into()
    }

    /// Makes it bounce off the floor at this speed.
    pub(crate) const fn bouncing(self, bounce: Speed) -> Projectile {
        Projectile { bounce, ..self }
    }
}

impl Trait for Projectile {
    fn before_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if body.is_alive() && !self.is_lobbed {
            body.velocity.x = self.speed * body.facing.sign();
            if body.grounded {
                body.velocity.y = -self.bounce;
            }
        }
    }

    fn obstructed(&mut self, body: &mut Body, side: Side, _ctx: &mut EntityContext) {
        if self.is_lobbed || matches!(side, Side::Left | Side::Right) {
            body.life = Life::Gone;
        }
    }

    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if self.flight.tick() && body.is_alive() {
            body.life = Life::Gone;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("flight", Guess::CountsDown, &mut self.flight);
    }
}
