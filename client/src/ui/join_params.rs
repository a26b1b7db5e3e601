//! The parameters with which the window joins a room.

use crate::session::Rejoin;
use crate::transport::Address;

/// A room to join, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JoinParams {
    /// The room.
    pub address: Address,
    /// Its password.
    pub password: Option<String>,
    /// Whether to join as a spectator.
    pub only_watches: bool,
    /// Whether this window hosts the room, so that the server stops when the player leaves.
    pub is_host: bool,
    /// The addresses that its host can give to friends.
    pub ways_in: Vec<String>,
    /// The state that lets a new session take back the seats of an earlier one.
    pub(crate) rejoin: Rejoin,
}

impl JoinParams {
    /// Joins someone else's room as a player, with no password.
    pub fn to(address: Address) -> JoinParams {
        JoinParams {
            address,
            password: None,
            only_watches: false,
            is_host: false,
            ways_in: Vec::new(),
            rejoin: Rejoin::default(),
        }
    }
}
