//! The keys that a computer player means to hold, tick by tick.

use std::collections::VecDeque;

use super::chart::Distance;
use crate::core::{Keys, Tick};

/// After its last keys, none are held. A plan is made to end where that is safe.
#[derive(Clone, Default)]
pub(super) struct Plan {
    /// The tick before that of the first keys.
    pub(super) since: Tick,
    pub(super) keys: VecDeque<Keys>,
    /// How near to the goal it is meant to end.
    pub(super) promise: Option<Distance>,
}

impl Plan {
    pub(super) fn at(&self, tick: Tick) -> Keys {
        let index = usize::try_from(tick.since(self.since) - 1).ok();
        index.and_then(|index| self.keys.get(index).copied()).unwrap_or_default()
    }

    /// The tick of its last keys.
    pub(super) fn end(&self) -> Tick {
        self.since.after(self.keys.len() as u32)
    }

    pub(super) fn forget_up_to(&mut self, tick: Tick) {
        let past = tick.since(self.since).clamp(0, self.keys.len() as i64);
        self.keys.drain(..past as usize);
        self.since = tick;
    }

    /// Goes on with `sequel` from where that begins.
    pub(super) fn amend(&mut self, sequel: Plan) {
        self.keys.resize(sequel.since.since(self.since).max(0) as usize, Keys::NONE);
        self.keys.extend(sequel.keys);
        self.promise = sequel.promise;
    }
}
