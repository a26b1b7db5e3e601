//! Produces one input for each tick, early enough to reach the server before that tick, and keeps
//! the unconfirmed ones for reconciliation.

use std::collections::VecDeque;
use std::time::Duration;

use stompede_shared::Tick;

use super::clock_sync::{Bias, SyncedClock, in_ticks};
use super::input_margin::InputMargin;
use super::input_source::CouchInput;
use super::loss_detection::{Arrival, LossDetector};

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
    margin: InputMargin,
    loss: LossDetector,
    /// The inputs that no snapshot includes yet, oldest first.
    sent: VecDeque<SentInput>,
    last_sent: Tick,
    /// The newest input known to have reached the server.
    arrived: Tick,
    round_trips: VecDeque<Duration>,
    /// How far the clock is into the tick after `last_sent`, from 0 to 1.
    alpha: f64,
    /// The time of the last call of [`Self::advance`], which is the previous frame.
    advanced_at: Duration,
}

impl InputSender {
    pub(crate) fn new(snapshot: Tick, round_trip: Duration, now: Duration) -> InputSender {
        let margin = InputMargin::new(now);
        InputSender {
            clock: clock_ahead_of(snapshot, round_trip, &margin, now),
            margin,
            loss: LossDetector::default(),
            sent: VecDeque::new(),
            last_sent: snapshot,
            arrived: Tick(0),
            round_trips: [round_trip].into(),
            alpha: 1.0,
            advanced_at: now,
        }
    }

    /// Each snapshot names the newest input that the server had received. That gives a clock sample
    /// and a round trip, and confirms the inputs up to the snapshot's tick.
    pub(crate) fn handle_snapshot(&mut self, snapshot: Tick, newest_input: Tick, now: Duration) {
        let mut newly_arrived =
            self.sent.iter().filter(|s| self.arrived < s.tick && s.tick <= newest_input);
        if let Some(oldest) = newly_arrived.next() {
            let newest = newly_arrived.next_back().unwrap_or(oldest);
            // The clock offset at which an input would have arrived exactly in its tick.
            let just_in_time =
                |sent: &SentInput| sent.clock_offset - sent.tick.since(snapshot) as f64;
            let arrival = Arrival {
                spread: newest.at.saturating_sub(oldest.at),
                excess_delay: just_in_time(oldest) + self.margin.ticks() - self.clock.target(),
                round_trip: now.saturating_sub(newest.at),
                frame_time: now.saturating_sub(self.advanced_at),
            };
            let quickest = self.quickest_round_trip();
            if self.loss.handle_arrival(&arrival, quickest, now) {
                self.margin.handle_loss(in_ticks(quickest), now);
            }
            // Stalls are the margin's concern, so the clock takes the input that waited least.
            let sampled = arrival.upstream_stall().map_or(oldest, |stall| {
                self.margin.add_stall(stall, now);
                newest
            });
            self.clock.add_sample(just_in_time(sampled) + self.margin.advance(now));
            if self.round_trips.len() == ROUND_TRIP_SAMPLES {
                self.round_trips.pop_front();
            }
            self.round_trips.push_back(arrival.round_trip);
        }
        self.arrived = self.arrived.max(newest_input);
        while self.sent.pop_front_if(|sent| sent.tick <= snapshot.min(self.arrived)).is_some() {}
    }

    /// Resets the clock from a snapshot, after a gap in the snapshots.
    pub(crate) fn resync(&mut self, snapshot: Tick, now: Duration) {
        self.clock = clock_ahead_of(snapshot, self.quickest_round_trip(), &self.margin, now);
    }

    fn quickest_round_trip(&self) -> Duration {
        self.round_trips.iter().min().copied().unwrap_or_default()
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
        self.advanced_at = now;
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

    /// When the link last showed packet loss.
    pub(crate) fn last_loss(&self) -> Option<Duration> {
        self.loss.last_loss
    }

    pub(crate) fn do_stalls_recur(&self) -> bool {
        self.margin.do_stalls_recur()
    }

    pub(crate) fn set_has_datagrams(&mut self, has_datagrams: bool, now: Duration) {
        self.margin.set_has_datagrams(has_datagrams, now);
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

fn clock_ahead_of(
    snapshot: Tick,
    round_trip: Duration,
    margin: &InputMargin,
    now: Duration,
) -> SyncedClock {
    let lead = (in_ticks(round_trip) + margin.ticks()).min(MAX_LEAD - 1.0);
    SyncedClock::new(Bias::Early, f64::from(snapshot.0) + lead, now)
}
