//! One connection's place in the stream of snapshots.
//!
//! A client that stops reading cannot be noticed from its socket: megabytes pile up in its own
//! kernel before a write ever blocks. Only its acknowledgements tell.

use std::collections::VecDeque;

use stompede_shared::Tick;

/// No snapshot is sent to a client that has this many unacknowledged.
const MOST_BEHIND: u32 = 60;
/// Nor to one that has this many bytes unacknowledged, not counting the oldest tick's, which may
/// hold a large level.
const MAX_BYTES_BEHIND: usize = 2 << 20;
/// A client that acknowledges nothing new for this many ticks is gone.
const LONGEST_SILENCE: u32 = 10 * Tick::PER_SECOND;
/// Inputs for ticks further ahead than this are ignored, which bounds what can wait.
const FURTHEST_AHEAD: i64 = 2 * Tick::PER_SECOND as i64;
/// The ticks between pings, for a client that acknowledges by answering them.
const PING_INTERVAL: u32 = 10;

pub(super) struct Feed {
    /// The room's count of levels played when this client was last sent a level.
    level: Option<usize>,
    sent: Tick,
    acknowledged: Tick,
    /// Each tick that is unacknowledged, with a running total of the bytes sent up to its end.
    in_flight: VecDeque<(Tick, usize)>,
    paused: bool,
    silent_ticks: u32,
    newest_input: Tick,
    /// For the acknowledgements since the last ping was taken: the ticks that they took, and how many.
    delays: (u32, u32),
}

/// What a client gets in one tick.
pub(super) struct Portion {
    pub(super) level: bool,
    /// It lacks the snapshot before this one.
    pub(super) full: bool,
}

impl Feed {
    pub(super) fn new(now: Tick) -> Feed {
        Feed {
            level: None,
            sent: now,
            acknowledged: now,
            in_flight: VecDeque::new(),
            paused: false,
            silent_ticks: 0,
            newest_input: Tick(0),
            delays: (0, 0),
        }
    }

    pub(super) fn acknowledge(&mut self, tick: Tick) {
        if self.acknowledged < tick && tick <= self.sent {
            self.acknowledged = tick;
            while self.in_flight.pop_front_if(|(sent, _)| *sent <= tick).is_some() {}
            self.silent_ticks = 0;
            self.delays = (self.delays.0 + (self.sent.0 - tick.0), self.delays.1 + 1);
        }
    }

    /// The mean round trip since the last call, in milliseconds. A client's wait for its next frame
    /// and the rounding down to whole ticks are half a tick each on average, and cancel out.
    pub(super) fn take_ping(&mut self) -> Option<u16> {
        let (ticks, count) = std::mem::take(&mut self.delays);
        let millis = (ticks * 1_000).checked_div(count * Tick::PER_SECOND)?;
        millis.try_into().ok()
    }

    /// Whether to keep an input: each tick counts once, in order, and not far ahead.
    pub(super) fn accept_input(&mut self, tick: Tick, now: Tick) -> bool {
        let is_fit = self.newest_input < tick && tick.since(now) <= FURTHEST_AHEAD;
        if is_fit {
            self.newest_input = tick;
        }
        is_fit
    }

    /// Whether it has been sent nothing yet.
    pub(super) fn is_new(&self) -> bool {
        self.level.is_none()
    }

    pub(super) fn newest_input(&self) -> Tick {
        self.newest_input
    }

    /// What to send in this tick. A paused client gets nothing until it has caught up.
    pub(super) fn portion(&mut self, tick: Tick, levels_played: usize) -> Option<Portion> {
        self.silent_ticks += 1;
        if self.paused && self.acknowledged < self.sent {
            return None;
        }
        let resumes = self.paused;
        if resumes {
            // The ticks that it missed are not owed.
            self.acknowledged = Tick(tick.0 - 1);
        }
        let level = self.level.replace(levels_played) != Some(levels_played);
        self.sent = tick;
        Some(Portion { level, full: level || resumes })
    }

    /// Counts the bytes of the portion just sent, and pauses a client that is too far behind. Says
    /// whether one that acknowledges by answering pings is due for another.
    pub(super) fn count_sent(&mut self, bytes: usize) -> bool {
        let total = self.in_flight.back().map_or(0, |&(_, total)| total) + bytes;
        self.in_flight.push_back((self.sent, total));
        let bytes_behind = total - self.in_flight[0].1;
        self.paused = self.sent.since(self.acknowledged) >= MOST_BEHIND.into()
            || bytes_behind >= MAX_BYTES_BEHIND;
        self.paused
            || bytes_behind >= MAX_BYTES_BEHIND / 8
            || self.sent.0.is_multiple_of(PING_INTERVAL)
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.silent_ticks > LONGEST_SILENCE
    }
}
