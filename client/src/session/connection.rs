//! The state of a session's connection: its status, its timeouts, and when to reconnect.

use std::time::Duration;

use super::status::{LinkHealth, Status};
use crate::notices::{Text, WithNotice};

/// After this long without a message from the server the game freezes, since prediction could run a
/// player into a pit.
const STALL_TIMEOUT: Duration = Duration::from_millis(500);
/// A connection that has been silent for this long plus a round trip may be half open, so another
/// is opened. The old one is kept until then, in case it has only stalled.
pub(crate) const HALF_OPEN_TIMEOUT: Duration = Duration::from_millis(750);
/// Replaces [`HALF_OPEN_TIMEOUT`] until the connection's first snapshot.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that has been silent for this long counts as closed.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long to keep reconnecting: twice the time for which a server keeps seats, since it may take
/// that long to restart.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(120);
/// Inputs that arrive this many ticks late mark the link as unsteady, for [`UNSTEADY_TIME`].
const LATE_INPUT_THRESHOLD: i64 = 6;
const UNSTEADY_TIME: Duration = Duration::from_secs(2);
const SLOW_ROUND_TRIP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// No snapshot has arrived on this connection yet.
    Handshaking,
    Open,
    Closed,
}

pub(super) struct Connection {
    state: State,
    status: WithNotice<Status>,
    pub(super) needs_password: bool,
    pub(super) has_protocol_error: bool,
    /// The time of the last update.
    now: Duration,
    last_received_at: Duration,
    reconnecting_since: Duration,
    unsteady_until: Duration,
}

impl Connection {
    pub(super) fn new(now: Duration) -> Connection {
        Connection {
            state: State::Handshaking,
            status: WithNotice::untranslated(Status::Joining),
            needs_password: false,
            has_protocol_error: false,
            now,
            last_received_at: now,
            reconnecting_since: now,
            unsteady_until: now,
        }
    }

    /// Sets the time, and returns how much has passed since the last update.
    pub(super) fn advance(&mut self, now: Duration) -> Duration {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        // Time spent suspended, as in a hidden tab, does not count against the reconnect timeout.
        if elapsed > IDLE_TIMEOUT {
            self.reconnecting_since = now;
        }
        elapsed
    }

    pub(super) fn handle_open(&mut self, now: Duration) {
        (self.state, self.last_received_at) = (State::Handshaking, now);
    }

    /// Returns the time since the previous frame, or for the first frame since the hello.
    pub(super) fn handle_frame(&mut self, now: Duration) -> Duration {
        now.saturating_sub(std::mem::replace(&mut self.last_received_at, now))
    }

    /// Completes the handshake, and returns the previous status.
    pub(super) fn handle_snapshot(&mut self) -> Status {
        self.state = State::Open;
        std::mem::replace(&mut self.status, WithNotice::untranslated(Status::Playing)).value
    }

    /// `margin` is how many ticks early the newest input reached the server.
    pub(super) fn handle_input_margin(&mut self, margin: i64, now: Duration) {
        if margin <= -LATE_INPUT_THRESHOLD {
            self.unsteady_until = now + UNSTEADY_TIME;
        }
    }

    /// A session that was playing starts to reconnect. One that was still joining ends.
    pub(super) fn handle_close(&mut self, reason: Text) {
        self.state = State::Closed;
        match self.status.value {
            Status::Playing => {
                self.status = reason.map(Status::Reconnecting);
                self.reconnecting_since = self.now;
            }
            Status::Joining => self.end(reason.map(Status::Lost)),
            _ => {}
        }
    }

    /// Sets the final status, unless the session has already ended.
    pub(super) fn end(&mut self, status: WithNotice<Status>) {
        if !self.status.value.has_ended() {
            self.status = status;
        }
    }

    /// Ends the session if it has been reconnecting for too long. The reason stays the same.
    pub(super) fn check_reconnect_timeout(&mut self) {
        if let Status::Reconnecting(reason) = &self.status.value
            && self.now.saturating_sub(self.reconnecting_since) > RECONNECT_TIMEOUT
        {
            self.status.value = Status::Lost(reason.clone());
        }
    }

    /// The time of the last update.
    pub(super) fn now(&self) -> Duration {
        self.now
    }

    pub(super) fn status(&self) -> &WithNotice<Status> {
        &self.status
    }

    /// The time from the last frame to the last update.
    pub(super) fn idle_time(&self) -> Duration {
        self.now.saturating_sub(self.last_received_at)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.state == State::Closed
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.idle_time() >= STALL_TIMEOUT
    }

    /// Whether snapshots are arriving.
    pub(super) fn is_alive(&self) -> bool {
        self.state == State::Open && !self.is_stalled()
    }

    pub(super) fn has_timed_out(&self) -> bool {
        !self.is_closed() && self.idle_time() > IDLE_TIMEOUT
    }

    /// `round_trip` is a median, so it is computed only if it can change the answer.
    pub(super) fn should_reconnect(&self, round_trip: impl FnOnce() -> Duration) -> bool {
        if !matches!(self.status.value, Status::Playing | Status::Reconnecting(_)) {
            return false;
        }
        let idle = self.idle_time();
        match self.state {
            State::Closed => true,
            State::Handshaking => idle > HANDSHAKE_TIMEOUT,
            State::Open => idle > HALF_OPEN_TIMEOUT && idle > HALF_OPEN_TIMEOUT + round_trip(),
        }
    }

    pub(super) fn health(&self, round_trip: Duration, do_stalls_recur: bool) -> LinkHealth {
        if matches!(self.status.value, Status::Reconnecting(_)) || self.is_stalled() {
            LinkHealth::Stalled
        } else if do_stalls_recur || self.now < self.unsteady_until {
            LinkHealth::Unsteady
        } else if round_trip >= SLOW_ROUND_TRIP {
            LinkHealth::Slow
        } else {
            LinkHealth::Good
        }
    }
}
