//! Tells packet loss from other delays, by the inputs that each snapshot reports to have arrived.
//!
//! TCP hides loss, but not its head-of-line blocking: a stall, and then a burst. A slow frame on the
//! client or a late tick on the server also makes a burst, and must not count, or a busy server would
//! be asked for datagrams by all its clients at once.

use std::time::Duration;

use super::clock_sync::in_ticks;

/// A shorter delay than this many ticks is jitter, which the clock absorbs.
const MIN_STALL: f64 = 3.5;
/// With a shorter round trip than this many ticks, a retransmission is too quick to be a stall, so a
/// late snapshot is the server's doing.
const MIN_ROUND_TRIP: f64 = 3.0;
/// A retransmission stalls for about a round trip or more. A stall of less than this share of one is TCP
/// waiting for its congestion window, as it does at the start of a clean link with a long round trip.
const MIN_RETRANSMISSION: f64 = 0.8;

/// The inputs that reached the server in one tick.
pub(super) struct Arrival {
    /// The time between sending the oldest and the newest of them.
    pub(super) spread: Duration,
    /// How many ticks longer the oldest took than the clock allows for.
    pub(super) excess_delay: f64,
    /// The time from sending the newest to this snapshot.
    pub(super) round_trip: Duration,
    /// The time since the client's previous frame.
    pub(super) frame_time: Duration,
}

impl Arrival {
    /// The ticks for which these inputs were stalled. After a slow frame they were all sent at once,
    /// and after a late tick none of them was delayed.
    pub(super) fn upstream_stall(&self) -> Option<f64> {
        let stall = in_ticks(self.spread);
        (stall.min(self.excess_delay + 1.0) >= MIN_STALL).then_some(stall)
    }
}

#[derive(Default)]
pub(super) struct LossDetector {
    previous_round_trip: Option<Duration>,
    pub(super) last_loss: Option<Duration>,
}

impl LossDetector {
    /// Returns whether the arrival shows a loss. `quickest` is the shortest recent round trip.
    pub(super) fn handle_arrival(
        &mut self,
        arrival: &Arrival,
        quickest: Duration,
        now: Duration,
    ) -> bool {
        let min_stall = MIN_STALL.max(MIN_RETRANSMISSION * in_ticks(quickest));
        let is_measurable = in_ticks(arrival.frame_time) < MIN_STALL - 1.0;
        let round_trip = is_measurable.then_some(arrival.round_trip);
        let previous = std::mem::replace(&mut self.previous_round_trip, round_trip);
        let is_downstream_loss = round_trip.zip(previous).is_some_and(|(new, previous)| {
            in_ticks(previous) >= MIN_ROUND_TRIP && in_ticks(new) >= in_ticks(previous) + min_stall
        });
        let is_loss =
            is_downstream_loss || arrival.upstream_stall().is_some_and(|stall| stall >= min_stall);
        if is_loss {
            self.last_loss = Some(now);
        }
        is_loss
    }
}
