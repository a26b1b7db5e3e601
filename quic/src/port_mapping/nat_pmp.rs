//! The two NAT-PMP requests (RFC 6886) that `portmapper` cannot make for us.

use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;
use std::num::NonZeroU16;
use std::time::Duration;

use netwatch::interfaces::HomeRouter;
use tokio::net::UdpSocket;
use tokio::time::timeout;

const SERVER_PORT: u16 = 5351;
const VERSION: u8 = 0;
const EXTERNAL_ADDRESS: u8 = 0;
const MAP_TCP: u8 = 2;
const SUCCESS: u8 = 0;
const NETWORK_FAILURE: u8 = 3;
const ATTEMPTS: usize = 2;
const ANSWER_TIMEOUT: Duration = Duration::from_millis(500);

/// Returns the router's external address, which is unspecified if the router says that it has none.
pub(super) async fn external_ip() -> Option<Ipv4Addr> {
    match exchange(&[VERSION, EXTERNAL_ADDRESS]).await.ok()?[..] {
        [VERSION, _, 0, SUCCESS, _, _, _, _, a, b, c, d] => Some(Ipv4Addr::new(a, b, c, d)),
        [VERSION, _, 0, NETWORK_FAILURE, ..] => Some(Ipv4Addr::UNSPECIFIED),
        _ => None,
    }
}

/// Requests a mapping whose public port and lifetime are zero. `portmapper` 0.19 does this for UDP,
/// even when it has mapped TCP.
pub(super) async fn remove_tcp_mapping(port: NonZeroU16) -> io::Result<()> {
    let [high, low] = port.get().to_be_bytes();
    exchange(&[VERSION, MAP_TCP, 0, 0, high, low, 0, 0, 0, 0, 0, 0]).await.map(drop)
}

async fn exchange(request: &[u8]) -> io::Result<Vec<u8>> {
    let router = HomeRouter::new().ok_or(ErrorKind::NetworkUnreachable)?;
    let socket = UdpSocket::bind((router.my_ip.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), 0)).await?;
    socket.connect((router.gateway, SERVER_PORT)).await?;
    let mut answer = [0; 64];
    for _ in 0..ATTEMPTS {
        socket.send(request).await?;
        if let Ok(length) = timeout(ANSWER_TIMEOUT, socket.recv(&mut answer)).await {
            return Ok(answer[..length?].to_vec());
        }
    }
    Err(ErrorKind::TimedOut.into())
}
