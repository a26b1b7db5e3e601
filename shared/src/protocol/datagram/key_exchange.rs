//! The message with which a client asks for datagrams, and with which the server agrees.

use crate::protocol::wire::{Parts, put_part, to_client, to_server};

const TAG: u8 = to_server::DATAGRAM_KEY;
const _: () = assert!(TAG == to_client::DATAGRAM_KEY);
const KEY_PART: u8 = 0;

/// The public key of its sender's QUIC endpoint. Each end accepts only the key that came over the
/// WebSocket, which ties the QUIC connection to a client that was admitted.
///
/// The transport handles this message. It has no head, so a room or a session skips it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DatagramKey(pub [u8; 32]);

impl DatagramKey {
    /// Encodes the message as a binary frame, which is the same in both directions.
    pub fn encode(self) -> Vec<u8> {
        let mut frame = vec![TAG];
        put_part(&mut frame, KEY_PART, &[self.0]);
        frame
    }

    /// Returns `None` if the frame is any other message.
    pub fn decode(frame: &[u8]) -> Option<DatagramKey> {
        let parts = Parts::read(frame.strip_prefix(&[TAG])?).ok()?;
        parts.list(KEY_PART).ok()?.pop().map(DatagramKey)
    }
}
