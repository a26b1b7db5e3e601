//! Finds how QUIC datagrams can reach a socket's server.

use std::net::{IpAddr, SocketAddr};

pub(super) use stompede_quic::Datagrams;
use stompede_quic::{DatagramDialer, Key};

use crate::transport::Address;
use crate::transport::backend::{Carrier, Socket};

/// Returns the datagrams of an invited guest, whose socket already runs over QUIC.
pub(super) fn shared_with(socket: &Socket) -> Option<Datagrams> {
    match socket.carrier() {
        Carrier::Invited(stream) => Some(stream.datagrams()),
        Carrier::Tcp(_) => None,
    }
}

/// Connects to the UDP port that has the number of the server's TCP port.
pub(super) struct Dialer {
    dialer: DatagramDialer,
    local: IpAddr,
    server: SocketAddr,
}

impl Dialer {
    /// Returns `None` for `wss://`, since a server leaves TLS to a proxy, which forwards no UDP.
    pub(super) fn beside(socket: &Socket, address: &Address) -> Option<Dialer> {
        match socket.carrier() {
            Carrier::Tcp(stream) if !address.is_secure() => Some(Dialer {
                dialer: DatagramDialer::generate(),
                local: stream.tcp().local_addr().ok()?.ip(),
                server: stream.tcp().peer_addr().ok()?,
            }),
            _ => None,
        }
    }

    pub(super) fn key(&self) -> Key {
        self.dialer.key()
    }

    pub(super) fn connect(self, server_key: Key) -> Datagrams {
        self.dialer.connect(self.local, self.server, server_key)
    }
}
