//! The bytes to and from a server: over TCP, and for `wss://` through TLS.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::Address;

/// For each of a host's addresses to answer, and then for each read until the socket is open.
const PATIENCE: Duration = Duration::from_secs(5);

/// A TCP stream, or a layer over one.
pub(super) trait Carrier: Read + Write + Send {
    fn tcp(&self) -> &TcpStream;
}

impl Carrier for TcpStream {
    fn tcp(&self) -> &TcpStream {
        self
    }
}

pub(super) struct Stream {
    carrier: Box<dyn Carrier>,
    /// A large level on a slow link is no frame for a long time, and no silence either.
    pub(super) heard_at: Instant,
}

impl Stream {
    /// Waits until it is open, or says why it cannot be.
    pub(super) fn open(address: &Address) -> Result<Stream, String> {
        let tcp = reach(address)?;
        tcp.set_nodelay(true)
            .and_then(|()| tcp.set_read_timeout(Some(PATIENCE)))
            .map_err(|error| error.to_string())?;
        let carrier = match address.is_secure() {
            false => Box::new(tcp) as Box<dyn Carrier>,
            #[cfg(feature = "tls")]
            true => super::tls::secure(tcp, address)?,
            #[cfg(not(feature = "tls"))]
            true => return Err("this build has no TLS, which wss:// and https:// need".into()),
        };
        Ok(Stream { carrier, heard_at: Instant::now() })
    }

    /// A server that is closing waits for this.
    pub(super) fn hang_up(&self) {
        let _ = self.carrier.tcp().shutdown(Shutdown::Both);
    }

    pub(super) fn stop_waiting(&self) -> io::Result<()> {
        self.carrier.tcp().set_nonblocking(true)
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.carrier.read(buffer).inspect(|_| self.heard_at = Instant::now())
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.carrier.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.carrier.flush()
    }
}

fn reach(address: &Address) -> Result<TcpStream, String> {
    let (host, port) = address.host_and_port();
    let unknown = |_| format!("no machine is called {host:?}; check the address");
    let place = address.authority();
    first_to_answer((host, port).to_socket_addrs().map_err(unknown)?).map_err(|error| {
        match error.kind() {
            ErrorKind::ConnectionRefused => {
                format!("nothing is listening at {place}; is the server running?")
            }
            ErrorKind::TimedOut => {
                format!("{place} does not answer; check the address, and the host's firewall")
            }
            _ => format!("{place} cannot be reached ({error})"),
        }
    })
}

/// Tries each of a host's addresses, since often only one of IPv4 and IPv6 is listened on.
fn first_to_answer(candidates: impl Iterator<Item = SocketAddr>) -> io::Result<TcpStream> {
    let mut outcome = Err(ErrorKind::NotFound.into());
    for candidate in candidates {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&candidate, PATIENCE));
    }
    outcome
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv6Addr, TcpListener};

    use super::*;

    #[test]
    fn a_host_is_reached_when_only_its_second_address_listens() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let listening = listener.local_addr().unwrap();
        let deaf = (Ipv6Addr::LOCALHOST, listening.port()).into();
        assert_eq!(
            first_to_answer([deaf, listening].into_iter()).unwrap().peer_addr().unwrap(),
            listening
        );
    }
}
