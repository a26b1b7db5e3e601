//! The second path of a client that is losing packets, which repeats its WebSocket's frames in
//! datagrams.
//!
//! The client decides: the server sends datagrams only while the client's are arriving.

use std::net::IpAddr;

use hyper::body::Bytes;
use stompede_shared::Tick;
use stompede_shared::protocol::Token;
use stompede_shared::protocol::datagram::{PathKind, PathSetup, RedundantSender, Resequencer};

use super::polled_stream::{PolledStream, Traffic};
use super::{DatagramListener, Datagrams, Socket, random_secret};

/// After this many ticks without a datagram from the client, it is sent none.
const SILENCE: u32 = 2 * Tick::PER_SECOND;
/// Any more wait for the next tick.
const MAX_DATAGRAMS_PER_TICK: usize = 64;

#[derive(Default)]
pub(super) struct SecondPath {
    channel: Option<Channel>,
    /// What a second WebSocket must show. It can be used once.
    token: Option<Token>,
    /// The ticks for which datagrams are still sent.
    ticks_left: u32,
    pub(super) sender: RedundantSender,
    pub(super) receiver: Resequencer,
}

enum Channel {
    Quic(Datagrams),
    WebSocket(Box<Socket>),
}

impl SecondPath {
    /// An invited guest's datagrams share its stream's connection, and need no setup.
    pub(super) fn beside(stream: &PolledStream) -> SecondPath {
        SecondPath { channel: stream.datagrams().map(Channel::Quic), ..SecondPath::default() }
    }

    /// Answers a client's request. If it has a key, it is expected to connect from `address`.
    pub(super) fn handle_request(
        &mut self,
        request: PathSetup,
        address: IpAddr,
        listener: &DatagramListener,
    ) -> PathSetup {
        let key = request.key.filter(|_| self.channel.is_none()).and_then(|client_key| {
            let (server_key, datagrams) = listener.expect(address, client_key)?;
            self.channel = Some(Channel::Quic(datagrams));
            Some(server_key)
        });
        PathSetup::new(key, Some(*self.token.insert(random_secret().into())))
    }

    pub(super) fn has_token(&self, token: Token) -> bool {
        self.token == Some(token)
    }

    pub(super) fn attach(&mut self, socket: Box<Socket>) {
        (self.channel, self.token) = (Some(Channel::WebSocket(socket)), None);
    }

    /// Reads the datagrams that have arrived. Call it once a tick.
    pub(super) fn receive(&mut self, traffic: &mut Traffic) {
        let Some(channel) = &mut self.channel else { return };
        self.ticks_left = self.ticks_left.saturating_sub(1);
        let (kind, datagrams): (_, &mut dyn Iterator<Item = Bytes>) = match channel {
            Channel::Quic(quic) => (PathKind::Quic, &mut std::iter::from_fn(|| quic.try_receive())),
            Channel::WebSocket(socket) => (PathKind::WebSocket, &mut socket.receive_datagrams()),
        };
        for datagram in datagrams.take(MAX_DATAGRAMS_PER_TICK) {
            traffic.received += datagram.len() as u64;
            if self.receiver.handle_datagram(&datagram).is_ok() {
                self.ticks_left = SILENCE;
            }
        }
        self.sender.set_path((self.ticks_left > 0).then_some(kind));
    }

    /// Sends this tick's datagram, and drops a channel that has ended.
    pub(super) fn flush(&mut self, traffic: &mut Traffic) {
        let Some(channel) = &mut self.channel else { return };
        let datagram = self.sender.poll_datagram();
        traffic.sent += datagram.as_ref().map_or(0, Vec::len) as u64;
        let is_open = match channel {
            Channel::Quic(quic) => {
                if let Some(datagram) = datagram {
                    quic.send(datagram);
                }
                !quic.is_closed()
            }
            Channel::WebSocket(socket) => socket.send_datagram(datagram),
        };
        if !is_open {
            self.channel = None;
            self.sender.set_path(None);
        }
    }
}
