//! One client's WebSocket. None of the calls that its room makes ever waits.

use std::io;
use std::sync::Arc;

use futures::{FutureExt, SinkExt, StreamExt};
use stompede_shared::Tick;
use stompede_shared::protocol::{MAX_BYTES_DOWN, MAX_BYTES_UP};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::wire::{Traffic, Wire};
use crate::allowance::{Allowance, Rate};
use crate::gate::Pass;
use crate::refusal::{Cause, Refusal};
use crate::{ConnectionId, Outgoing, Room};

/// tungstenite zeroes this much for every read, so it is kept near the size of an input.
const READ_BUFFER: usize = 512;
/// The ticks that a closing socket gets to deliver its reason.
const LINGER: u32 = Tick::PER_SECOND;
/// The most that a close frame can carry.
const MAX_REASON_LEN: usize = 123;
/// An honest client sends 60 messages and 1 kB in a second. Four seconds' worth may come at once.
const MESSAGES_PER_SECOND: u32 = 600;
const KIB_PER_SECOND: u32 = 32;
const MESSAGES: Rate = Rate::per_second(MESSAGES_PER_SECOND, 4 * MESSAGES_PER_SECOND);
const BYTES: Rate = Rate::per_second(KIB_PER_SECOND << 10, 4 * (KIB_PER_SECOND << 10));

pub(super) struct Socket {
    pub(super) pass: Arc<Pass>,
    stream: WebSocketStream<Wire>,
    state: State,
    /// The ticks that it has been read for.
    age: u32,
    messages: Allowance,
    bytes: Allowance,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    /// Not all that was queued has been taken. Nothing is read until it is, so a client that
    /// acknowledges blindly is paused and dropped like any other that does not read.
    BackedUp,
    /// A write has failed, and what the client said before it went is still to be read.
    Broken,
    Closing {
        ticks_left: u32,
    },
    Closed,
}

impl Socket {
    pub(super) async fn new(
        stream: TcpStream,
        already_read: Vec<u8>,
        pass: Pass,
    ) -> io::Result<Socket> {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_frame_size(Some(MAX_BYTES_UP))
            .max_message_size(Some(MAX_BYTES_UP))
            // Everything waits for the tick's one flush, and a socket that takes nothing is dropped
            // when this is full.
            .write_buffer_size(MAX_BYTES_DOWN - 1)
            .max_write_buffer_size(MAX_BYTES_DOWN);
        let wire = Wire::new(stream)?;
        let stream =
            WebSocketStream::from_partially_read(wire, already_read, Role::Server, Some(config));
        let (age, messages, bytes) = Default::default();
        Ok(Socket {
            pass: pass.into(),
            stream: stream.await,
            state: State::Open,
            age,
            messages,
            bytes,
        })
    }

    /// Waits for the first text or binary message. `None` if the client goes away first.
    pub(super) async fn first_message(&mut self) -> Result<Option<Message>, Refusal> {
        loop {
            match self.stream.next().await {
                Some(Ok(message @ (Message::Binary(_) | Message::Text(_)))) => {
                    return Ok(Some(message));
                }
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {}
                Some(Err(error)) if let Some(refusal) = refusal_for(&error) => return Err(refusal),
                _ => {
                    self.state = State::Closing { ticks_left: LINGER };
                    return Ok(None);
                }
            }
        }
    }

    /// Connects it to a room, which answers its first message. From now on it is read once a tick.
    pub(super) fn enter(&mut self, room: &mut Room, token: u128, first: &Message) -> ConnectionId {
        self.stream.get_mut().leave_the_reactor();
        let id = room.connect_with(token, Some(self.pass.clone()));
        deliver(first, id, room);
        id
    }

    /// For a socket that no room has and that is closing: delivers what is queued, within a second.
    pub(super) async fn finish_closing(&mut self) {
        self.stream.get_mut().leave_the_reactor();
        while self.flush() {
            tokio::time::sleep(Tick::PERIOD).await;
        }
    }

    /// Hands the room what has arrived since the last tick.
    pub(super) fn receive(&mut self, id: ConnectionId, room: &mut Room) {
        if matches!(self.state, State::Open | State::Broken) {
            self.read(id, room).unwrap_or_else(|refusal| room.refuse(id, &refusal));
        }
        if self.state == State::Broken {
            self.state = State::Closed;
        }
    }

