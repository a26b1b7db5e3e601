//! One connection's state in the stream of snapshots: what it needs next, what it has acknowledged,
//! and the newest input that it has sent.

use std::collections::VecDeque;

use stompede_shared::{Event, Tick};

use super::back_pressure::SendWindow;
use super::round_trips::RoundTrips;

/// A client that acknowledges nothing new for this long has timed out.
pub(in crate::room) const ACK_TIMEOUT_SECONDS: u32 = 10;
/// An input for a tick further ahead than this is ignored, which bounds the input buffer.
const MAX_INPUT_LEAD: i64 = 2 * Tick::PER_SECOND as i64;
/// The ticks between pings to a JSON client, which acknowledges by answering them.
const PING_INTERVAL: u32 = 10;
/// The most events that are kept for a JSON client while its snapshots are paused. The oldest go
/// first.
const MAX_MISSED_EVENTS: usize = 4_096;

#[derive(Default)]
pub(in crate::room) struct SnapshotStream {
    /// Whether the client has an older rules version, and so cannot draw everything.
    is_outdated: bool,
    missed_events: VecDeque<(Tick, Event)>,
    /// The room's count of level changes when this client was last sent a level.
    level: Option<usize>,
    window: SendWindow,
    ticks_since_ack: u32,
    newest_input: Tick,
    round_trips: RoundTrips,
}

/// What one client must be sent in one tick.
pub(super) struct Update {
    pub(super) needs_level: bool,
    /// The client lacks the previous snapshot, so it cannot apply a delta.
    pub(super) needs_full_snapshot: bool,
}

impl SnapshotStream {
    pub(in crate::room) fn new(is_outdated: bool) -> SnapshotStream {
        SnapshotStream { is_outdated, ..SnapshotStream::default() }
    }

    pub(in crate::room) fn acknowledge(&mut self, tick: Tick) {
        if let Some(round_trip) = self.window.acknowledge(tick) {
            self.ticks_since_ack = 0;
            self.round_trips.add(round_trip);
        }
    }

    /// Returns the round trips since the last call.
    pub(in crate::room) fn take_round_trips(&mut self) -> RoundTrips {
        std::mem::take(&mut self.round_trips)
    }

    /// Returns whether to keep an input: each tick counts once, in order, and not far ahead.
    pub(in crate::room) fn accept_input(&mut self, tick: Tick, now: Tick) -> bool {
        let is_valid = self.newest_input < tick && tick.since(now) <= MAX_INPUT_LEAD;
        if is_valid {
            self.newest_input = tick;
        }
        is_valid
    }

    pub(in crate::room) fn postpone_timeout(&mut self) {
        self.ticks_since_ack = 0;
    }

    pub(in crate::room) fn has_timed_out(&self) -> bool {
        self.ticks_since_ack > ACK_TIMEOUT_SECONDS * Tick::PER_SECOND
    }

    pub(in crate::room) fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// Keeps the events of a tick that the client is not sent.
    pub(super) fn miss(&mut self, tick: Tick, events: &[Event]) {
        self.missed_events.extend(events.iter().map(|&event| (tick, event)));
        self.missed_events.drain(..self.missed_events.len().saturating_sub(MAX_MISSED_EVENTS));
    }

    /// Call it when a round begins, since the ids and cells of earlier events no longer hold.
    pub(super) fn forget_missed_events(&mut self) {
        self.missed_events.clear();
    }

    pub(super) fn take_missed_events(&mut self) -> Vec<(Tick, Event)> {
        std::mem::take(&mut self.missed_events).into()
    }

    /// Whether the client has been sent nothing yet.
    pub(super) fn is_new(&self) -> bool {
        self.level.is_none()
    }

    /// Each snapshot carries this, and the client synchronises its clock by it.
    pub(super) fn newest_input(&self) -> Tick {
        self.newest_input
    }

    /// Keeps the client on the level that it has, if it has one.
    pub(super) fn skip_level(&mut self, level_changes: usize) {
        self.level = self.level.map(|_| level_changes);
    }

    /// Call it once a tick. Returns `None` while back-pressure has paused the client.
    pub(super) fn next_update(&mut self, level_changes: usize) -> Option<Update> {
        self.ticks_since_ack += 1;
        if !self.window.is_open() {
            return None;
        }
        let needs_level = self.level.replace(level_changes) != Some(level_changes);
        Some(Update { needs_level, needs_full_snapshot: needs_level || self.window.is_paused() })
    }

    /// Records the update that was just sent, and returns whether a JSON client is due for a ping.
    pub(super) fn record_sent(&mut self, tick: Tick, bytes: usize) -> bool {
        self.window.record_sent(tick, bytes);
        self.window.needs_ack() || tick.0.is_multiple_of(PING_INTERVAL)
    }
}
