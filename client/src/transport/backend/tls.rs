//! TLS, with the certificates that the system trusts.

use std::net::TcpStream;
use std::sync::{Arc, LazyLock};

use rustls::pki_types::ServerName;
use rustls::{ClientConfig, ClientConnection, Error, RootCertStore, StreamOwned};
use stompede_shared::printable;

use super::Address;
use super::stream::Carrier;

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

impl Carrier for StreamOwned<ClientConnection, TcpStream> {
    fn tcp(&self) -> &TcpStream {
        &self.sock
    }
}

/// Nothing is sent to a server before its certificate has been checked.
pub(super) fn secure(mut tcp: TcpStream, address: &Address) -> Result<Box<dyn Carrier>, String> {
    let (host, place) = (address.host_and_port().0, address.authority());
    let name =
        ServerName::try_from(host.to_string()).map_err(|error| format!("{host:?}: {error}"))?;
    let mut connection =
        ClientConnection::new(CONFIG.clone(), name).map_err(|error| error.to_string())?;
    connection.complete_io(&mut tcp).map_err(|error| {
        let shown = |cause: String| printable(&cause, 200);
        match error.downcast::<Error>() {
            Ok(Error::InvalidCertificate(cause)) => format!(
                "the certificate of {place} is not trusted ({}); its host must get one that is, \
                 or give you a file for SSL_CERT_FILE",
                shown(cause.to_string())
            ),
            other => format!(
                "{place} does not speak TLS ({}); try ws:// in place of wss://",
                shown(other.map_or_else(|error| error.to_string(), |error| error.to_string()))
            ),
        }
    })?;
    Ok(Box::new(StreamOwned::new(connection, tcp)))
}
