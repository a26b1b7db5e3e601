//! Shows snapshots a moment after they came, for those who cannot or need not predict.

use std::collections::VecDeque;
use std::time::Duration;

use stompede_shared::World;

use super::clock::{Clock, Lean, in_ticks};
use super::stage::Blend;

/// The ticks by which even the slower snapshots should be there before they are drawn.
const DELAY: f64 = 1.5;
const MOST_KEPT: usize = 64;
/// The [bulk](World::bulk) of those together, though the fewest that play smoothly are always kept.
const MOST_BULK: usize = 1 << 18;
const FEWEST_KEPT: usize = 4;

pub(super) struct Playback {
    clock: Clock,
    /// Ticks in a row, and never none.
    worlds: VecDeque<World>,
    time: f64,
}

impl Playback {
    pub(super) fn new(world: &World, now: Duration) -> Playback {
        let time = f64::from(world.tick().0) - DELAY;
        Playback { clock: Clock::new(Lean::Late, time, now), worlds: [world.clone()].into(), time }
    }

    pub(super) fn push(&mut self, world: &World, now: Duration) {
        self.clock.wish(f64::from(world.tick().0) - DELAY - in_ticks(now));
        self.worlds.push_back(world.clone());
        while self.worlds.len() > MOST_KEPT
            || (self.worlds.len() > FEWEST_KEPT
                && self.worlds.iter().map(World::bulk).sum::<usize>() > MOST_BULK)
        {
            self.worlds.pop_front();
        }
    }

    /// Moves on to `now`. True if that was a leap rather than the next moment.
    pub(super) fn advance(&mut self, now: Duration, elapsed: Duration) -> bool {
        let newest = self.worlds.back().map_or(0, |world| world.tick().0);
        let time = self.clock.advance(now).min(newest.into()).max(self.time);
        while self.worlds.len() > 2 && f64::from(self.worlds[1].tick().0) <= time {
            self.worlds.pop_front();
        }
        time - std::mem::replace(&mut self.time, time) > 1.5 * in_ticks(elapsed)
    }

    pub(super) fn blend(&self) -> Blend<'_> {
        let before = &self.worlds[0];
        let share = (self.time - f64::from(before.tick().0)).clamp(0.0, 1.0);
        Blend { before, after: self.worlds.get(1).unwrap_or(before), share }
    }
}
