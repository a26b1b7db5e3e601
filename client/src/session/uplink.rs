//! A player's keys on their way to the server: one input a tick, sent early enough to be in time.

use std::collections::VecDeque;
use std::time::Duration;

use stompede_shared::Tick;

use super::clock::{Clock, Lean, in_ticks};
use super::hands::Handful;

/// The whole ticks by which even the slower inputs should be early. The server looks at its
/// sockets once a tick, so this leaves one to two ticks to spare.
const MARGIN: f64 = 1.0;
/// The furthest that the clock runs ahead of the newest snapshot.
const LONGEST_LEAD: f64 = 90.0;
/// After a long frame, keys are sent for this many of the ticks that it missed.
const LONGEST_CATCH_UP: u32 = 8;
const MOST_UNCONFIRMED: usize = 256;
const ROUND_TRIPS_KEPT: usize = 61;

struct Sent {
    tick: Tick,
    input: Handful,
    at: Duration,
    clock_offset: f64,
}

pub(super) struct Uplink {
    clock: Clock,
    /// The inputs that a snapshot has yet to include, in order.
    sent: VecDeque<Sent>,
    last_sent: Tick,
    /// The newest input known to have reached the server.
    arrived: Tick,
    round_trips: VecDeque<Duration>,
    /// How far the clock is into the tick after `last_sent`, from 0 to 1.
    share: f64,
}

impl Uplink {
    pub(super) fn new(snapshot: Tick, round_trip: Duration, now: Duration) -> Uplink {
        Uplink {
            clock: clock_ahead_of(snapshot, round_trip, now),
            sent: VecDeque::new(),
            last_sent: snapshot,
            arrived: Tick(0),
            round_trips: [round_trip].into(),
            share: 1.0,
        }
    }

    /// Learns from a snapshot how early the inputs are.
    pub(super) fn observe(&mut self, snapshot: Tick, newest_input: Tick, now: Duration) {
        let mut newly_arrived =
            self.sent.iter().filter(|s| self.arrived < s.tick && s.tick <= newest_input);
        if let Some(oldest) = newly_arrived.next() {
            self.clock.wish(oldest.clock_offset + MARGIN - oldest.tick.since(snapshot) as f64);
            if self.round_trips.len() == ROUND_TRIPS_KEPT {
                self.round_trips.pop_front();
            }
            self.round_trips
                .push_back(now.saturating_sub(newly_arrived.next_back().unwrap_or(oldest).at));
        }
        self.arrived = self.arrived.max(newest_input);
        while self.sent.pop_front_if(|sent| sent.tick <= snapshot.min(self.arrived)).is_some() {}
    }

    /// Sets the clock anew by a snapshot, when the two have lost touch.
    pub(super) fn restart(&mut self, snapshot: Tick, now: Duration) {
        let quickest = self.round_trips.iter().min().copied().unwrap_or_default();
        self.clock = clock_ahead_of(snapshot, quickest, now);
    }

    /// Asks for an input for each tick that is due, and gives those that are new.
    ///
    /// When the clock jumps ahead, the ticks between get none, and the server repeats the held
    /// keys. When it jumps back, nothing is due for a while. Either way a press is sent once.
    pub(super) fn advance(
        &mut self,
        mut input_for: impl FnMut(Tick) -> Handful,
        snapshot: Tick,
        now: Duration,
    ) -> Vec<(Tick, Handful)> {
        let before = in_ticks(now) + self.clock.offset();
        let mut time = self.clock.advance(now);
        if time - f64::from(snapshot.0) > LONGEST_LEAD {
            self.restart(snapshot, now);
            time = self.clock.advance(now);
        }
        let due = Tick(time as u32);
        let skipped = (time - before).max(0.0) as u32;
        let first = self
            .last_sent
            .after(1)
            .after(skipped)
            .0
            .max(due.0.saturating_sub(LONGEST_CATCH_UP - 1));
        let new: Vec<_> = (first..=due.0).map(Tick).map(|tick| (tick, input_for(tick))).collect();
        for &(tick, input) in &new {
            if self.sent.len() == MOST_UNCONFIRMED {
                self.sent.pop_front();
            }
            self.sent.push_back(Sent { tick, input, at: now, clock_offset: self.clock.offset() });
            self.last_sent = tick;
        }
        self.share = if due == self.last_sent { time.fract() } else { 1.0 };
        new
    }

    /// The inputs that the server will apply in each tick after `snapshot`, as far as they go.
    /// Those that missed their tick and are still on their way count for the first.
    pub(super) fn inputs_after(&self, snapshot: Tick) -> impl Iterator<Item = Option<Handful>> {
        let mut sent = self.sent.iter().peekable();
        let last = self.last_sent.min(snapshot.after(LONGEST_LEAD as u32));
        (snapshot.0..last.0).map(move |before| {
            std::iter::from_fn(|| sent.next_if(|s| s.tick.0 <= before + 1))
                .map(|s| s.input)
                .reduce(|first, then| std::array::from_fn(|chair| first[chair].then(then[chair])))
        })
    }

    pub(super) fn last_sent(&self) -> Tick {
        self.last_sent
    }

    pub(super) fn share(&self) -> f64 {
        self.share
    }

    pub(super) fn round_trip(&self) -> Duration {
        let mut times: Vec<Duration> = self.round_trips.iter().copied().collect();
        let middle = times.len() / 2;
        *times.select_nth_unstable(middle).1
    }
}

fn clock_ahead_of(snapshot: Tick, round_trip: Duration, now: Duration) -> Clock {
    let lead = (in_ticks(round_trip) + MARGIN).min(LONGEST_LEAD - 1.0);
    Clock::new(Lean::Early, f64::from(snapshot.0) + lead, now)
}
