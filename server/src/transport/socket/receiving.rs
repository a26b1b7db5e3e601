//! Reads a client's messages from both of its paths, and delivers them to its room within rate limits.

use futures::{FutureExt, StreamExt};
use stompede_shared::Tick;
use stompede_shared::protocol::MAX_BYTES_UP;
use stompede_shared::protocol::datagram::PathSetup;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{LINGER_TICKS, Socket, State};
use crate::limits::Rate;
use crate::notices::{Cause, Refusal, ServerText};
use crate::room::{AccessCheck, ConnectionId, Outgoing, RoomCore};
use crate::transport::DatagramListener;

/// A normal client sends 60 messages and 1 kB in a second. The limits allow a burst of four
/// seconds' worth.
const MAX_MESSAGES_PER_SECOND: u32 = 600;
const MAX_KIB_PER_SECOND: u32 = 32;
const MESSAGE_RATE: Rate = Rate::per_second(MAX_MESSAGES_PER_SECOND, 4 * MAX_MESSAGES_PER_SECOND);
const BYTE_RATE: Rate = Rate::per_second(MAX_KIB_PER_SECOND << 10, 4 * (MAX_KIB_PER_SECOND << 10));

/// What a read of the WebSocket gave.
enum Received {
    Message(Message),
    /// The client has broken the WebSocket protocol, or a limit on size.
    Invalid(Refusal),
    /// The client has closed the connection on purpose.
    Left,
    /// The connection has ended in any other way. A browser's "going away" may only be a page reload.
    Lost,
}

impl Received {
    fn of(item: Option<Result<Message, Error>>) -> Received {
        match item {
            Some(Ok(Message::Close(None | Some(CloseFrame { code: CloseCode::Normal, .. })))) => {
                Received::Left
            }
            Some(Ok(Message::Close(_))) | None => Received::Lost,
            Some(Ok(message)) => Received::Message(message),
            Some(Err(
                Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake),
            )) => Received::Lost,
            Some(Err(Error::Capacity(_))) => {
                let reason = ServerText::MessageTooLarge { max: MAX_BYTES_UP };
                Received::Invalid(Cause::Size.because(reason))
            }
            Some(Err(error)) => {
                let reason = ServerText::WebsocketError { detail: error.to_string() };
                Received::Invalid(Cause::Malformed.because(reason))
            }
        }
    }
}

impl Socket {
    /// Waits for the first text or binary message. `None` if the client goes away first.
    pub(crate) async fn first_message(&mut self) -> Result<Option<Message>, Refusal> {
        loop {
            match Received::of(self.stream.next().await) {
                Received::Message(message @ (Message::Binary(_) | Message::Text(_))) => {
                    self.is_json = message.is_text();
                    return Ok(Some(message));
                }
                Received::Message(_) => {}
                Received::Invalid(refusal) => return Err(refusal),
                Received::Left | Received::Lost => {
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
            && let Some(received) = self.try_receive()
        {
            if !self.message_limiter.try_take(1, MESSAGE_RATE, now) {
                let max = MAX_MESSAGES_PER_SECOND as usize;
                return Err(Cause::Rate.because(ServerText::TooManyMessages { max }));
            }
            match received {
                Received::Message(Message::Binary(frame))
                    if !self.is_json
                        && let Some(request) = PathSetup::decode(&frame) =>
                {
                    let answer =
                        self.second_path.handle_request(request, self.permit.address(), udp);
                    self.send(Outgoing::Binary(answer.encode()));
                }
                Received::Message(message) => deliver(&message, id, room),
                Received::Invalid(refusal) => return Err(refusal),
                end @ (Received::Left | Received::Lost) => {
                    match end {
                        Received::Left => room.members.leave(id),
                        _ => room.members.disconnect(id),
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

    /// Returns what has arrived next by either path, without duplicates.
    fn try_receive(&mut self) -> Option<Received> {
        loop {
            if let Some(frame) = self.second_path.receiver.poll_frame() {
                return Some(Received::Message(Message::binary(frame)));
            }
            match self.stream.next().now_or_never()? {
                Some(Ok(Message::Binary(_)))
                    if !self.second_path.receiver.accept_stream_frame() => {}
                item => return Some(Received::of(item)),
            }
        }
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
