//! Going to and fro along a straight path, through anything, with a rest at each end.
//!
//! Its place follows from the round's clock alone, so every run of a level meets it alike.

use super::{Trait, Turn};
use crate::entities::Body;
use crate::level::Spawn;
use crate::{Facing, Point, Speed, Subpixels, Velocity};

const RESTING_TIME: i32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shuttle {
    /// Along the longer side of its path.
    pub(crate) speed: Speed,
}

impl Shuttle {
    /// Returns where it is as the tick with this clock begins, and its velocity in that tick.
    pub(crate) fn motion(self, spawn: &Spawn, clock: u32) -> (Point, Velocity) {
        let (right, down) = (Subpixels::TILE * spawn.path.0, Subpixels::TILE * spawn.path.1);
        let ticks = (right.abs().max(down.abs()).0 / self.speed.0).max(1);
        let stride = Velocity { x: Speed(right.0 / ticks), y: Speed(down.0 / ticks) };
        let strides_at = |clock: u32| {
            let half = ticks + RESTING_TIME;
            let phase = (clock % (2 * half as u32)) as i32;
            (phase.min(2 * half - phase) - RESTING_TIME / 2).clamp(0, ticks)
        };
        let (before, now) = (strides_at(clock.saturating_sub(1)), strides_at(clock));
        let Point { x, y } = spawn.position;
        (
            Point { x: x + stride.x.per_tick() * before, y: y + stride.y.per_tick() * before },
            Velocity { x: stride.x * (now - before), y: stride.y * (now - before) },
        )
    }
}

impl Trait for Shuttle {
    fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        let Some(spawn) = turn.spawn().filter(|_| body.is_alive()) else { return };
        (body.position, body.velocity) = self.motion(spawn, turn.round.clock);
        if body.velocity.x != Speed::ZERO {
            body.facing = if body.velocity.x < Speed::ZERO { Facing::Left } else { Facing::Right };
        }
    }
}
