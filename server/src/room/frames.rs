//! The frames that a room sends, encoded in whichever protocol a connection speaks.

use std::collections::VecDeque;

use stompede_shared::protocol::{Chat, Goodbye, Notice, Record};

use super::json;
use crate::notices::ServerText;

/// Identifies a connection within a room. An id is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub(super) u64);

/// An action for a connection's socket.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outgoing {
    /// Send a binary frame.
    Binary(Vec<u8>),
    /// Send a text frame.
    Text(String),
    /// Send a ping, and pass the pong's payload to [`Room::handle_pong`](crate::Room::handle_pong).
    Ping(Vec<u8>),
    /// Close with this reason. The room ignores any more frames from the connection.
    Close(String),
}

pub(super) type Outbox = VecDeque<(ConnectionId, Outgoing)>;

impl Outgoing {
    /// The size of its payload, in bytes.
    pub(super) fn size(&self) -> usize {
        match self {
            Outgoing::Binary(bytes) | Outgoing::Ping(bytes) => bytes.len(),
            Outgoing::Text(text) | Outgoing::Close(text) => text.len(),
        }
    }

    pub(super) fn binary_with_notice(mut frame: Vec<u8>, notice: Option<&Notice>) -> Outgoing {
        if let Some(notice) = notice {
            notice.append_to(&mut frame);
        }
        Outgoing::Binary(frame)
    }
}

/// The protocol that a connection speaks. Its first frame decides which.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Protocol {
    Binary,
    Json,
}

impl Protocol {
    /// It is never true in a page, so the compiler leaves the JSON encoders out of its download.
    pub(super) fn is_json(self) -> bool {
        json::IS_SERVED && self == Protocol::Json
    }

    pub(super) fn chat(self, line: &Chat, notice: Option<&Notice>) -> Outgoing {
        match self.is_json() {
            true => Outgoing::Text(json::chat(line, notice)),
            false => Outgoing::binary_with_notice(line.encode(), notice),
        }
    }

    /// Encodes a line of chat from the server itself.
    pub(super) fn server_chat(self, text: &ServerText) -> Outgoing {
        self.chat(&Chat::notice(&text.to_string()), text.notice().as_ref())
    }

    pub(super) fn goodbye(self, goodbye: &Goodbye, notice: Option<&Notice>) -> Outgoing {
        match self.is_json() {
            true => Outgoing::Text(json::refused(goodbye, notice)),
            false => Outgoing::binary_with_notice(goodbye.encode(), notice),
        }
    }

    pub(super) fn records(self, table: &[Record]) -> Outgoing {
        match self.is_json() {
            true => Outgoing::Text(json::records(table)),
            false => Outgoing::Binary(Record::encode(table)),
        }
    }

    /// The JSON protocol has no ghosts.
    pub(super) fn ghost(self, frame: &[u8]) -> Option<Outgoing> {
        (self == Protocol::Binary).then(|| Outgoing::Binary(frame.into()))
    }
}
