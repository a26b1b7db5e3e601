//! TLS, with the certificates that the system trusts.

use std::net::TcpStream;
use std::sync::{Arc, LazyLock};

use rustls::pki_types::ServerName;
use rustls::{ClientConfig, ClientConnection, Error, RootCertStore, StreamOwned};
use stompede_shared::printable;

use super::stream::TcpLayer;
use crate::notices::{self, Text};
use crate::transport::{Address, MAX_REASON_LEN};

static CONFIG: LazyLock<Arc<ClientConfig>> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, and is by far the lighter build"
    )]
    let provider = rustls::crypto::ring::default_provider();
    ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions")
        .with_root_certificates(roots)
        .with_no_client_auth()
        .into()
});

impl TcpLayer for StreamOwned<ClientConnection, TcpStream> {
    fn tcp(&self) -> &TcpStream {
        &self.sock
    }
}

/// Completes the handshake, so that no data is sent before the certificate has been checked.
pub(super) fn handshake(mut tcp: TcpStream, address: &Address) -> Result<Box<dyn TcpLayer>, Text> {
    let (host, authority) = (address.host_and_port().0, address.authority());
    let name = ServerName::try_from(host.to_string())
        .map_err(|error| notices::tls_bad_host(format!("{host:?}"), error))?;
    let mut connection =
        ClientConnection::new(CONFIG.clone(), name).map_err(notices::system_error)?;
    let clean = |cause: String| printable(&cause, MAX_REASON_LEN);
    connection.complete_io(&mut tcp).map_err(|error| match error.downcast::<Error>() {
        Ok(Error::InvalidCertificate(cause)) => {
            notices::tls_untrusted(authority, clean(cause.to_string()))
        }
        Ok(tls_error) => notices::tls_failed(authority, clean(tls_error.to_string())),
        Err(io_error) => notices::tls_failed(authority, clean(io_error.to_string())),
    })?;
    Ok(Box::new(StreamOwned::new(connection, tcp)))
}
