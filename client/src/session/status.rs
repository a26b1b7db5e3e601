//! What a session reports about itself.

use std::fmt;
use std::time::Duration;

use stompede_shared::protocol::datagram::PathKind;

/// The state of a session. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Waiting for the first snapshot.
    Joining,
    /// In the room, as a player or a spectator.
    Playing,
    /// The connection was lost for this reason, and the session is reconnecting.
    Reconnecting(String),
    /// No connection could be made, for this reason.
    Unreachable(String),
    /// The server refused the session, for this reason.
    Refused(String),
    /// The session was disconnected for this reason, and will not reconnect.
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

/// The quality of the connection to the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkHealth {
    /// There is no noticeable problem.
    Good,
    /// The round trip is long enough to show in other players' movement.
    Slow,
    /// Inputs have recently reached the server too late, or the link keeps stalling.
    Unsteady,
    /// Nothing is arriving.
    Stalled,
}

/// The counters and timings of a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Snapshots decoded.
    pub snapshots: u64,
    /// Payload bytes received.
    pub bytes_down: u64,
    /// Payload bytes sent.
    pub bytes_up: u64,
    /// Ticks for which inputs were sent.
    pub inputs: u64,
    /// Snapshots that showed a local player to have been mispredicted.
    pub corrections: u64,
    /// Successful reconnections.
    pub reconnections: u64,
    /// Rollbacks: times that the prediction was re-simulated from a snapshot.
    pub replays: u64,
    /// How many ticks early the newest input was, in the latest snapshot. Below 0 it was late.
    pub margin: i64,
    /// The sum of [`Stats::margin`] over all snapshots, for a mean.
    #[doc(hidden)]
    pub margin_sum: i64,
    /// What is repeating the WebSocket's frames, because the link loses packets.
    #[doc(hidden)]
    pub second_path: Option<PathKind>,
    /// How many ticks the client's clock runs ahead of the newest snapshot.
    pub lead: i64,
    /// The median time from sending an input to its acknowledgement. This includes its wait for the
    /// server's next tick.
    pub round_trip: Duration,
}
