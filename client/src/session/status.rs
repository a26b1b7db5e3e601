//! What a session reports about itself.

use std::fmt;
use std::time::Duration;

/// Where a session stands. It prints as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Waiting for the first snapshot.
    Joining,
    /// In the room, as a player or a spectator.
    Playing,
    /// Its connection has ended, for this reason, and it is trying to get back in.
    Reconnecting(String),
    /// No connection could be made, for this reason.
    Unreachable(String),
    /// The server did not let it in, for this reason.
    Refused(String),
    /// It was in and is not any more, for this reason.
    Lost(String),
}

impl Status {
    /// Whether the session is over.
    pub fn has_ended(&self) -> bool {
        !matches!(self, Status::Joining | Status::Playing | Status::Reconnecting(_))
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Status::Joining => f.write_str("joining"),
            Status::Playing => f.write_str("playing"),
            Status::Reconnecting(reason) => write!(f, "reconnecting: {reason}"),
            Status::Unreachable(reason) => write!(f, "could not connect: {reason}"),
            Status::Refused(reason) => write!(f, "refused: {reason}"),
            Status::Lost(reason) => write!(f, "disconnected: {reason}"),
        }
    }
}

/// How well the link to the server is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkHealth {
    /// Nothing to tell the player.
    Good,
    /// The round trip is long enough to see in how other players move.
    Slow,
    /// Keys have lately been reaching the server too late.
    Unsteady,
    /// Nothing is arriving.
    Stalled,
}

/// Running totals of a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Snapshots decoded.
    pub snapshots: u64,
    /// Payload bytes received.
    pub bytes_down: u64,
    /// Payload bytes sent.
    pub bytes_up: u64,
    /// Ticks for which keys were sent.
    pub inputs: u64,
    /// Snapshots in which the own player was not where it had been predicted.
    pub corrections: u64,
    /// Times that it has got back in after losing its connection.
    pub reconnections: u64,
    /// Rollbacks: times that the prediction was re-simulated from a snapshot.
    pub replays: u64,
    /// The ticks by which the newest input was early in the latest snapshot; below 0 it was late.
    pub margin: i64,
    /// The ticks that the own clock runs ahead of the newest snapshot.
    pub lead: i64,
    /// The median time from sending keys to hearing that they arrived. It includes their wait for
    /// the server's next tick.
    pub round_trip: Duration,
}
