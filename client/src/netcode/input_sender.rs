//! Produces one input for each tick, early enough to reach the server before that tick, and keeps
//! the unconfirmed ones for reconciliation.

use std::collections::VecDeque;
use std::time::Duration;

use stompede_shared::Tick;

use super::clock_sync::{Bias, SyncedClock, in_ticks};
use super::input_source::CouchInput;

/// How many whole ticks early even a slow input should arrive. The server reads its sockets once a
/// tick, so this leaves one to two ticks to spare.
const INPUT_MARGIN: f64 = 1.0;
/// The clock runs at most this many ticks ahead of the newest snapshot.
const MAX_LEAD: f64 = 90.0;
/// After a long frame, inputs are sent for at most this many of the missed ticks.
const MAX_CATCH_UP: u32 = 8;
const MAX_UNCONFIRMED: usize = 256;
const ROUND_TRIP_SAMPLES: usize = 61;

struct SentInput {
    tick: Tick,
    input: CouchInput,
    at: Duration,
    clock_offset: f64,
}

pub(crate) struct InputSender {
    clock: SyncedClock,
    /// The inputs that no snapshot includes yet, oldest first.
    sent: VecDeque<SentInput>,
    last_sent: Tick,
    /// The newest input known to have reached the server.
    arrived: Tick,
    round_trips: VecDeque<Duration>,
    /// How far the clock is into the tick after `last_sent`, from 0 to 1.
    alpha: f64,
}

impl InputSender {
    pub(crate) fn new(snapshot: Tick, round_trip: Duration, now: Duration) -> InputSender {
        InputSender {
            clock: clock_ahead_of(snapshot, round_trip, now),
            sent: VecDeque::new(),
            last_sent: snapshot,
            arrived: Tick(0),
            round_trips: [round_trip].into(),
            alpha: 1.0,
        }
    }

    /// Each snapshot names the newest input that the server had received. That gives a clock sample
    /// and a round trip, and confirms the inputs up to the snapshot's tick.
    pub(crate) fn handle_snapshot(&mut self, snapshot: Tick, newest_input: Tick, now: Duration) {
        let mut newly_arrived =
            self.sent.iter().filter(|s| self.arrived < s.tick && s.tick <= newest_input);
        if let Some(oldest) = newly_arrived.next() {
            // The clock offset at which this input would have been exactly `INPUT_MARGIN` early.
            self.clock.add_sample(
                oldest.clock_offset + INPUT_MARGIN - oldest.tick.since(snapshot) as f64,
            );
            if self.round_trips.len() == ROUND_TRIP_SAMPLES {
                self.round_trips.pop_front();
            }
            self.round_trips
                .push_back(now.saturating_sub(newly_arrived.next_back().unwrap_or(oldest).at));
        }
        self.arrived = self.arrived.max(newest_input);
        while self.sent.pop_front_if(|sent| sent.tick <= snapshot.min(self.arrived)).is_some() {}
    }

    /// Resets the clock from a snapshot, after a gap in the snapshots.
    pub(crate) fn resync(&mut self, snapshot: Tick, now: Duration) {
        let quickest = self.round_trips.iter().min().copied().unwrap_or_default();
        self.clock = clock_ahead_of(snapshot, quickest, now);
    }

    /// Calls `input_for` for each tick that has become due, and returns those inputs to be sent.
    ///
    /// When the clock jumps ahead, the ticks between get none, and the server repeats the held
    /// keys. When it jumps back, nothing is due for a while. Either way a press is sent once.
    pub(crate) fn advance(
        &mut self,
        mut input_for: impl FnMut(Tick) -> CouchInput,
        snapshot: Tick,
        now: Duration,
    ) -> Vec<(Tick, CouchInput)> {
        let before = in_ticks(now) + self.clock.offset();
        let mut time = self.clock.advance(now);
        if time - f64::from(snapshot.0) > MAX_LEAD {
            self.resync(snapshot, now);
            time = self.clock.advance(now);
        }
        let due = Tick(time as u32);
        let skipped = (time - before).max(0.0) as u32;
        let first =
            self.last_sent.after(1).after(skipped).0.max(due.0.saturating_sub(MAX_CATCH_UP - 1));
        let new: Vec<_> = (first..=due.0).map(Tick).map(|tick| (tick, input_for(tick))).collect();
        for &(tick, input) in &new {
            if self.sent.len() == MAX_UNCONFIRMED {
                self.sent.pop_front();
            }
            self.sent.push_back(SentInput {
                tick,
                input,
                at: now,
                clock_offset: self.clock.offset(),
            });
            self.last_sent = tick;
        }
        self.alpha = if due == self.last_sent { time.fract() } else { 1.0 };
        new
    }

    /// Returns the input that the server will apply in each tick after `snapshot`, up to the last one
    /// sent. Late inputs that are still in flight merge into the first tick, as on the server.
    pub(crate) fn inputs_after(&self, snapshot: Tick) -> impl Iterator<Item = Option<CouchInput>> {
        let mut sent = self.sent.iter().peekable();
        let last = self.last_sent.min(snapshot.after(MAX_LEAD as u32));
        (snapshot.0..last.0).map(move |before| {
            std::iter::from_fn(|| sent.next_if(|s| s.tick.0 <= before + 1))
                .map(|s| s.input)
                .reduce(|first, then| std::array::from_fn(|chair| first[chair].then(then[chair])))
        })
    }

    pub(crate) fn last_sent(&self) -> Tick {
        self.last_sent
    }

    pub(crate) fn alpha(&self) -> f64 {
        self.alpha
    }

    pub(crate) fn round_trip(&self) -> Duration {
        let mut times: Vec<Duration> = self.round_trips.iter().copied().collect();
        let middle = times.len() / 2;
        *times.select_nth_unstable(middle).1
    }
}

fn clock_ahead_of(snapshot: Tick, round_trip: Duration, now: Duration) -> SyncedClock {
    let lead = (in_ticks(round_trip) + INPUT_MARGIN).min(MAX_LEAD - 1.0);
    SyncedClock::new(Bias::Early, f64::from(snapshot.0) + lead, now)
}
