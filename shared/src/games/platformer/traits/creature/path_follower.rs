//! Moves back and forth along a straight path, through anything, with a pause at each end.
//!
//! Its position depends only on the round's clock, so it is the same in every run of a level.

use crate::core::{Facing, Point, Speed, Subpixels, Velocity};
use crate::games::{EntityContext, Trait};
use crate::level::Spawn;
use crate::physics::Body;

const RESTING_TIME: i32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PathFollower {
    /// The speed along the longer axis of its path.
    pub(crate) speed: Speed,
}

impl PathFollower {
    /// Returns where it is as the tick with this clock begins, and its velocity in that tick.
    pub(crate) fn motion(self, spawn: &Spawn, clock: u32) -> (Point, Velocity) {
        let (right, down) = (Subpixels::TILE * spawn.path.0, Subpixels::TILE * spawn.path.1);
        let ticks = (right.abs().max(down.abs()).0 / self.speed.0).max(1);
        let step = Velocity { x: Speed(right.0 / ticks), y: Speed(down.0 / ticks) };
        let steps_at = |clock: u32| {
            let half = ticks + RESTING_TIME;
            let phase = (clock % (2 * half as u32)) as i32;
            (phase.min(2 * half - phase) - RESTING_TIME / 2).clamp(0, ticks)
        };
        let (before, now) = (steps_at(clock.saturating_sub(1)), steps_at(clock));
        let Point { x, y } = spawn.position;
        (
            Point { x: x + step.x.per_tick() * before, y: y + step.y.per_tick() * before },
            Velocity { x: step.x * (now - before), y: step.y * (now - before) },
        )
    }
}

impl Trait for PathFollower {
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let Some(spawn) = ctx.spawn().filter(|_| body.is_alive()) else { return };
        (body.position, body.velocity) = self.motion(spawn, ctx.round.clock);
        if body.velocity.x != Speed::ZERO {
            body.facing = if body.velocity.x < Speed::ZERO { Facing::Left } else { Facing::Right };
        }
    }
}
