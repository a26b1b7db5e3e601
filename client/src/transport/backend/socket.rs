//! The WebSocket to the server. Once it is open, no call waits.

use std::io::ErrorKind;
use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::MAX_BYTES_DOWN;
use tokio_tungstenite::tungstenite::client::client_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::Address;
use super::stream::Stream;
use crate::Status;
use crate::transport::{Arrival, BROKE_OFF, MAX_MESSAGES_AT_ONCE};

/// tungstenite zeroes this much for every read.
const READ_BUFFER: usize = 2 << 10;
const MAX_UNSENT: usize = 1 << 20;
const MAX_BYTES_AT_ONCE: usize = 1 << 20;

pub(in crate::transport) struct Socket {
    stream: WebSocket<Stream>,
    is_open: bool,
}

impl Socket {
    /// Waits until the socket is open, or says why it cannot be.
    pub(in crate::transport) fn connect(address: &Address) -> Result<Socket, Status> {
        let stream = Stream::open(address).map_err(Status::Unreachable)?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(MAX_BYTES_DOWN))
            .max_message_size(Some(MAX_BYTES_DOWN))
            .max_write_buffer_size(MAX_UNSENT);
        let (stream, _) =
            client_with_config(address.to_string(), stream, Some(config)).map_err(|error| {
                let cause = match error {
                    HandshakeError::Interrupted(_) => "it does not answer".into(),
                    HandshakeError::Failure(Error::Http(response)) => {
                        let body = response.body().as_deref().unwrap_or_default();
                        return address.failure(response.status().as_u16(), body);
                    }
                    HandshakeError::Failure(error) => printable(&error.to_string(), 200),
                };
                address.not_ours(&cause)
            })?;
        stream.get_ref().stop_waiting().map_err(|error| Status::Unreachable(error.to_string()))?;
        Ok(Socket { stream, is_open: true })
    }

    /// Whether it has ended, or not a byte has come for that long.
    pub(in crate::transport) fn is_quiet_for(&self, time: Duration) -> bool {
        !self.is_open || self.stream.get_ref().heard_at.elapsed() >= time
    }

    /// Tells the server that its seats need not be kept. Dropping it does not.
    pub(in crate::transport) fn leave(mut self) {
        let _ = self.stream.close(None);
    }

    pub(in crate::transport) fn receive(&mut self, mut take: impl FnMut(Arrival)) {
        let mut bytes = 0;
        for _ in 0..MAX_MESSAGES_AT_ONCE {
            let reason =
                match (self.is_open && bytes < MAX_BYTES_AT_ONCE).then(|| self.stream.read()) {
                    None => return,
                    Some(Err(Error::Io(error))) if error.kind() == ErrorKind::WouldBlock => return,
                    Some(Ok(Message::Binary(frame))) => {
                        bytes += frame.len();
                        take(Arrival::Frame(frame));
                        continue;
                    }
                    Some(Ok(Message::Close(Some(close)))) if !close.reason.is_empty() => {
                        printable(&close.reason, 200)
                    }
                    Some(Err(Error::Capacity(_))) => {
                        "the server sent a message that is too large".into()
                    }
                    Some(Ok(Message::Close(_)) | Err(_)) => BROKE_OFF.into(),
                    Some(Ok(other)) => {
                        bytes += other.len();
                        continue;
                    }
                };
            self.is_open = false;
            self.stream.get_ref().hang_up();
            take(Arrival::Closed(reason));
        }
    }

    /// A failure to send needs no handling here: the next read or the silence after it tells.
    pub(in crate::transport) fn send(&mut self, frames: impl Iterator<Item = Vec<u8>>) {
        for frame in frames {
            let _ = self.stream.write(Message::binary(frame));
        }
        let _ = self.stream.flush();
    }
}
