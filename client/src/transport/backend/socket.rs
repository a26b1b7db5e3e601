//! The WebSocket to the server. Once it is open, no call blocks.

use std::io::ErrorKind;
use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::{MAX_BYTES_DOWN, Notice};
use tokio_tungstenite::tungstenite::client::client_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::http::NOTICE_HEADER;
use super::stream::Stream;
use crate::notices::{self, Text};
use crate::session::Status;
use crate::transport::response::status_error;
use crate::transport::{
    Address, ConnectError, MAX_MESSAGES_PER_READ, MAX_REASON_LEN, SocketEvent, bare_notice,
};

/// This is small because tungstenite zeroes the whole buffer for every read.
const READ_BUFFER: usize = 2 << 10;
const MAX_UNSENT: usize = 1 << 20;
const MAX_BYTES_PER_READ: usize = 1 << 20;

pub(in crate::transport) struct Socket {
    stream: WebSocket<Stream>,
    is_open: bool,
    /// The notice for the reason in the close frame that follows it.
    close_notice: Option<Notice>,
}

impl Socket {
    /// Blocks until the socket is open or has failed.
    pub(in crate::transport) fn connect(address: &Address) -> Result<Socket, ConnectError> {
        let unreachable = |reason: Text| reason.map(Status::Unreachable);
        let stream = Stream::open(address).map_err(unreachable)?;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(MAX_BYTES_DOWN))
            .max_message_size(Some(MAX_BYTES_DOWN))
            .max_write_buffer_size(MAX_UNSENT);
        let (mut stream, _) =
            client_with_config(address.url(), stream, Some(config)).map_err(|error| {
                let reason = match error {
                    HandshakeError::Failure(Error::Http(response)) => {
                        let body = response.body().as_deref().unwrap_or_default();
                        let notice = response.headers().get(NOTICE_HEADER).map(|it| it.as_bytes());
                        return status_error(address, response.status().as_u16(), notice, body);
                    }
                    _ if address.is_invite() => notices::connection_lost(),
                    HandshakeError::Interrupted(_) => {
                        notices::handshake_timed_out(address.authority())
                    }
                    HandshakeError::Failure(error) => {
                        let cause = printable(&error.to_string(), MAX_REASON_LEN);
                        notices::handshake_failed(address.authority(), cause)
                    }
                };
                unreachable(reason)
            })?;
        stream.get_mut().set_nonblocking().map_err(notices::system_error).map_err(unreachable)?;
        Ok(Socket { stream, is_open: true, close_notice: None })
    }

    /// Whether the socket is closed, or has received no byte for this long.
    pub(in crate::transport) fn is_idle_for(&self, time: Duration) -> bool {
        !self.is_open || self.stream.get_ref().last_read_at.elapsed() >= time
    }

    #[cfg(feature = "quic")]
    pub(in crate::transport) fn carrier(&self) -> &super::Carrier {
        &self.stream.get_ref().carrier
    }

    /// Sends a close frame, so that the server frees the seats. After a plain drop it keeps them.
    pub(in crate::transport) fn close(mut self) {
        let _ = self.stream.close(None);
    }

    pub(in crate::transport) fn receive(&mut self, mut on_event: impl FnMut(SocketEvent)) {
        let mut bytes = 0;
        for _ in 0..MAX_MESSAGES_PER_READ {
            if !self.is_open || bytes >= MAX_BYTES_PER_READ {
                return;
            }
            let close_reason = match self.stream.read() {
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return,
                Ok(Message::Binary(frame)) => {
                    bytes += frame.len();
                    on_event(SocketEvent::Frame(frame));
                    continue;
                }
                Ok(Message::Text(frame)) => {
                    bytes += frame.len();
                    self.close_notice = bare_notice::parse(frame.as_bytes());
                    continue;
                }
                Ok(Message::Close(Some(close))) if !close.reason.is_empty() => Text {
                    value: printable(&close.reason, MAX_REASON_LEN),
                    notice: self.close_notice.take(),
                },
                Err(Error::Capacity(_)) => notices::message_too_large(),
                Ok(Message::Close(_)) | Err(_) => notices::connection_lost(),
                Ok(other) => {
                    bytes += other.len();
                    continue;
                }
            };
            self.is_open = false;
            self.stream.get_mut().shutdown();
            on_event(SocketEvent::Closed(close_reason));
        }
    }

    /// Errors are ignored here, since the next read or a timeout reports a broken connection.
    pub(in crate::transport) fn send(&mut self, frames: impl Iterator<Item = Vec<u8>>) {
        for frame in frames {
            let _ = self.stream.write(Message::binary(frame));
        }
        let _ = self.stream.flush();
    }
}
