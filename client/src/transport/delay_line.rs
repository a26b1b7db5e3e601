//! Simulated latency, jitter and packet loss. As on TCP, no message is lost or reordered, so a lost
//! packet appears as a stall followed by a burst.

use std::collections::VecDeque;
use std::time::Duration;

use super::tcp_model::TcpModel;

/// The latency, jitter and packet loss of a simulated link. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lag {
    round_trip: Duration,
    jitter: Duration,
    losses_per_million: u32,
}

impl Lag {
    /// A steady link with this round trip, half of it each way.
    pub fn millis(round_trip: u64) -> Lag {
        Lag { round_trip: Duration::from_millis(round_trip), ..Lag::default() }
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

    /// Loses this share of the packets in each direction, from 0 to 50.
    #[must_use]
    pub fn loss_percent(self, percent: f64) -> Lag {
        Lag { losses_per_million: (percent.clamp(0.0, 50.0) * 1e4) as u32, ..self }
    }

    /// Returns how long a datagram takes one way, or `None` if it is lost.
    #[doc(hidden)]
    pub fn datagram_delay(self, rng: &mut fastrand::Rng) -> Option<Duration> {
        (!self.loses_packet(rng)).then(|| self.one_way(rng))
    }

    fn loses_packet(self, rng: &mut fastrand::Rng) -> bool {
        rng.u32(..1_000_000) < self.losses_per_million
    }

    fn one_way(self, rng: &mut fastrand::Rng) -> Duration {
        self.round_trip / 2 + self.jitter.mul_f64(rng.f64())
    }
}

/// One direction of a simulated link.
pub struct DelayLine<T> {
    lag: Lag,
    rng: fastrand::Rng,
    tcp: TcpModel,
    stalled_until: Duration,
    in_flight: VecDeque<(Duration, T)>,
}

impl<T> DelayLine<T> {
    /// An empty line. The same seed gives the same jitter and losses.
    pub fn new(lag: Lag, seed: u64) -> DelayLine<T> {
        let rng = fastrand::Rng::with_seed(seed);
        DelayLine {
            lag,
            rng,
            tcp: TcpModel::default(),
            stalled_until: Duration::ZERO,
            in_flight: VecDeque::new(),
        }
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
        let DelayLine { lag, rng, tcp, .. } = self;
        let sent_at = match lag.losses_per_million {
            0 => now,
            _ => tcp.send(now, lag.round_trip, || lag.loses_packet(rng)),
        };
        self.in_flight.push_back((sent_at + lag.one_way(rng), message));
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
