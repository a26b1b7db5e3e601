//! Rooms behind one port: the listener, HTTP, and the task that runs each room.

mod acceptor;
mod agones;
mod ban_queue;
mod console;
mod http;
mod lobby;
mod metrics;
mod origin;
mod pending;
mod room_task;
mod site;
mod socket;
mod ticker;
mod timer_resolution;
mod wire;

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use stompede_shared::protocol::RoomCode;
use tokio::task::JoinHandle;

use crate::refusal::Cause;
use crate::{Room, Settings};
use acceptor::{accept, listen};
use lobby::Lobby;
use room_task::Command;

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
        let lobby = Lobby::new(settings);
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

    /// Carries out a line of the host's console, and gives the answer. `help` lists the commands.
    /// `load` gives settings that begin with the level that was asked for.
    ///
    /// It waits for rooms and for the disk, so it is not to be called on the runtime's threads.
    pub fn console(
        &self,
        line: &str,
        load: impl FnOnce(&str) -> Result<Settings, String>,
    ) -> Result<String, String> {
        console::obey(&self.lobby, line, load)
    }

    /// Keeps the Agones sidecar on this local port told of the server, and asks it for a shutdown
    /// once the server has had players and then been empty for `idle`. It never ends.
    pub fn report_to_agones(
        &self,
        port: u16,
        idle: Duration,
    ) -> impl Future<Output = ()> + Send + use<> {
        agones::report(self.lobby.clone(), port, idle)
    }

    /// Closes every socket with this reason, and waits about a second at most for them to hear it.
    pub async fn shut_down(&self, reason: &str) {
        self.acceptor.abort();
        self.lobby.shut_down(Cause::Shutdown.because(reason)).await;
    }

    /// The same, and asks the clients to keep trying to come back.
    pub async fn shut_down_for_now(&self, reason: &str) {
        self.acceptor.abort();
        self.lobby.shut_down(Cause::Shutdown.because(reason).for_now()).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.acceptor.abort();
    }
}
