//! Interpolation: positions between two ticks, and the buffer of snapshots for a client that does
//! not predict. That is a spectator, a player who has turned prediction off, or one whose rules
//! version is not the server's.

use std::collections::VecDeque;
use std::time::Duration;

use stompede_shared::{Entity, Tick, World};

use super::clock_sync::{Bias, SyncedClock, in_ticks};

/// The interpolation delay, in ticks: even a slow snapshot should arrive this long before it is
/// drawn.
const DELAY: f64 = 1.5;
const MAX_SNAPSHOTS: usize = 64;
/// The limit on [items](World::item_count) in all buffered snapshots, which bounds their memory.
const MAX_ITEMS: usize = 1 << 18;
/// Smooth motion needs this many snapshots, so they are kept however large they are.
const MIN_SNAPSHOTS: usize = 4;

/// A moment between two ticks.
#[derive(Clone, Copy)]
pub(crate) struct Blend<'a> {
    pub(crate) before: &'a World,
    pub(crate) after: &'a World,
    /// From 0 at `before` to 1 at `after`.
    pub(crate) alpha: f64,
}

impl<'a> Blend<'a> {
    /// Returns each entity of `after` with its interpolated bottom left corner, in pixels. One that
    /// is new or has teleported is not interpolated.
    pub(super) fn positions(self) -> impl Iterator<Item = (&'a Entity, [f64; 2])> {
        let pixels =
            |entity: &Entity| [entity.bounds().left.pixels(), entity.bounds().bottom.pixels()];
        let mut earlier = self.before.entities().iter().peekable();
        self.after.entities().iter().map(move |entity| {
            while earlier.next_if(|e| e.id() < entity.id()).is_some() {}
            let same = earlier.next_if(|e| e.id() == entity.id() && !entity.has_warped_since(e));
            let (from, to) = (pixels(same.unwrap_or(entity)), pixels(entity));
            (entity, [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * self.alpha))
        })
    }

    /// The time since the round began, in ticks.
    pub(crate) fn clock(self) -> f64 {
        let step = self.after.clock().saturating_sub(self.before.clock()).min(1);
        f64::from(self.after.clock()) - f64::from(step) * (1.0 - self.alpha)
    }

    /// The time since the room opened.
    pub(crate) fn seconds(self) -> f64 {
        (f64::from(self.after.tick().0) - 1.0 + self.alpha).max(0.0) / f64::from(Tick::PER_SECOND)
    }
}

pub(super) struct InterpolationBuffer {
    clock: SyncedClock,
    /// Consecutive ticks. It is never empty.
    snapshots: VecDeque<World>,
    /// The moment that is being drawn, in ticks.
    time: f64,
}

impl InterpolationBuffer {
    pub(super) fn new(snapshot: &World, now: Duration) -> InterpolationBuffer {
        let time = f64::from(snapshot.tick().0) - DELAY;
        let clock = SyncedClock::new(Bias::Late, time, now);
        InterpolationBuffer { clock, snapshots: [snapshot.clone()].into(), time }
    }

    pub(super) fn push(&mut self, snapshot: &World, now: Duration) {
        self.clock.add_sample(f64::from(snapshot.tick().0) - DELAY - in_ticks(now));
        self.snapshots.push_back(snapshot.clone());
        while self.snapshots.len() > MAX_SNAPSHOTS
            || (self.snapshots.len() > MIN_SNAPSHOTS
                && self.snapshots.iter().map(World::item_count).sum::<usize>() > MAX_ITEMS)
        {
            self.snapshots.pop_front();
        }
    }

    /// Advances to `now`, but never past the newest snapshot. Returns whether time has jumped, as it
    /// does after a stall.
    pub(super) fn advance(&mut self, now: Duration, elapsed: Duration) -> bool {
        let newest = self.snapshots.back().map_or(0, |world| world.tick().0);
        let time = self.clock.advance(now).min(newest.into()).max(self.time);
        while self.snapshots.len() > 2 && f64::from(self.snapshots[1].tick().0) <= time {
            self.snapshots.pop_front();
        }
        time - std::mem::replace(&mut self.time, time) > 1.5 * in_ticks(elapsed)
    }

    pub(super) fn blend(&self) -> Blend<'_> {
        let before = &self.snapshots[0];
        let alpha = (self.time - f64::from(before.tick().0)).clamp(0.0, 1.0);
        Blend { before, after: self.snapshots.get(1).unwrap_or(before), alpha }
    }
}
