//! One client's WebSocket: its state, and writing to it. The methods that its room's task calls never block.

mod receiving;
mod second;

use std::io;
use std::sync::Arc;

use futures::{FutureExt, SinkExt};
use stompede_shared::Tick;
use stompede_shared::protocol::MAX_BYTES_UP;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

use super::polled_stream::{PolledStream, Stream, Traffic};
use super::second_path::SecondPath;
use crate::access::Permit;
use crate::limits::RateLimiter;
use crate::notices::ServerText;
use crate::room::{Outgoing, bare_notice};

/// tungstenite zeroes this much for every read, so it is kept near the size of an input.
const READ_BUFFER: usize = 512;
/// The ticks that a closing socket gets to deliver its reason.
const LINGER_TICKS: u32 = Tick::PER_SECOND;
/// The longest reason that a close frame can carry, in bytes.
const MAX_REASON_LEN: usize = 123;

pub(crate) struct Socket {
    pub(crate) permit: Arc<Permit>,
    stream: WebSocketStream<PolledStream>,
    second_path: SecondPath,
    state: State,
    /// Whether its first message was text.
    is_json: bool,
    /// The ticks since it joined its room, which is the clock of its rate limits.
    age: u32,
    message_limiter: RateLimiter,
    byte_limiter: RateLimiter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    /// The kernel has not accepted all that was queued. Nothing is read until it has, so a client
    /// that acknowledges without reading is paused and dropped like any other that does not read.
    BackedUp,
    /// A write has failed, but what the client sent before that has yet to be read.
    Broken,
    Closing {
        ticks_left: u32,
    },
    Closed,
}

impl Socket {
    pub(crate) async fn new(
        stream: Stream,
        already_read: Vec<u8>,
        permit: Permit,
    ) -> io::Result<Socket> {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(MAX_BYTES_UP))
            .max_message_size(Some(MAX_BYTES_UP));
        let polled = PolledStream::new(stream)?;
        let second_path = SecondPath::beside(&polled);
        let stream =
            WebSocketStream::from_partially_read(polled, already_read, Role::Server, Some(config));
        Ok(Socket {
            permit: permit.into(),
            stream: stream.await,
            second_path,
            state: State::Open,
            is_json: false,
            age: 0,
            message_limiter: RateLimiter::default(),
            byte_limiter: RateLimiter::default(),
        })
    }

    /// Flushes a closing socket that is in no room, for up to a second.
    pub(crate) async fn finish_closing(&mut self) {
        self.stream.get_mut().deregister();
        while self.flush() {
            tokio::time::sleep(Tick::PERIOD).await;
        }
    }

    /// Returns the bytes read and written since the last call. Call it once a tick.
    pub(crate) fn take_traffic(&mut self) -> Traffic {
        std::mem::take(&mut self.stream.get_mut().traffic)
    }

    /// Queues a frame for the next [`Socket::flush`].
    pub(crate) fn send(&mut self, outgoing: Outgoing) {
        if !matches!(self.state, State::Open | State::BackedUp) {
            return;
        }
        let unsent = &mut self.stream.get_mut().unsent;
        let is_queued = match outgoing {
            Outgoing::Binary(frame) => {
                self.second_path.sender.handle_sent(&frame);
                unsent.push_frame(Data::Binary, &frame)
            }
            Outgoing::Text(frame) => unsent.push_frame(Data::Text, frame.as_bytes()),
            Outgoing::Ping(payload) => {
                self.stream.start_send_unpin(Message::Ping(payload.into())).is_ok()
            }
            Outgoing::Close(reason) => {
                self.state = State::Closing { ticks_left: LINGER_TICKS };
                let reason = reason[..reason.floor_char_boundary(MAX_REASON_LEN)].into();
                let close = Message::Close(Some(CloseFrame { code: CloseCode::Away, reason }));
                self.stream.start_send_unpin(close).is_ok()
            }
        };
        if !is_queued {
            self.state = State::Closed;
        }
    }

    /// Closes the socket with no goodbye. A close frame has no room for a notice, so that goes
    /// before it in a text frame, which a binary client that does not know it skips.
    pub(crate) fn close(&mut self, reason: &ServerText) {
        if let Some(notice) = reason.notice().filter(|_| !self.is_json) {
            self.send(Outgoing::Text(bare_notice(&notice)));
        }
        self.send(Outgoing::Close(reason.to_string()));
    }

    /// Writes as much of the queue as the kernel accepts. Returns false once the socket can be
    /// dropped.
    pub(crate) fn flush(&mut self) -> bool {
        self.second_path.flush(&mut self.stream.get_mut().traffic);
        self.state = match (self.state, self.stream.flush().now_or_never()) {
            (State::Open | State::BackedUp, None) => State::BackedUp,
            (State::Open | State::BackedUp, Some(Ok(()))) => State::Open,
            (State::Open | State::BackedUp, Some(Err(_))) => State::Broken,
            (_, Some(Err(_))) | (State::Closing { ticks_left: 0 }, _) => State::Closed,
            (State::Closing { .. }, Some(Ok(()))) if self.stream.get_mut().half_close() => {
                State::Closed
            }
            (State::Closing { ticks_left }, _) => State::Closing { ticks_left: ticks_left - 1 },
            (state, _) => state,
        };
        self.state != State::Closed
    }
}
