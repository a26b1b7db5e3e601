//! The server's end: accepts a connection only from an address and a key that it was told to expect.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, OnceLock};

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use iroh::endpoint::Connection;
use iroh::{Endpoint, SecretKey};
use tokio::task::AbortHandle;
use tokio::time::timeout;

use super::allowlist::{Allowlist, MAX_CLIENTS};
use super::filtered_socket::FilteredSocket;
use super::{ALPN, CONNECT_TIMEOUT, Datagrams, Key};
use crate::endpoint;

/// Listens for UDP on a server's address and port, from the first time that a client is expected.
pub struct DatagramListener {
    address: SocketAddr,
    allowlist: Arc<Allowlist>,
    running: OnceLock<(Key, AbortHandle)>,
}

impl DatagramListener {
    /// Returns a listener that has bound nothing yet.
    pub fn new(address: SocketAddr) -> DatagramListener {
        DatagramListener { address, allowlist: Arc::default(), running: OnceLock::new() }
    }

    /// Waits a few seconds for a client with this address and key, on the current tokio runtime.
    /// Returns the server's key and the client's datagrams, or `None` if there are too many clients.
    pub fn expect(&self, address: IpAddr, key: Key) -> Option<(Key, Datagrams)> {
        let mut receiver = self.allowlist.add(address, key)?;
        let (server_key, _) = self.running.get_or_init(|| {
            let secret = SecretKey::generate();
            let key = *secret.public().as_bytes();
            (key, tokio::spawn(listen(self.address, secret, self.allowlist.clone())).abort_handle())
        });
        let connection = Arc::<OnceLock<Connection>>::default();
        let slot = connection.clone();
        let task = tokio::spawn(async move {
            if let Ok(Some(connection)) = timeout(CONNECT_TIMEOUT, receiver.recv()).await {
                slot.get_or_init(|| connection).closed().await;
            }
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

async fn listen(address: SocketAddr, secret: SecretKey, allowlist: Arc<Allowlist>) {
    let endpoint = match bind(address, secret, &allowlist).await {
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
                Some(incoming) if handshakes.len() >= MAX_CLIENTS => incoming.ignore(),
                // The source may be forged. A Retry is smaller than the packet that it answers.
                Some(incoming) if !incoming.remote_addr_validated() => drop(incoming.retry()),
                Some(incoming) => handshakes.push(timeout(CONNECT_TIMEOUT, incoming.into_future())),
            },
            Some(result) = handshakes.next() => {
                if let Ok(Ok(connection)) = result {
                    allowlist.deliver(connection);
                }
            }
        }
    }
}

/// A TCP socket on `[::]` takes IPv4 too, for which UDP needs a second socket.
async fn bind(
    address: SocketAddr,
    secret: SecretKey,
    allowlist: &Arc<Allowlist>,
) -> Result<Endpoint, Box<dyn std::error::Error + Send + Sync>> {
    let mut builder =
        endpoint::builder().secret_key(secret).alpns(vec![ALPN.into()]).clear_ip_transports();
    let is_dual_stack = address.is_ipv6() && address.ip().is_unspecified();
    let ipv4 = is_dual_stack.then(|| (Ipv4Addr::UNSPECIFIED, address.port()).into());
    for address in [address].into_iter().chain(ipv4) {
        builder = builder.add_custom_transport(FilteredSocket::new(address, allowlist.clone())?);
    }
    Ok(builder.bind().await?)
}
