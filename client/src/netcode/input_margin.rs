//! The adaptive input margin: sends inputs earlier while a link keeps stalling.
//!
//! When TCP loses a packet, everything behind it waits for the retransmission, a little over one round
//! trip later. An input that was sent that much earlier is still in time. A wider margin costs the
//! player's own keys nothing, and makes other players harder to predict.

use std::collections::VecDeque;
use std::time::Duration;

/// How many whole ticks early even a slow input should arrive. The server reads its sockets once a
/// tick, so this leaves one to two ticks to spare.
const BASE_MARGIN: f64 = 1.0;
/// Stalls usually add at most this many ticks. It covers one retransmission at 100 ms, and keeps the
/// lead on such a link under the 20 ticks for which another player's attack is visible before it lands.
const USUAL_EXTRA: f64 = 8.5;
/// After this many stalls of more than [`LONG_STALL`] ticks, they add up to [`MAX_EXTRA`], which covers
/// a retransmission timeout. Being corrected every second is worse than seeing attacks late.
const LONG_STALLS: usize = 4;
const LONG_STALL: f64 = 11.5;
const MAX_EXTRA: f64 = 26.0;
/// With datagrams, this many more ticks cover the loss of one or two in a row.
const DATAGRAM_EXTRA: f64 = 1.0;
/// For this long after datagrams start, stalls are what the WebSocket had left over.
const HANDOVER_TIME: Duration = Duration::from_millis(1_500);
/// A link that loses a packet this soon after connecting is taken to be a bad one.
const STARTUP_TIME: Duration = Duration::from_secs(4);
/// The margin narrows by this many ticks in a tick, which is slowly enough for the clock to slew.
const NARROWING: f64 = 0.04;
/// How long a stall counts.
const MEMORY: Duration = Duration::from_secs(20);

pub(super) struct InputMargin {
    startup_end: Duration,
    /// When each recent stall ended, and its length in ticks.
    stalls: VecDeque<(Duration, f64)>,
    datagrams_since: Option<Duration>,
    extra: f64,
}

impl InputMargin {
    pub(super) fn new(now: Duration) -> InputMargin {
        InputMargin {
            startup_end: now + STARTUP_TIME,
            stalls: VecDeque::new(),
            datagrams_since: None,
            extra: 0.0,
        }
    }

    /// At the start, any loss widens the margin by one retransmission, without waiting for more.
    pub(super) fn handle_loss(&mut self, round_trip_ticks: f64, now: Duration) {
        if now < self.startup_end && self.datagrams_since.is_none() {
            self.extra = self.extra.max((1.25 * round_trip_ticks).min(MAX_EXTRA));
        }
    }

    pub(super) fn add_stall(&mut self, ticks: f64, now: Duration) {
        if self.datagrams_since.is_none_or(|since| now >= since + HANDOVER_TIME) {
            self.stalls.push_back((now, ticks));
        }
    }

    /// Starting or stopping datagrams changes the link, so its earlier stalls are forgotten.
    pub(super) fn set_has_datagrams(&mut self, has_datagrams: bool, now: Duration) {
        if has_datagrams != self.datagrams_since.is_some() {
            self.datagrams_since = has_datagrams.then_some(now);
            self.stalls.clear();
            self.extra = self.extra.min(USUAL_EXTRA);
        }
    }

    /// Whether the link keeps stalling. One stall alone does not count.
    pub(super) fn do_stalls_recur(&self) -> bool {
        self.stalls.len() >= 2
    }

    /// Call it once a snapshot. Returns the margin in ticks, which widens at once and narrows slowly.
    pub(super) fn advance(&mut self, now: Duration) -> f64 {
        while self.stalls.pop_front_if(|(at, _)| now.saturating_sub(*at) > MEMORY).is_some() {}
        self.extra = self.needed_extra().max(self.extra - NARROWING);
        self.ticks()
    }

    fn needed_extra(&self) -> f64 {
        if !self.do_stalls_recur() {
            return if self.datagrams_since.is_some() { DATAGRAM_EXTRA } else { 0.0 };
        }
        let lengths = || self.stalls.iter().map(|&(_, ticks)| ticks);
        let long_stalls = lengths().filter(|&ticks| ticks > LONG_STALL).count();
        let limit = if long_stalls >= LONG_STALLS { MAX_EXTRA } else { USUAL_EXTRA };
        lengths().fold(0.0, f64::max).min(limit)
    }

    pub(super) fn ticks(&self) -> f64 {
        BASE_MARGIN + self.extra
    }
}
