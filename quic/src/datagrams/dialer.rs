//! The client's end of a connection for datagrams.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};

use iroh::endpoint::Connection;
use iroh::{EndpointAddr, PublicKey, SecretKey};

use super::{ALPN, CONNECT_TIMEOUT, Datagrams, Key};
use crate::endpoint::{self, CLIENT_RUNTIME};

/// A new key, for one connection.
pub struct DatagramDialer(Box<SecretKey>);

impl DatagramDialer {
    /// Generates the key. Nothing is bound or sent yet.
    pub fn generate() -> DatagramDialer {
        DatagramDialer(SecretKey::generate().into())
    }

    /// The key that the server must be told to expect.
    pub fn key(&self) -> Key {
        *self.0.public().as_bytes()
    }

    /// Starts connecting from `local` to the server that has this address and key.
    pub fn connect(&self, local: IpAddr, server: SocketAddr, server_key: Key) -> Datagrams {
        let (secret, connection) = (self.0.clone(), Arc::<OnceLock<Connection>>::default());
        let slot = connection.clone();
        let task = CLIENT_RUNTIME.spawn(async move {
            let server =
                EndpointAddr::new(PublicKey::from_bytes(&server_key).ok()?).with_ip_addr(server);
            let builder = endpoint::builder().secret_key(*secret).clear_ip_transports();
            let endpoint = builder.bind_addr((local, 0)).ok()?.bind().await.ok()?;
            let connecting = tokio::time::timeout(CONNECT_TIMEOUT, endpoint.connect(server, ALPN));
            if let Ok(Ok(connection)) = connecting.await {
                slot.get_or_init(|| connection).closed().await;
            }
            endpoint.close().await;
            Some(())
        });
        Datagrams { connection, connecting: Some(task.abort_handle()) }
    }
}
