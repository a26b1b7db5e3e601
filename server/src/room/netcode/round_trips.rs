//! Measures a client's link by how long its acknowledgements take.

use stompede_shared::Tick;

/// A link is unsteady if its round trips differ by this many ticks.
const UNSTEADY_SPREAD: u32 = 6;

/// The round trips of one connection over a few seconds, in ticks.
#[derive(Default)]
pub(in crate::room) struct RoundTrips {
    sum: u32,
    count: u32,
    shortest_and_longest: Option<(u32, u32)>,
}

impl RoundTrips {
    pub(super) fn add(&mut self, ticks: u32) {
        self.sum += ticks;
        self.count += 1;
        let (shortest, longest) = self.shortest_and_longest.unwrap_or((ticks, ticks));
        self.shortest_and_longest = Some((shortest.min(ticks), longest.max(ticks)));
    }

    /// The client's wait for its next frame and the rounding down to whole ticks average half a tick
    /// each, and cancel out.
    pub(in crate::room) fn mean_millis(&self) -> Option<u16> {
        (self.sum * 1_000).checked_div(self.count * Tick::PER_SECOND)?.try_into().ok()
    }

    pub(in crate::room) fn are_unsteady(&self) -> bool {
        self.shortest_and_longest
            .is_some_and(|(shortest, longest)| longest - shortest >= UNSTEADY_SPREAD)
    }
}
