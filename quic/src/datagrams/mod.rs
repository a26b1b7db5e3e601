//! Unreliable datagrams between a server and a client that already have a WebSocket.

mod allowlist;
mod dialer;
mod filtered_socket;
mod listener;

pub use dialer::DatagramDialer;
pub use listener::DatagramListener;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use futures::FutureExt;
use iroh::endpoint::Connection;
use tokio::task::AbortHandle;

const ALPN: &[u8] = b"stompede/datagrams/1";
/// How long either end waits for the connection.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// An endpoint's public key.
pub type Key = [u8; 32];

/// A QUIC connection's datagrams. No call blocks. Until it has connected, what is sent is dropped.
pub struct Datagrams {
    connection: Arc<OnceLock<Connection>>,
    /// The task that makes the connection, unless it was made for something else.
    connecting: Option<AbortHandle>,
}

impl Datagrams {
    /// Uses a connection that is already open.
    pub(crate) fn on(connection: Connection) -> Datagrams {
        Datagrams { connection: Arc::new(connection.into()), connecting: None }
    }

    /// Sends a datagram, or drops it.
    pub fn send(&self, datagram: Vec<u8>) {
        if let Some(connection) = self.connection.get() {
            let _ = connection.send_datagram(datagram.into());
        }
    }

    /// Returns a datagram that has arrived.
    pub fn try_receive(&self) -> Option<Bytes> {
        self.connection.get()?.read_datagram().now_or_never()?.ok()
    }

    /// Whether the connection could not be made, or has ended.
    pub fn is_closed(&self) -> bool {
        let has_stopped_connecting = self.connecting.as_ref().is_none_or(AbortHandle::is_finished);
        self.connection.get().map_or(has_stopped_connecting, |it| it.close_reason().is_some())
    }
}

impl Drop for Datagrams {
    fn drop(&mut self) {
        match (&self.connecting, self.connection.get()) {
            (Some(_), Some(connection)) => connection.close(0_u8.into(), b""),
            (Some(task), None) => task.abort(),
            (None, _) => {}
        }
    }
}
