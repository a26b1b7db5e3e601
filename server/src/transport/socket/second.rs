//! A WebSocket that is another's second path. It is in no room, and each of its frames is a datagram.

use futures::{FutureExt, StreamExt};
use hyper::body::Bytes;
use stompede_shared::protocol::Token;
use stompede_shared::protocol::datagram::PathSetup;
use tokio_tungstenite::tungstenite::Message;

use super::{Socket, State};
use crate::room::Outgoing;

impl Socket {
    /// Returns the token if `first_message` asks to be a second path, and not to join.
    pub(crate) fn second_path_token(first_message: &Message) -> Option<Token> {
        let Message::Binary(frame) = first_message else { return None };
        PathSetup::decode(frame)?.token
    }

    /// Whether this socket's client was given that token.
    pub(crate) fn expects(&self, token: Token) -> bool {
        self.second_path.has_token(token)
    }

    pub(crate) fn attach_second(&mut self, mut second: Box<Socket>) {
        second.stream.get_mut().deregister();
        self.second_path.attach(second);
    }

    /// Returns the frames that have arrived. A text frame or an error ends the socket.
    pub(in crate::transport) fn receive_datagrams(&mut self) -> impl Iterator<Item = Bytes> {
        self.stream.get_mut().begin_tick();
        std::iter::from_fn(|| {
            loop {
                match self.stream.next().now_or_never()? {
                    Some(Ok(Message::Binary(datagram))) => return Some(datagram),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    _ => {
                        self.state = State::Closed;
                        return None;
                    }
                }
            }
        })
    }

    /// Returns false once the socket has ended, or its client has stopped reading it.
    pub(in crate::transport) fn send_datagram(&mut self, datagram: Option<Vec<u8>>) -> bool {
        if let Some(datagram) = datagram {
            self.send(Outgoing::Binary(datagram));
        }
        self.flush() && self.state == State::Open
    }
}
