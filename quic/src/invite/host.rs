//! The host's endpoint: it issues codes, and accepts the guests who hold one.

use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures::future::ready;
use futures::stream::{BoxStream, FuturesUnordered};
use futures::{FutureExt, StreamExt};
use iroh::endpoint::{Incoming, IncomingAddr, PathEvent};
use iroh::{Endpoint, EndpointId, RelayUrl, TransportAddr, Watcher};
use tokio::sync::watch;
use tokio::time::timeout;

use super::code::{InviteCode, Secret};
use super::stream::LINGER;
use super::{ALPN, InviteStream, MAX_DIALS, Relay, credentials, relay};

/// Where UDP is blocked, iroh takes 3 s to choose a relay.
const RELAY_TIMEOUT: Duration = Duration::from_secs(6);
/// The time allowed from a guest's first packet to its credentials.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_HANDSHAKES: usize = 256;
const MAX_HANDSHAKES_PER_SOURCE: usize = 2 * MAX_DIALS;
/// How long closing waits for the peers to acknowledge it.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(300);

/// An endpoint that guests can dial. Its key is new each time, so its codes end with it.
pub struct InviteHost {
    endpoint: Endpoint,
    relay: Option<RelayUrl>,
    /// The secret of each code that was issued. The last is current.
    secrets: Mutex<Vec<Secret>>,
    /// Each guest's stream holds a receiver.
    streams: watch::Sender<()>,
}

/// A connection whose peer holds a code of this host.
pub struct Guest {
    /// What follows the credentials.
    pub stream: InviteStream,
    /// A hash of the guest's own key.
    pub key_hash: [u8; 32],
    /// A hash that is the same for all who hold this code.
    pub code_hash: [u8; 32],
    /// Whether the host has issued a newer code.
    pub is_code_replaced: bool,
    /// The guest's IP address, unless only a relay connects it so far.
    pub address: Option<IpAddr>,
    /// The IP address of each direct path that is chosen later. It ends with the connection.
    pub later_addresses: BoxStream<'static, IpAddr>,
}

/// Where a handshake comes from: an IPv4 address, an IPv6 prefix, or an endpoint behind a relay.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Network(u64),
    Relayed(EndpointId),
}

impl InviteHost {
    /// Binds a free UDP port on `ip`, where `::` is every interface, and waits a few seconds for a
    /// relay. Reaching none is not an error.
    pub async fn bind(ip: IpAddr, relay: &Relay) -> io::Result<InviteHost> {
        let candidates = relay.urls_for_host();
        let endpoint = relay::bind(&[ip], &candidates, vec![ALPN.into()]).await?;
        if !candidates.is_empty() {
            let _ = timeout(RELAY_TIMEOUT, endpoint.online()).await;
        }
        // A code names one relay, so the endpoint must not move to another. One that is out of
        // reach now may be reached later.
        let relay = endpoint.addr().relay_urls().next().or(candidates.first()).cloned();
        for other in candidates.iter().filter(|&url| Some(url) != relay.as_ref()) {
            endpoint.remove_relay(other).await;
        }
        let (secrets, streams) = (Mutex::new(vec![new_secret()]), watch::Sender::new(()));
        Ok(InviteHost { endpoint, relay, secrets, streams })
    }

    /// Whether it is connected to a relay now.
    pub fn has_reached_relay(&self) -> bool {
        self.endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected())
    }

    /// Returns the current code, with the addresses that the endpoint has now.
    pub fn code(&self) -> InviteCode {
        let secret = *self.secrets().last().expect("there is always a current code");
        InviteCode::new(&self.endpoint.addr(), self.relay.clone(), secret)
    }

    /// Replaces the current code.
    pub fn renew(&self) {
        self.secrets().push(new_secret());
    }

    /// Accepts guests until the endpoint is closed.
    pub async fn accept(&self, mut on_guest: impl FnMut(Guest)) {
        let (mut handshakes, mut sources) = (FuturesUnordered::new(), Vec::new());
        loop {
            let incoming = tokio::select! {
                incoming = self.endpoint.accept() => incoming,
                Some((source, outcome)) = handshakes.next() => {
                    if let Some(index) = sources.iter().position(|it| *it == source) {
                        sources.swap_remove(index);
                    }
                    if let Ok(Some(guest)) = outcome {
                        on_guest(guest);
                    }
                    continue;
                }
            };
            let Some(incoming) = incoming else { return };
            let source = match incoming.remote_addr() {
                // The address may be forged. A Retry is shorter than the packet that it answers.
                IncomingAddr::Ip(_) if !incoming.remote_addr_validated() => {
                    let _ = incoming.retry();
                    continue;
                }
                IncomingAddr::Ip(address) => Source::Network(match address.ip().to_canonical() {
                    IpAddr::V4(ip) => ip.to_bits().into(),
                    IpAddr::V6(ip) => (ip.to_bits() >> 64) as u64,
                }),
                IncomingAddr::Relay { endpoint_id, .. } => Source::Relayed(endpoint_id),
                _ => continue,
            };
            let from_source = sources.iter().filter(|&&it| it == source).count();
            if sources.len() >= MAX_HANDSHAKES || from_source >= MAX_HANDSHAKES_PER_SOURCE {
                // The peer sends its packet again.
                incoming.ignore();
                continue;
            }
            sources.push(source);
            let handshake = timeout(HANDSHAKE_TIMEOUT, self.handshake(incoming));
            handshakes.push(handshake.map(move |outcome| (source, outcome)));
        }
    }

    /// Waits briefly for the guests' streams to be dropped, and then closes every connection.
    pub async fn close(&self) {
        let _ = timeout(LINGER, self.streams.closed()).await;
        let _ = timeout(CLOSE_TIMEOUT, self.endpoint.close()).await;
    }

    /// Returns `None`, which closes the connection, unless the peer holds one of this host's codes.
    async fn handshake(&self, incoming: Incoming) -> Option<Guest> {
        let connection = incoming.await.ok()?;
        let (send, mut receive) = connection.accept_bi().await.ok()?;
        let mut bytes = [0; credentials::LENGTH];
        receive.read_exact(&mut bytes).await.ok()?;
        let (secret, key) = credentials::read(&bytes, self.endpoint.id(), connection.remote_id())?;
        // Hashes compare in constant time.
        let code_hash = blake3::hash(&secret);
        let age = self.secrets().iter().rev().position(|it| blake3::hash(it) == code_hash)?;
        let later_addresses = connection.path_events().filter_map(|event| {
            ready(match event {
                PathEvent::Selected { remote_addr, .. } => ip_of(&remote_addr),
                _ => None,
            })
        });
        let address = connection.paths().iter().find_map(|path| ip_of(path.remote_addr()));
        let guard = Arc::new(self.streams.subscribe());
        Some(Guest {
            stream: InviteStream::new(connection, (send, receive), guard),
            key_hash: blake3::hash(key.as_bytes()).into(),
            code_hash: code_hash.into(),
            is_code_replaced: age > 0,
            address,
            later_addresses: later_addresses.boxed(),
        })
    }

    fn secrets(&self) -> MutexGuard<'_, Vec<Secret>> {
        self.secrets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn ip_of(address: &TransportAddr) -> Option<IpAddr> {
    match address {
        TransportAddr::Ip(address) => Some(address.ip().to_canonical()),
        _ => None,
    }
}

fn new_secret() -> Secret {
    let mut secret = Secret::default();
    getrandom::fill(&mut secret).expect("the system has a source of randomness");
    secret
}
