//! The two NAT-PMP requests (RFC 6886) that `portmapper` cannot make for us.

use std::io;
use std::net::Ipv4Addr;
use std::num::NonZeroU16;

use super::gateway::exchange;

const VERSION: u8 = 0;
const EXTERNAL_ADDRESS: u8 = 0;
const MAP_TCP: u8 = 2;
const SUCCESS: u8 = 0;
const NETWORK_FAILURE: u8 = 3;

/// Returns the router's external address, which is unspecified if the router says that it has none.
pub(super) async fn external_ip() -> Option<Ipv4Addr> {
    match exchange(|_| vec![VERSION, EXTERNAL_ADDRESS]).await.ok()?[..] {
        [VERSION, _, 0, SUCCESS, _, _, _, _, a, b, c, d] => Some(Ipv4Addr::new(a, b, c, d)),
        [VERSION, _, 0, NETWORK_FAILURE, ..] => Some(Ipv4Addr::UNSPECIFIED),
        _ => None,
    }
}

/// Requests a mapping whose public port and lifetime are zero. `portmapper` 0.19 does this for UDP,
/// even when it has mapped TCP.
pub(super) async fn remove_tcp_mapping(port: NonZeroU16) -> io::Result<()> {
    let [high, low] = port.get().to_be_bytes();
    exchange(|_| vec![VERSION, MAP_TCP, 0, 0, high, low, 0, 0, 0, 0, 0, 0]).await.map(drop)
}
