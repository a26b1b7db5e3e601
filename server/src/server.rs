//! The server: listens on one port, and runs any number of rooms behind it.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use stompede_shared::protocol::RoomCode;
use tokio::task::JoinHandle;

use crate::config::Settings;
use crate::hosted_room::Room;
use crate::http::{StaticFiles, accept};
use crate::ip_network::Network;
use crate::notices::{Cause, Refusal, ServerText};
use crate::ops::{agones, console};
use crate::room_manager::RoomManager;
use crate::transport::listen;

/// Where a server listens. Port 0 picks a free port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listen {
    /// On this address only.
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

/// Why the `stompede` binary shuts its server down.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShutdownReason {
    /// The process was told to stop. Clients keep trying to reconnect, since it may restart.
    Signal,
    /// The host has left the game.
    HostLeft,
    /// The host's window has panicked.
    HostCrashed,
}

/// A running server. Dropping it stops new connections; [`Server::shut_down`] also ends the rooms.
pub struct Server {
    address: SocketAddr,
    manager: Arc<RoomManager>,
    acceptor: JoinHandle<()>,
}

impl Server {
    /// Starts listening, and serves on the current tokio runtime.
    pub async fn start(listen_on: Listen, settings: Settings) -> io::Result<Server> {
        let listener = match listen_on {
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
        let files = Arc::new(StaticFiles::new(&settings.web_files));
        let address = listener.local_addr()?;
        let manager = RoomManager::new(settings, address);
        Ok(Server {
            address,
            acceptor: tokio::spawn(accept(listener, manager.clone(), files)),
            manager,
        })
    }

    /// The address that it listens on, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Calls `act` on a room just before its next tick, if the room is open.
    pub fn with_room(&self, code: &RoomCode, act: impl FnOnce(&mut Room) + Send + 'static) {
        self.manager.with_room(code, act);
    }

    /// [Replaces the levels](Room::revise_levels) of every room, including rooms that open later.
    pub fn revise_levels(&self, settings: &Settings) {
        self.manager.revise_levels(settings);
    }

    /// Executes a line of the host's console, and returns the reply. `help` lists the commands.
    /// `load` takes a level's name or path, and returns settings whose playlist starts with that
    /// level.
    ///
    /// It blocks on rooms and on the disk, so it must not be called on the runtime's threads.
    pub fn console(
        &self,
        line: &str,
        load: impl FnOnce(&str) -> Result<Settings, String>,
    ) -> Result<String, String> {
        console::execute(&self.manager, line, load)
    }

    /// Reports to the Agones sidecar on this local port, and requests a shutdown once the server
    /// has had players and then been empty for `idle`. The future never completes.
    pub fn report_to_agones(
        &self,
        port: u16,
        idle: Duration,
    ) -> impl Future<Output = ()> + Send + use<> {
        agones::report(self.manager.clone(), port, idle)
    }

    /// Serves the guests of an invite. The future completes when the host's endpoint is closed.
    #[cfg(feature = "quic")]
    #[doc(hidden)]
    pub fn serve_guests(
        &self,
        host: Arc<stompede_quic::InviteHost>,
    ) -> impl Future<Output = ()> + Send + use<> {
        crate::http::accept_guests(host, self.manager.clone())
    }

    /// Removes every invited guest, and tells them that the invite has been withdrawn.
    #[doc(hidden)]
    pub fn dismiss_guests(&self) {
        for code in self.manager.codes() {
            self.manager.call(&code, |room| {
                let reason = ServerText::InviteWithdrawn;
                room.members.kick_matching(None, Network::INVITED, None, &reason)
            });
        }
    }

    /// Closes every socket with this reason, and waits up to about a second for it to be delivered.
    pub async fn shut_down(&self, reason: &str) {
        self.close(Cause::Shutdown.because(ServerText::Verbatim(reason.into()))).await;
    }

    /// Like [`Server::shut_down`], and tells the clients to keep trying to reconnect.
    pub async fn shut_down_for_now(&self, reason: &str) {
        self.close(Cause::Shutdown.because(ServerText::Verbatim(reason.into())).temporary()).await;
    }

    /// Like [`Server::shut_down`], with a reason that clients can translate.
    #[doc(hidden)]
    pub async fn shut_down_because(&self, reason: ShutdownReason) {
        let refusal = match reason {
            ShutdownReason::Signal => Cause::Shutdown.because(ServerText::ShuttingDown).temporary(),
            ShutdownReason::HostLeft => Cause::Shutdown.because(ServerText::HostLeft),
            ShutdownReason::HostCrashed => Cause::Shutdown.because(ServerText::HostCrashed),
        };
        self.close(refusal).await;
    }

    async fn close(&self, refusal: Refusal) {
        self.acceptor.abort();
        self.manager.shut_down(refusal).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.acceptor.abort();
    }
}
