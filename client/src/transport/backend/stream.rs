//! The byte stream to a server: TCP, with TLS on top for `wss://`, or QUIC for an invite code.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use crate::notices::{self, Text};
use crate::transport::Address;

/// Applies to each of a host's addresses, and then to each read until the socket is open.
pub(super) const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// A TCP stream, or a layer over one.
pub(in crate::transport) trait TcpLayer: Read + Write + Send {
    fn tcp(&self) -> &TcpStream;
}

impl TcpLayer for TcpStream {
    fn tcp(&self) -> &TcpStream {
        self
    }
}

/// What carries the bytes.
pub(in crate::transport) enum Carrier {
    Tcp(Box<dyn TcpLayer>),
    #[cfg(feature = "quic")]
    Invited(Box<stompede_quic::InviteStream>),
}

trait Duplex: Read + Write {}

impl<T: Read + Write> Duplex for T {}

pub(super) struct Stream {
    pub(super) carrier: Carrier,
    /// Idle time is measured in bytes and not frames, since a large level can take long to arrive.
    pub(super) last_read_at: Instant,
}

impl Stream {
    /// Blocks until the stream is open or has failed.
    pub(super) fn open(address: &Address) -> Result<Stream, Text> {
        #[cfg(feature = "quic")]
        if let Some(code) = address.invite() {
            let carrier = Carrier::Invited(super::invited::dial(code)?.into());
            return Ok(Stream { carrier, last_read_at: Instant::now() });
        }
        let tcp = connect_tcp(address)?;
        tcp.set_nodelay(true)
            .and_then(|()| tcp.set_read_timeout(Some(CONNECT_TIMEOUT)))
            .map_err(notices::system_error)?;
        let inner = match address.is_secure() {
            false => Box::new(tcp) as Box<dyn TcpLayer>,
            #[cfg(feature = "tls")]
            true => super::tls::handshake(tcp, address)?,
            #[cfg(not(feature = "tls"))]
            true => return Err(notices::tls_unsupported()),
        };
        Ok(Stream { carrier: Carrier::Tcp(inner), last_read_at: Instant::now() })
    }

    /// Closes the connection. A server that is shutting down waits for this.
    pub(super) fn shutdown(&mut self) {
        match &mut self.carrier {
            Carrier::Tcp(stream) => drop(stream.tcp().shutdown(Shutdown::Both)),
            #[cfg(feature = "quic")]
            Carrier::Invited(stream) => stream.finish(),
        }
    }

    pub(super) fn set_nonblocking(&mut self) -> io::Result<()> {
        match &mut self.carrier {
            Carrier::Tcp(stream) => stream.tcp().set_nonblocking(true)?,
            #[cfg(feature = "quic")]
            Carrier::Invited(stream) => stream.set_blocking_time(Duration::ZERO),
        }
        Ok(())
    }

    fn inner(&mut self) -> &mut dyn Duplex {
        match &mut self.carrier {
            Carrier::Tcp(stream) => stream,
            #[cfg(feature = "quic")]
            Carrier::Invited(stream) => stream,
        }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner().read(buffer).inspect(|_| self.last_read_at = Instant::now())
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.inner().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner().flush()
    }
}

fn connect_tcp(address: &Address) -> Result<TcpStream, Text> {
    let (host, port) = address.host_and_port();
    let candidates =
        (host, port).to_socket_addrs().map_err(|_| notices::unknown_host(format!("{host:?}")))?;
    connect_to_any(candidates).map_err(|error| match error.kind() {
        ErrorKind::ConnectionRefused => notices::connection_refused(address.authority()),
        ErrorKind::TimedOut => notices::connect_timed_out(address.authority()),
        _ => notices::unreachable(address.authority(), error),
    })
}

/// Tries each of a host's addresses, since a server often listens on only IPv4 or only IPv6.
fn connect_to_any(candidates: impl Iterator<Item = SocketAddr>) -> io::Result<TcpStream> {
    let mut result = Err(ErrorKind::NotFound.into());
    for candidate in candidates {
        result = result.or_else(|_| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT));
    }
    result
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv6Addr, TcpListener};

    use super::*;

    #[test]
    fn a_host_is_reached_when_only_its_second_address_listens() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let listening = listener.local_addr().unwrap();
        let unused = (Ipv6Addr::LOCALHOST, listening.port()).into();
        assert_eq!(
            connect_to_any([unused, listening].into_iter()).unwrap().peer_addr().unwrap(),
            listening
        );
    }
}
