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
/// The most ticks that stalls add to it. This covers one retransmission at 100 ms, and keeps the lead
/// on such a link under the 20 ticks for which another player's attack is visible before it lands.
const MAX_EXTRA: f64 = 8.5;
/// With datagrams, this many more ticks cover the loss of one or two in a row.
const DATAGRAM_EXTRA: f64 = 1.0;
/// For this long after datagrams start, stalls are what the WebSocket had left over.
const HANDOVER_TIME: Duration = Duration::from_millis(1_500);
/// The margin narrows by this many ticks in a tick, which is slowly enough for the clock to slew.
const NARROWING: f64 = 0.04;
/// How long a stall counts.
const MEMORY: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct InputMargin {
    /// When each recent stall ended, and its length in ticks.
    stalls: VecDeque<(Duration, f64)>,
    datagrams_since: Option<Duration>,
    extra: f64,
}

impl InputMargin {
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
        }
    }

    /// Whether the link keeps stalling. One stall alone does not count.
    pub(super) fn do_stalls_recur(&self) -> bool {
        self.stalls.len() >= 2
    }

    /// Call it once a snapshot. Returns the margin in ticks, which widens at once to cover the longest
    /// recent stall.
    pub(super) fn advance(&mut self, now: Duration) -> f64 {
        while self.stalls.pop_front_if(|(at, _)| now.saturating_sub(*at) > MEMORY).is_some() {}
        let longest = self.stalls.iter().map(|&(_, ticks)| ticks).fold(0.0, f64::max);
        let needed = match self.datagrams_since {
            _ if self.do_stalls_recur() => longest.min(MAX_EXTRA),
            Some(_) => DATAGRAM_EXTRA,
            None => 0.0,
        };
        self.extra = needed.max(self.extra - NARROWING);
        self.ticks()
    }

    pub(super) fn ticks(&self) -> f64 {
        BASE_MARGIN + self.extra
    }
}
