//! A mapping by PCP (RFC 6887). `portmapper` 0.19 makes a new nonce for each request, but a router
//! renews and removes a mapping only for the nonce that it knows.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddrV4};
use std::num::NonZeroU16;
use std::time::Duration;

use tokio::time::sleep;

use super::gateway;

const VERSION: u8 = 2;
const ANNOUNCE: u8 = 0;
const MAP: u8 = 1;
const RESPONSE: u8 = 0x80;
const MAP_RESPONSE: u8 = MAP | RESPONSE;
const SUCCESS: u8 = 0;
const TCP: u8 = 6;
const LIFETIME_SECONDS: u32 = 2 * 60 * 60;
/// Section 11.2.1 forbids renewing more often.
const MIN_RENEWAL_INTERVAL: Duration = Duration::from_secs(4);

pub(super) struct PcpClient {
    port: NonZeroU16,
    nonce: [u8; 12],
    /// The public port to ask for: the last one granted, and at first the local port.
    public_port: u16,
    renewal_interval: Duration,
}

impl PcpClient {
    pub(super) fn new(port: NonZeroU16) -> PcpClient {
        let mut nonce = [0; 12];
        getrandom::fill(&mut nonce).expect("the system has a source of randomness");
        PcpClient { port, nonce, public_port: port.get(), renewal_interval: MIN_RENEWAL_INTERVAL }
    }

    /// Returns whether the router answers by PCP. A refusal cannot show that, as it may come too late.
    pub(super) async fn probe() -> bool {
        let answer = gateway::exchange(|local_ip| header(ANNOUNCE, 0, local_ip)).await;
        answer.is_ok_and(|it| it.starts_with(&[VERSION, ANNOUNCE | RESPONSE]))
    }

    /// Asks for the mapping, and returns its public address if the router grants it.
    pub(super) async fn request(&mut self) -> Option<SocketAddrV4> {
        let answer = self.send(LIFETIME_SECONDS, self.public_port).await.ok()?;
        let (address, lifetime) = self.decode(&answer)?;
        self.public_port = address.port();
        self.renewal_interval = MIN_RENEWAL_INTERVAL.max(lifetime / 2);
        Some(address)
    }

    /// Waits for half of the mapping's lifetime, and asks again.
    pub(super) async fn renew(&mut self) -> Option<SocketAddrV4> {
        sleep(self.renewal_interval).await;
        self.request().await
    }

    pub(super) async fn remove(&self) -> io::Result<()> {
        self.send(0, 0).await.map(drop)
    }

    async fn send(&self, lifetime_seconds: u32, public_port: u16) -> io::Result<Vec<u8>> {
        let encode = |local_ip: Ipv4Addr| {
            let fields: [&[u8]; _] = [
                &header(MAP, lifetime_seconds, local_ip),
                &self.nonce,
                &[TCP, 0, 0, 0],
                &self.port.get().to_be_bytes(),
                &public_port.to_be_bytes(),
                &Ipv4Addr::UNSPECIFIED.to_ipv6_mapped().octets(),
            ];
            fields.concat()
        };
        gateway::exchange(encode).await
    }

    /// Returns the public address and the lifetime, if `bytes` grant this mapping.
    fn decode(&self, bytes: &[u8]) -> Option<(SocketAddrV4, Duration)> {
        let [VERSION, MAP_RESPONSE, _, SUCCESS] = field(bytes, 0)? else { return None };
        let lifetime = Duration::from_secs(u32::from_be_bytes(field(bytes, 4)?).into());
        let ip = Ipv6Addr::from(field::<16>(bytes, 44)?).to_ipv4_mapped()?;
        let address = SocketAddrV4::new(ip, u16::from_be_bytes(field(bytes, 42)?));
        (field(bytes, 24)? == self.nonce).then_some((address, lifetime))
    }
}

fn header(opcode: u8, lifetime_seconds: u32, local_ip: Ipv4Addr) -> Vec<u8> {
    let (lifetime, ip) = (lifetime_seconds.to_be_bytes(), local_ip.to_ipv6_mapped().octets());
    [&[VERSION, opcode, 0, 0], &lifetime[..], &ip].concat()
}

fn field<const N: usize>(bytes: &[u8], offset: usize) -> Option<[u8; N]> {
    bytes.get(offset..)?.first_chunk().copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_answer_with_our_nonce_grants_a_mapping() {
        let client = PcpClient::new(NonZeroU16::new(7660).unwrap());
        let header = [2, 129, 0, 0, 0, 0, 0, 120, 0, 0, 0, 2];
        let ports = [6, 0, 0, 0, 29, 236, 29, 237];
        let ip = [255, 255, 203, 0, 113, 7];
        let answer = [&header[..], &[0; 12], &client.nonce, &ports, &[0; 10], &ip].concat();
        let (address, lifetime) = ("203.0.113.7:7661".parse().unwrap(), Duration::from_secs(120));
        assert_eq!(client.decode(&answer), Some((address, lifetime)));
        assert!((0..answer.len()).all(|length| client.decode(&answer[..length]).is_none()));
        assert_eq!(PcpClient::new(client.port).decode(&answer), None);
        // A router that has only NAT-PMP says that the version is unsupported.
        assert_eq!(client.decode(&[0, 129, 0, 1, 0, 0, 0, 2]), None);
    }
}
