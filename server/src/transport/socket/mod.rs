//! One client's WebSocket. The methods that its room's task calls never block.

mod second;

use std::io;
use std::sync::Arc;

use futures::{FutureExt, SinkExt, StreamExt};
use stompede_shared::Tick;
use stompede_shared::protocol::MAX_BYTES_UP;
use stompede_shared::protocol::datagram::PathSetup;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::DatagramListener;
use super::polled_stream::{PolledStream, Stream, Traffic};
use super::second_path::SecondPath;
use crate::access::Permit;
use crate::limits::{Rate, RateLimiter};
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::{AccessCheck, ConnectionId, Outgoing, RoomCore, bare_notice};

/// tungstenite zeroes this much for every read, so it is kept near the size of an input.
const READ_BUFFER: usize = 512;
/// The ticks that a closing socket gets to deliver its reason.
const LINGER_TICKS: u32 = Tick::PER_SECOND;
/// The longest reason that a close frame can carry, in bytes.
const MAX_REASON_LEN: usize = 123;
/// A normal client sends 60 messages and 1 kB in a second. The limits allow a burst of four
/// seconds' worth.
const MAX_MESSAGES_PER_SECOND: u32 = 600;
const MAX_KIB_PER_SECOND: u32 = 32;
const MESSAGE_RATE: Rate = Rate::per_second(MAX_MESSAGES_PER_SECOND, 4 * MAX_MESSAGES_PER_SECOND);
const BYTE_RATE: Rate = Rate::per_second(MAX_KIB_PER_SECOND << 10, 4 * (MAX_KIB_PER_SECOND << 10));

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

    /// Waits for the first text or binary message. `None` if the client goes away first.
    pub(crate) async fn first_message(&mut self) -> Result<Option<Message>, Refusal> {
        loop {
            match self.stream.next().await {
                Some(Ok(message @ (Message::Binary(_) | Message::Text(_)))) => {
                    self.is_json = message.is_text();
                    return Ok(Some(message));
                }
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {}
                Some(Err(error)) if let Some(refusal) = refusal_for(&error) => return Err(refusal),
                _ => {
                    self.state = State::Closing { ticks_left: LINGER_TICKS };
                    return Ok(None);
                }
            }
        }
    }

    /// Adds the socket to a room, and delivers its first message. From then on it is polled once a
    /// tick.
    pub(crate) fn join(
        &mut self,
        room: &mut RoomCore,
        token: u128,
        first: &Message,
    ) -> ConnectionId {
        self.stream.get_mut().deregister();
        let id = room.members.connect(token, Some(self.permit.clone()));
        if first.is_binary() {
            self.second_path.receiver.accept_stream_frame();
        }
        deliver(first, id, room);
        id
    }

    /// Flushes a closing socket that is in no room, for up to a second.
    pub(crate) async fn finish_closing(&mut self) {
        self.stream.get_mut().deregister();
        while self.flush() {
            tokio::time::sleep(Tick::PERIOD).await;
        }
    }

    /// Delivers to the room every message that has arrived since the last tick.
    pub(crate) fn receive(
        &mut self,
        id: ConnectionId,
        room: &mut RoomCore,
        udp: &DatagramListener,
    ) {
        if matches!(self.state, State::Open | State::Broken) {
            self.read(id, room, udp).unwrap_or_else(|refusal| room.members.refuse(id, &refusal));
        }
        if self.state == State::Broken {
            self.state = State::Closed;
        }
    }

    fn read(
        &mut self,
        id: ConnectionId,
        room: &mut RoomCore,
        udp: &DatagramListener,
    ) -> Result<(), Refusal> {
        self.age = self.age.saturating_add(1);
        let now = Tick::PERIOD * self.age;
        self.stream.get_mut().begin_tick();
        self.second_path.receive(&mut self.stream.get_mut().traffic);
        while !room.is_throttled(id)
            && let Some(received) = self.next_message()
        {
            if !self.message_limiter.try_take(1, MESSAGE_RATE, now) {
                let max = MAX_MESSAGES_PER_SECOND as usize;
                return Err(Cause::Rate.because(ServerText::TooManyMessages { max }));
            }
            match received {
                Some(Ok(Message::Binary(frame)))
                    if !self.is_json
                        && let Some(request) = PathSetup::decode(&frame) =>
                {
                    let answer =
                        self.second_path.handle_request(request, self.permit.address(), udp);
                    self.send(Outgoing::Binary(answer.encode()));
                }
                Some(Ok(message)) if !message.is_close() => deliver(&message, id, room),
                Some(Err(error)) if let Some(refusal) = refusal_for(&error) => return Err(refusal),
                end => {
                    if is_deliberate_close(end) {
                        room.members.leave(id)
                    } else {
                        room.members.disconnect(id)
                    }
                    self.state = State::Closing { ticks_left: LINGER_TICKS };
                    return Ok(());
                }
            }
        }
        let bytes = self.stream.get_ref().traffic.received as u32;
        if !self.byte_limiter.try_take(bytes, BYTE_RATE, now) {
            let kib = MAX_KIB_PER_SECOND as usize;
            return Err(Cause::Rate.because(ServerText::TooManyBytes { kib }));
        }
        Ok(())
    }

    /// Returns the next message from either path, without duplicates, or `None` if none has arrived.
    fn next_message(&mut self) -> Option<Option<Result<Message, Error>>> {
        loop {
            if let Some(frame) = self.second_path.receiver.poll_frame() {
                return Some(Some(Ok(Message::binary(frame))));
            }
            match self.stream.next().now_or_never()? {
                Some(Ok(Message::Binary(_)))
                    if !self.second_path.receiver.accept_stream_frame() => {}
                received => return Some(received),
            }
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

fn deliver(message: &Message, id: ConnectionId, room: &mut RoomCore) {
    match message {
        Message::Binary(frame) => room.handle_binary(id, frame),
        Message::Text(frame) => room.handle_text(id, frame),
        Message::Pong(payload) => room.handle_pong(id, payload),
        Message::Ping(_) | Message::Close(_) | Message::Frame(_) => {}
    }
}

/// Returns `None` if the error only means that the connection was lost.
fn refusal_for(error: &Error) -> Option<Refusal> {
    match error {
        Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Capacity(_) => {
            Some(Cause::Size.because(ServerText::MessageTooLarge { max: MAX_BYTES_UP }))
        }
        _ => {
            Some(Cause::Malformed.because(ServerText::WebsocketError { detail: error.to_string() }))
        }
    }
}

/// A normal close means that the client is leaving. A browser's "going away" may only be a page
/// reload.
fn is_deliberate_close(end: Option<Result<Message, Error>>) -> bool {
    matches!(end, Some(Ok(Message::Close(None | Some(CloseFrame { code: CloseCode::Normal, .. })))))
}
