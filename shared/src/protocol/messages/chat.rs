//! Chat messages, and the ids of the people who send them.

use std::fmt;

use crate::core::{Seat, SeatId, printable};
use crate::protocol::wire::{Malformed, message, take, to_client};

/// The id of a player or spectator in a room. A player's id is their seat's number, and a
/// spectator's is above 1,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub u16);

impl GuestId {
    /// Returns the player's seat, or `None` for a spectator.
    pub fn seat(self) -> Option<SeatId> {
        SeatId::new(self.0)
    }
}

impl From<SeatId> for GuestId {
    fn from(seat: SeatId) -> GuestId {
        GuestId(seat.number())
    }
}

impl fmt::Display for GuestId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One line of chat, free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chat {
    /// The sender's id and name, or `None` if the server sent it.
    pub from: Option<(GuestId, String)>,
    /// What was said.
    pub text: String,
}

impl Chat {
    /// The limit on a line, in characters.
    pub const MAX_LEN: usize = 200;

    /// A line from the server itself.
    pub fn notice(text: &str) -> Chat {
        Chat { from: None, text: printable(text.trim(), Chat::MAX_LEN) }
    }

    /// A line from someone in the room.
    pub fn said_by(who: GuestId, name: &str, text: &str) -> Chat {
        Chat { from: Some((who, printable(name, Seat::MAX_NAME_LEN))), ..Chat::notice(text) }
    }

    /// Encodes the line as a binary frame from the server.
    pub fn encode(&self) -> Vec<u8> {
        message(to_client::CHAT, &(self.from.as_ref().map(|(who, name)| (who.0, name)), &self.text))
    }

    pub(crate) fn read(head: &mut &[u8]) -> Result<Chat, Malformed> {
        Ok(match take(head)? {
            (Some((who, name)), text) => Chat::said_by(GuestId(who), name, text),
            (None, text) => Chat::notice(text),
        })
    }
}
