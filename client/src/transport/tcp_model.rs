//! A model of how TCP delays small messages on a link that loses packets. The benchmark checks it
//! against Linux's.

use std::time::Duration;

use stompede_shared::Tick;

// The congestion window is CUBIC's in its Reno-friendly region (RFC 9438), counted in segments.
const INITIAL_WINDOW: f64 = 10.0;
const MIN_WINDOW: f64 = 2.0;
const DECREASE: f64 = 0.7;
/// The window grows by this much in a round trip.
const INCREASE: f64 = 0.53;

pub(super) struct TcpModel {
    window: f64,
    /// When each segment in flight will be acknowledged.
    acks: Vec<Duration>,
    /// Losses before this time belong to one congestion event.
    recovery_end: Duration,
    /// When the newest segment leaves, and when it leaves without being lost.
    newest: Option<(Duration, Duration)>,
}

impl Default for TcpModel {
    fn default() -> TcpModel {
        TcpModel {
            window: INITIAL_WINDOW,
            acks: Vec::new(),
            recovery_end: Duration::ZERO,
            newest: None,
        }
    }
}

impl TcpModel {
    /// Returns when a message that is written at `now` leaves for the last time. `is_lost` decides
    /// the fate of each transmission.
    pub(super) fn send(
        &mut self,
        now: Duration,
        round_trip: Duration,
        mut is_lost: impl FnMut() -> bool,
    ) -> Duration {
        // Messages that are written together, or while the window is full, share a segment.
        if let Some((first, last)) = self.newest
            && first >= now
        {
            return last;
        }
        self.acks.retain(|&ack| ack > now);
        self.acks.sort();
        let first =
            self.acks.len().checked_sub(self.window as usize).map_or(now, |it| self.acks[it]);
        // RACK (RFC 8985) retransmits a quarter of a round trip after a later segment's acknowledgement.
        let detection = round_trip.mul_f64(1.25) + Tick::PERIOD / 2;
        let mut last = first;
        while is_lost() {
            if last >= self.recovery_end {
                self.window = (self.window * DECREASE).max(MIN_WINDOW);
                self.recovery_end = last + detection;
            }
            last += detection;
        }
        self.acks.push(last + round_trip);
        // The window grows only while at least half of it is used.
        if self.acks.len() as f64 >= self.window / 2.0 {
            self.window += INCREASE / self.window;
        }
        self.newest = Some((first, last));
        last
    }
}
