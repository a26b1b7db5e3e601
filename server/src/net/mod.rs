//! Rooms behind one port: the listener, HTTP, and the task that runs each room.

mod http;
mod lobby;
mod metrics;
mod room_task;
mod socket;
mod ticker;
mod wire;

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use socket2::{Domain, Socket, Type};
use stompede_shared::protocol::RoomCode;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

use crate::{Room, Settings};
use lobby::Lobby;
use room_task::Command;

/// Room for a whole crowd to arrive in the same instant.
const BACKLOG: i32 = 2_048;
/// An error in accepting, such as running out of descriptors, would come again at once.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// Where a server listens. Port 0 picks a free port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listen {
    /// At this address alone.
    At(SocketAddr),
    /// On this port of every interface, for IPv4 and IPv6.
    Everywhere(u16),
}

impl fmt::Display for Listen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Listen::At(address) => address.fmt(f),
            Listen::Everywhere(port) => write!(f, "port {port}"),
        }
    }
}

/// A running server. Dropping it stops new connections; [`Server::shut_down`] also ends the rooms.
pub struct Server {
    address: SocketAddr,
    lobby: Arc<Lobby>,
    acceptor: JoinHandle<()>,
}

impl Server {
    /// Starts listening, and serves on the current tokio runtime.
    pub async fn start(place: Listen, settings: Settings) -> io::Result<Server> {
        let listener = match place {
            Listen::At(address) => listen(address),
            Listen::Everywhere(port) => {
                listen((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|error| {
                    match error.kind() {
                        io::ErrorKind::AddrInUse => Err(error),
                        // The machine has no IPv6.
                        _ => listen((Ipv4Addr::UNSPECIFIED, port).into()),
                    }
                })
            }
        }?;
        let lobby = Arc::new(Lobby::new(settings));
        Ok(Server {
            address: listener.local_addr()?,
            acceptor: tokio::spawn(accept(listener, lobby.clone())),
            lobby,
        })
    }

    /// The address that it listens on, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Calls `act` on a room just before its next tick, if the room is open.
    pub fn with_room(&self, code: &RoomCode, act: impl FnOnce(&mut Room) + Send + 'static) {
        self.lobby.tell(code, Command::Call(Box::new(act)));
    }

    /// Has every room, open or yet to open, [take on the levels](Room::revise_levels) of these settings.
    pub fn revise_levels(&self, settings: &Settings) {
        self.lobby.revise_levels(settings);
    }

    /// Closes every socket with this reason, and waits about a second at most for them to hear it.
    pub async fn shut_down(&self, reason: &str) {
        self.acceptor.abort();
        self.lobby.shut_down(reason).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.acceptor.abort();
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this option would let a second server take the same port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

async fn accept(listener: TcpListener, lobby: Arc<Lobby>) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::spawn(http::serve(stream, lobby.clone()))),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(ACCEPT_RETRY).await;
            }
        }
    }
}
