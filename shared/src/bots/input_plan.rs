//! The keys that a computer player is going to hold, tick by tick.

use std::collections::VecDeque;

use super::platformer::Distance;
use crate::core::{Keys, Tick};

/// No keys are held after a plan ends, so a plan should end where standing still is safe.
#[derive(Clone, Default)]
pub(super) struct InputPlan {
    /// The tick before the plan's first tick.
    pub(super) since: Tick,
    pub(super) keys: VecDeque<Keys>,
    /// The distance from the goal at which the plan should leave the player.
    pub(super) expected_distance: Option<Distance>,
}

impl InputPlan {
    pub(super) fn at(&self, tick: Tick) -> Keys {
        let index = usize::try_from(tick.since(self.since) - 1).ok();
        index.and_then(|index| self.keys.get(index).copied()).unwrap_or_default()
    }

    /// The plan's last tick.
    pub(super) fn end(&self) -> Tick {
        self.since.after(self.keys.len() as u32)
    }

    pub(super) fn discard_up_to(&mut self, tick: Tick) {
        let past = tick.since(self.since).clamp(0, self.keys.len() as i64);
        self.keys.drain(..past as usize);
        self.since = tick;
    }

    /// Holds these keys too, from the tick `first` on.
    pub(super) fn add(&mut self, first: Tick, keys: impl IntoIterator<Item = Keys>) {
        for (index, extra) in ((first.since(self.since) - 1).max(0) as usize..).zip(keys) {
            self.keys.resize(self.keys.len().max(index + 1), Keys::NONE);
            self.keys[index] |= extra;
        }
    }

    /// Drops the keys after the tick `last`.
    pub(super) fn end_at(&mut self, last: Tick) {
        self.keys.truncate(last.since(self.since).max(0) as usize);
        self.expected_distance = None;
    }

    /// Replaces the keys after the tick `since`.
    pub(super) fn replace_after(&mut self, since: Tick, keys: impl IntoIterator<Item = Keys>) {
        self.splice(InputPlan { since, keys: keys.into_iter().collect(), expected_distance: None });
    }

    /// Replaces everything from the start of `next` onward with `next`.
    pub(super) fn splice(&mut self, next: InputPlan) {
        self.keys.resize(next.since.since(self.since).max(0) as usize, Keys::NONE);
        self.keys.extend(next.keys);
        self.expected_distance = next.expected_distance;
    }
}
