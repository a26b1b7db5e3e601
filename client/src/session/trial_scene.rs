//! What a time trial adds to a scene: the player's best, and how this try compares with it.

use stompede_shared::campaign::{Medal, MedalTimes};
use stompede_shared::protocol::Ghost;

#[derive(Default)]
pub(crate) struct TrialScene {
    /// The best time before this try, and its ghost.
    pub(crate) best: Option<u32>,
    pub(crate) own_ghost: Option<Ghost>,
    /// The run that the player has chosen to race, in place of the record's.
    pub(crate) rival: Option<Ghost>,
    pub(crate) medal_times: Option<MedalTimes>,
    /// The best medal before this try.
    pub(crate) medal: Option<Medal>,
    /// One for each checkpoint that this try has reached.
    pub(crate) splits: Vec<Split>,
}

/// The time at one checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    /// From 1.
    pub(crate) checkpoint: usize,
    pub(crate) ticks: u32,
    /// The best run's time there.
    pub(crate) best: Option<u32>,
}

impl TrialScene {
    /// The medal above this one, and the time that earns it.
    pub(crate) fn medal_after(&self, held: Option<Medal>) -> Option<(Medal, u32)> {
        let next = Medal::ALL.into_iter().rfind(|&medal| Some(medal) > held)?;
        Some((next, self.medal_times?.ticks_for(next)))
    }
}