    fn read(&mut self, id: ConnectionId, room: &mut Room) -> Result<(), Refusal> {
        self.age = self.age.saturating_add(1);
        let now = Tick::PERIOD * self.age;
        let flood = |limit| Cause::Rate.because(format!("a client sends at most {limit} a second"));
        self.stream.get_mut().begin_tick();
        while let Some(arrival) = self.stream.next().now_or_never() {
            if !self.messages.take(1, MESSAGES, now) {
                return Err(flood(format!("{MESSAGES_PER_SECOND} messages")));
            }
            match arrival {
                Some(Ok(message)) if !message.is_close() => deliver(&message, id, room),
                Some(Err(error)) if let Some(refusal) = refusal_for(&error) => return Err(refusal),
                end => {
                    if is_farewell(end) {
                        room.leave(id)
                    } else {
                        room.disconnect(id)
                    }
                    self.state = State::Closing { ticks_left: LINGER };
                    return Ok(());
                }
            }
        }
        let is_allowed = self.bytes.take(self.stream.get_ref().traffic.received as u32, BYTES, now);
        is_allowed.then_some(()).ok_or_else(|| flood(format!("{KIB_PER_SECOND} KiB")))
    }

    /// What has been read and written since the last call. Call it once a tick.
    pub(super) fn take_traffic(&mut self) -> Traffic {
        std::mem::take(&mut self.stream.get_mut().traffic)
    }

    /// Queues a frame for the next [`Socket::flush`].
    pub(super) fn send(&mut self, outgoing: Outgoing) {
        if !matches!(self.state, State::Open | State::BackedUp) {
            return;
        }
        let message = match outgoing {
            Outgoing::Binary(frame) => Message::binary(frame),
            Outgoing::Text(frame) => Message::text(frame),
            Outgoing::Ping(payload) => Message::Ping(payload.into()),
            Outgoing::Close(reason) => {
                self.state = State::Closing { ticks_left: LINGER };
                let reason = reason[..reason.floor_char_boundary(MAX_REASON_LEN)].into();
                Message::Close(Some(CloseFrame { code: CloseCode::Away, reason }))
            }
        };
        // The sink buffers even while it is not ready, up to the limit that it was given.
        if self.stream.start_send_unpin(message).is_err() {
            self.state = State::Closed;
        }
    }

    /// Writes what is queued, as far as the socket takes it. False once the socket is done with.
    pub(super) fn flush(&mut self) -> bool {
        self.state = match (self.state, self.stream.flush().now_or_never()) {
            (State::Open | State::BackedUp, None) => State::BackedUp,
            (State::Open | State::BackedUp, Some(Ok(()))) => State::Open,
            (State::Open | State::BackedUp, Some(Err(_))) => State::Broken,
            (_, Some(Err(_))) | (State::Closing { ticks_left: 0 }, _) => State::Closed,
            (State::Closing { .. }, Some(Ok(()))) if self.stream.get_mut().wind_down() => {
                State::Closed
            }
            (State::Closing { ticks_left }, _) => State::Closing { ticks_left: ticks_left - 1 },
            (state, _) => state,
        };
        self.state != State::Closed
    }
}

fn deliver(message: &Message, id: ConnectionId, room: &mut Room) {
    match message {
        Message::Binary(frame) => room.handle_binary(id, frame),
        Message::Text(frame) => room.handle_text(id, frame),
        Message::Pong(payload) => room.handle_pong(id, payload),
        Message::Ping(_) | Message::Close(_) | Message::Frame(_) => {}
    }
}

/// `None` if the error only says that the connection has broken off.
fn refusal_for(error: &Error) -> Option<Refusal> {
    match error {
        Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Capacity(_) => {
            Some(Cause::Size.because(format!("a message has at most {MAX_BYTES_UP} bytes")))
        }
        _ => Some(Cause::Malformed.because(error.to_string())),
    }
}

/// A plain close is a client that leaves. A browser's "going away" may be a page that is reloaded.
fn is_farewell(end: Option<Result<Message, Error>>) -> bool {
    matches!(end, Some(Ok(Message::Close(None | Some(CloseFrame { code: CloseCode::Normal, .. })))))
}
