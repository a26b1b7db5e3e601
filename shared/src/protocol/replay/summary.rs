//! How a recorded round went, which a list shows without playing it.

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::core::{EventKind, Phase, Seat, Tick};
use crate::world::World;

/// A round that was left sooner than this was a false start.
const MIN_TICKS: u32 = 15 * Tick::PER_SECOND;

/// The length and the outcome of a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    /// Its length.
    pub ticks: u32,
    /// The time of the first to reach the goal.
    pub time: Option<u32>,
    /// Whether the round came to its results, other than by a skip.
    pub ended: bool,
}

impl Summary {
    /// Plays a whole replay, for one whose header has no summary. It can take seconds.
    pub fn of(replay: &Replay) -> Summary {
        let (mut summary, mut head) = (Summary::default(), replay.start());
        loop {
            // Building a world costs more than decoding it, and results last for seconds.
            let has_finish = head.events().iter().any(|it| it.deed == EventKind::Finished);
            if has_finish || head.position().is_multiple_of(Tick::PER_SECOND / 4) {
                summary.add(head.world());
            }
            if summary.time.is_some() || summary.ended || head.advance(replay) != Ok(true) {
                return Summary { ticks: replay.length(), ..summary };
            }
        }
    }

    /// Counts one more tick.
    pub fn add(&mut self, world: &World) {
        self.ticks += 1;
        self.time = self.time.or_else(|| world.seats().iter().filter_map(Seat::time).min());
        self.ended |= world.phase() == Phase::Results && !world.is_over();
    }

    /// Whether the round was abandoned soon after it began.
    pub fn is_stub(self) -> bool {
        self.time.is_none() && !self.ended && self.ticks < MIN_TICKS
    }
}
