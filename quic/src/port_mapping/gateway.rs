//! Exchanges datagrams with the default gateway, on the port that PCP and NAT-PMP share.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use netwatch::interfaces::HomeRouter;
use tokio::net::UdpSocket;
use tokio::time::timeout;

const SERVER_PORT: u16 = 5351;
const ATTEMPTS: usize = 2;
const ANSWER_TIMEOUT: Duration = Duration::from_millis(500);

/// Sends the request that `encode` makes from this machine's address, and returns the answer.
pub(super) async fn exchange(encode: impl FnOnce(Ipv4Addr) -> Vec<u8>) -> io::Result<Vec<u8>> {
    let Some(HomeRouter { gateway, my_ip: Some(IpAddr::V4(local_ip)) }) = HomeRouter::new() else {
        return Err(ErrorKind::NetworkUnreachable.into());
    };
    let socket = UdpSocket::bind((local_ip, 0)).await?;
    socket.connect((gateway, SERVER_PORT)).await?;
    // No PCP message is longer than 1,100 bytes.
    let (request, mut answer) = (encode(local_ip), [0; 1100]);
    for _ in 0..ATTEMPTS {
        socket.send(&request).await?;
        if let Ok(length) = timeout(ANSWER_TIMEOUT, socket.recv(&mut answer)).await {
            return Ok(answer[..length?].to_vec());
        }
    }
    Err(ErrorKind::TimedOut.into())
}
