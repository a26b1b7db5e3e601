//! What carries a second path's datagrams. Until it has connected, what is sent is dropped.

use stompede_shared::protocol::Token;
use stompede_shared::protocol::datagram::{PathKind, PathSetup};

use super::quic::Datagrams;
use crate::transport::backend::{ConnectAttempt, Socket};
use crate::transport::{Address, MAX_MESSAGES_PER_READ, SocketEvent};

pub(super) enum Channel {
    Quic(Datagrams),
    /// The attempt is `None` once it has failed.
    OpeningWebSocket(Option<ConnectAttempt>, Token),
    WebSocket(Box<Socket>),
}

impl Channel {
    pub(super) fn open_websocket(address: &Address, token: Token) -> Option<Channel> {
        Some(Channel::OpeningWebSocket(Some(ConnectAttempt::start(address).ok()?), token))
    }

    pub(super) fn kind(&self) -> PathKind {
        if matches!(self, Channel::Quic(_)) { PathKind::Quic } else { PathKind::WebSocket }
    }

    pub(super) fn receive(&mut self, mut on_datagram: impl FnMut(&[u8])) {
        match self {
            Channel::Quic(quic) => {
                for datagram in
                    std::iter::from_fn(|| quic.try_receive()).take(MAX_MESSAGES_PER_READ)
                {
                    on_datagram(&datagram);
                }
            }
            Channel::OpeningWebSocket(attempt, token) => {
                if let Some(Ok(mut socket)) =
                    attempt.take_if(|it| it.is_finished()).map(ConnectAttempt::result)
                {
                    socket.send([PathSetup::new(None, Some(*token)).encode()].into_iter());
                    *self = Channel::WebSocket(socket.into());
                }
            }
            Channel::WebSocket(socket) => socket.receive(|event| {
                if let SocketEvent::Frame(datagram) = event {
                    on_datagram(&datagram);
                }
            }),
        }
    }

    pub(super) fn send(&mut self, datagram: Vec<u8>) {
        match self {
            Channel::Quic(quic) => quic.send(datagram),
            Channel::OpeningWebSocket(..) => {}
            Channel::WebSocket(socket) => socket.send([datagram].into_iter()),
        }
    }
}
