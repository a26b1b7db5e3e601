//! The clients that may have datagrams: those that are expected, and those that are connected.

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use iroh::endpoint::Connection;
use tokio::sync::mpsc;

use super::Key;

/// The most clients that have datagrams at once, since each costs the server a second packet a tick.
/// Any more play by their WebSockets.
pub(super) const MAX_CLIENTS: usize = 128;

#[derive(Debug, Default)]
pub(super) struct Allowlist(Mutex<Vec<Client>>);

#[derive(Debug)]
struct Client {
    address: IpAddr,
    key: Key,
    sender: mpsc::Sender<Connection>,
}

impl Allowlist {
    /// Allows a client until the receiver of its connection is dropped. Returns `None` if the list
    /// is full.
    pub(super) fn add(&self, address: IpAddr, key: Key) -> Option<mpsc::Receiver<Connection>> {
        let mut clients = self.lock();
        (clients.len() < MAX_CLIENTS).then(|| {
            let (sender, receiver) = mpsc::channel(1);
            clients.push(Client { address, key, sender });
            receiver
        })
    }

    pub(super) fn contains(&self, address: IpAddr) -> bool {
        self.lock().iter().any(|client| client.address == address)
    }

    /// A connection with an unknown key is dropped, which closes it.
    pub(super) fn deliver(&self, connection: Connection) {
        let key = *connection.remote_id().as_bytes();
        if let Some(client) = self.lock().iter().find(|client| client.key == key) {
            let _ = client.sender.try_send(connection);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Client>> {
        let mut clients = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        clients.retain(|client| !client.sender.is_closed());
        clients
    }
}
