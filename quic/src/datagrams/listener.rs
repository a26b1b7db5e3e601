//! The server's end: accepts a connection only from an address and a key that it was told to expect.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use iroh::endpoint::{BindOpts, Connection, Incoming, IncomingAddr};
use iroh::{Endpoint, SecretKey};
use tokio::sync::{Semaphore, oneshot};
use tokio::task::AbortHandle;
use tokio::time::timeout;

use super::{ALPN, CONNECT_TIMEOUT, Datagrams, Key};
use crate::endpoint;

/// The most clients that have datagrams at once, since each costs the server a second packet a tick.
/// Any more play by their WebSockets.
const MAX_CLIENTS: usize = 128;

/// Listens for UDP on a server's address and port, from the first time that a client is expected.
pub struct DatagramListener {
    address: SocketAddr,
    slots: Arc<Semaphore>,
    expected: Arc<ExpectedClients>,
    running: OnceLock<(Key, AbortHandle)>,
}

#[derive(Default)]
struct ExpectedClients(Mutex<Vec<ExpectedClient>>);

struct ExpectedClient {
    address: IpAddr,
    key: Key,
    sender: oneshot::Sender<Connection>,
}

impl DatagramListener {
    /// Returns a listener that has bound nothing yet.
    pub fn new(address: SocketAddr) -> DatagramListener {
        let slots = Arc::new(Semaphore::new(MAX_CLIENTS));
        DatagramListener { address, slots, expected: Arc::default(), running: OnceLock::new() }
    }

    /// Waits a few seconds for a client with this address and key, on the current tokio runtime.
    /// Returns the server's key and the client's datagrams, or `None` if there are too many clients.
    pub fn expect(&self, address: IpAddr, key: Key) -> Option<(Key, Datagrams)> {
        let permit = self.slots.clone().try_acquire_owned().ok()?;
        let (sender, receiver) = oneshot::channel();
        self.expected.lock().push(ExpectedClient { address, key, sender });
        let (server_key, _) = self.running.get_or_init(|| {
            let secret = SecretKey::generate();
            let key = *secret.public().as_bytes();
            (key, tokio::spawn(listen(self.address, secret, self.expected.clone())).abort_handle())
        });
        let connection = Arc::<OnceLock<Connection>>::default();
        let slot = connection.clone();
        let task = tokio::spawn(async move {
            if let Ok(Ok(connection)) = timeout(CONNECT_TIMEOUT, receiver).await {
                slot.get_or_init(|| connection).closed().await;
            }
            drop(permit);
        });
        Some((*server_key, Datagrams { connection, connecting: Some(task.abort_handle()) }))
    }
}

impl Drop for DatagramListener {
    fn drop(&mut self) {
        if let Some((_, task)) = self.running.get() {
            task.abort();
        }
    }
}

impl ExpectedClients {
    /// Returns those that are still waited for.
    fn lock(&self) -> MutexGuard<'_, Vec<ExpectedClient>> {
        let mut clients = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        clients.retain(|client| !client.sender.is_closed());
        clients
    }

    fn has_source_of(&self, incoming: &Incoming) -> bool {
        matches!(incoming.remote_addr(), IncomingAddr::Ip(source)
            if self.lock().iter().any(|client| client.address == source.ip().to_canonical()))
    }

    /// A connection with an unknown key is dropped, which closes it.
    fn deliver(&self, connection: Connection) {
        let key = *connection.remote_id().as_bytes();
        if let Some(client) = self.lock().extract_if(.., |client| client.key == key).next() {
            let _ = client.sender.send(connection);
        }
    }
}

async fn listen(address: SocketAddr, secret: SecretKey, expected: Arc<ExpectedClients>) {
    let endpoint = match bind(address, secret).await {
        Ok(endpoint) => endpoint,
        Err(error) => {
            return tracing::warn!(%error, "cannot listen for UDP; all clients play by their WebSockets");
        }
    };
    let mut handshakes = FuturesUnordered::new();
    loop {
        tokio::select! {
            incoming = endpoint.accept() => match incoming {
                None => return,
                Some(incoming) if !expected.has_source_of(&incoming) || handshakes.len() >= MAX_CLIENTS => {
                    incoming.ignore();
                }
                // The source may be forged. A Retry is smaller than the packet that it answers.
                Some(incoming) if !incoming.remote_addr_validated() => drop(incoming.retry()),
                Some(incoming) => handshakes.push(timeout(CONNECT_TIMEOUT, incoming.into_future())),
            },
            Some(result) = handshakes.next() => {
                if let Ok(Ok(connection)) = result {
                    expected.deliver(connection);
                }
            }
        }
    }
}

/// A TCP socket on `[::]` takes IPv4 too, for which iroh needs a second socket.
async fn bind(
    address: SocketAddr,
    secret: SecretKey,
) -> Result<Endpoint, Box<dyn std::error::Error + Send + Sync>> {
    let mut builder =
        endpoint::builder().secret_key(secret).alpns(vec![ALPN.into()]).clear_ip_transports();
    let is_dual_stack = address.is_ipv6() && address.ip().is_unspecified();
    if is_dual_stack {
        builder = builder.bind_addr((Ipv4Addr::UNSPECIFIED, address.port()))?;
    }
    let options = BindOpts::default().set_is_required(!is_dual_stack);
    Ok(builder.bind_addr_with_opts(address, options)?.bind().await?)
}
