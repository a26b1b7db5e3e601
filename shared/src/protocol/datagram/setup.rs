//! The message that sets up a connection's second path.

use crate::protocol::Token;
use crate::protocol::wire::{Parts, put_part, to_client, to_server};

const TAG: u8 = to_server::PATH_SETUP;
const _: () = assert!(TAG == to_client::PATH_SETUP);
const KEY_PART: u8 = 0;
const TOKEN_PART: u8 = 1;

/// A client sends this on its WebSocket to ask for a second path, and the server answers with another.
/// A second WebSocket then begins with a third, which has the answer's token.
///
/// The transport handles this message. It has no head, so a room or a session skips it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathSetup {
    /// The public key of the sender's QUIC endpoint, if it has one. Each end accepts only the key that
    /// came over the WebSocket, which ties the QUIC connection to a client that was admitted.
    pub key: Option<[u8; 32]>,
    /// The secret that ties a second WebSocket to the first.
    pub token: Option<Token>,
}

impl PathSetup {
    /// Returns a message with these parts.
    pub fn new(key: Option<[u8; 32]>, token: Option<Token>) -> PathSetup {
        PathSetup { key, token }
    }

    /// Encodes the message as a binary frame, which is the same in both directions.
    pub fn encode(self) -> Vec<u8> {
        let mut frame = vec![TAG];
        put_part(&mut frame, KEY_PART, self.key.as_slice());
        put_part(&mut frame, TOKEN_PART, self.token.map(|it| it.0).as_slice());
        frame
    }

    /// Returns `None` if the frame is any other message.
    pub fn decode(frame: &[u8]) -> Option<PathSetup> {
        let parts = Parts::read(frame.strip_prefix(&[TAG])?).ok()?;
        let token = parts.value(TOKEN_PART).ok()?.map(Token);
        Some(PathSetup { key: parts.value(KEY_PART).ok()?, token })
    }
}
