//! Back-pressure: stops sending snapshots to a client that has not acknowledged the earlier ones.
//!
//! The socket cannot tell that a client has stopped reading, since megabytes pile up in the client's
//! kernel before a write blocks. Only its acknowledgements can.

use std::collections::VecDeque;

use stompede_shared::Tick;

/// Sending pauses when this many snapshots are unacknowledged.
const MAX_SNAPSHOTS_IN_FLIGHT: usize = 60;
/// Sending also pauses when this many bytes are unacknowledged. The oldest tick's bytes do not
/// count, since they may include a large level.
const MAX_BYTES_IN_FLIGHT: usize = 2 << 20;

/// The ticks that one client has been sent and has not acknowledged.
#[derive(Default)]
pub(super) struct SendWindow {
    /// Consecutive ticks, each with a running total of the bytes sent up to its end.
    in_flight: VecDeque<(Tick, usize)>,
    is_paused: bool,
}

impl SendWindow {
    /// A paused client gets nothing until it has acknowledged everything, so that it resumes on the
    /// present and not on a backlog.
    pub(super) fn is_open(&self) -> bool {
        !self.is_paused || self.in_flight.is_empty()
    }

    /// Whether the last tick that was sent filled the window. This stays true after the window
    /// reopens, until the next send, which must therefore be a full snapshot.
    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether so much is in flight that the client should be asked to acknowledge it.
    pub(super) fn needs_ack(&self) -> bool {
        self.is_paused || self.bytes_in_flight() >= MAX_BYTES_IN_FLIGHT / 8
    }

    pub(super) fn record_sent(&mut self, tick: Tick, bytes: usize) {
        let total = self.in_flight.back().map_or(0, |&(_, total)| total) + bytes;
        self.in_flight.push_back((tick, total));
        self.is_paused = self.in_flight.len() >= MAX_SNAPSHOTS_IN_FLIGHT
            || self.bytes_in_flight() >= MAX_BYTES_IN_FLIGHT;
    }

    /// Returns how many ticks were sent after `tick`, or `None` if it is not in flight.
    pub(super) fn acknowledge(&mut self, tick: Tick) -> Option<u32> {
        let index = self.in_flight.iter().position(|&(sent, _)| sent == tick)?;
        self.in_flight.drain(..=index);
        Some(self.in_flight.len() as u32)
    }

    fn bytes_in_flight(&self) -> usize {
        let ends = self.in_flight.front().zip(self.in_flight.back());
        ends.map_or(0, |((_, oldest), (_, newest))| newest - oldest)
    }
}
