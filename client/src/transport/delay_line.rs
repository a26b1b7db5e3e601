//! Simulated latency and jitter. As on TCP, nothing is lost or reordered, so packet loss appears as
//! a stall followed by a burst.

use std::collections::VecDeque;
use std::time::Duration;

/// The latency and jitter of a simulated link. The default is no delay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lag {
    round_trip: Duration,
    jitter: Duration,
}

impl Lag {
    /// A steady link with this round trip, half of it each way.
    pub fn millis(round_trip: u64) -> Lag {
        Lag { round_trip: Duration::from_millis(round_trip), jitter: Duration::ZERO }
    }

    /// The round trip, without jitter.
    pub fn round_trip(self) -> Duration {
        self.round_trip
    }

    /// Delays every message, in either direction, by up to this much more.
    #[must_use]
    pub fn jitter_millis(self, jitter: u64) -> Lag {
        Lag { jitter: Duration::from_millis(jitter), ..self }
    }
}

/// One direction of a simulated link.
pub struct DelayLine<T> {
    lag: Lag,
    rng: fastrand::Rng,
    stalled_until: Duration,
    in_flight: VecDeque<(Duration, T)>,
}

impl<T> DelayLine<T> {
    /// An empty line. The same seed gives the same jitter.
    pub fn new(lag: Lag, seed: u64) -> DelayLine<T> {
        let rng = fastrand::Rng::with_seed(seed);
        DelayLine { lag, rng, stalled_until: Duration::ZERO, in_flight: VecDeque::new() }
    }

    /// Changes the lag of what is sent from now on.
    pub fn set_lag(&mut self, lag: Lag) {
        self.lag = lag;
    }

    /// Holds back every message until this time.
    pub fn stall_until(&mut self, end: Duration) {
        self.stalled_until = self.stalled_until.max(end);
    }

    /// Sends a message.
    pub fn push(&mut self, message: T, now: Duration) {
        let delay = self.lag.round_trip / 2 + self.lag.jitter.mul_f64(self.rng.f64());
        self.in_flight.push_back((now + delay, message));
    }

    /// Returns the next message that has arrived by `now`.
    pub fn pop(&mut self, now: Duration) -> Option<T> {
        let has_arrived = |(due, _): &mut (Duration, T)| now >= self.stalled_until.max(*due);
        self.in_flight.pop_front_if(has_arrived).map(|(_, message)| message)
    }

    /// Whether no message is in flight.
    pub fn is_empty(&self) -> bool {
        self.in_flight.is_empty()
    }
}
