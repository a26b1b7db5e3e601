//! Asks the router to forward a TCP port, renews the mapping, and removes it at the end.

mod gateway;
mod lease;
mod nat_pmp;
mod pcp;
mod upnp;

use std::net::{Ipv4Addr, SocketAddrV4};
use std::num::NonZeroU16;
use std::time::Duration;

use futures::future::join_all;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use self::lease::{Lease, Protocol};
use self::pcp::PcpClient;

/// How long [`PortMapping::remove`] waits for the router.
const REMOVAL_TIMEOUT: Duration = Duration::from_secs(2);
/// The pause before asking again after a failure, since the host may change the router's settings.
const RETRY_INTERVAL: Duration = Duration::from_secs(60);

/// What came of asking the router. Any state but `Asking` can follow any other: a failed request is
/// repeated every minute, and a router can withdraw a mapping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortMappingState {
    /// The first request is under way.
    Asking,
    /// The router forwards this public address to the port.
    Mapped(SocketAddrV4),
    /// No router answered by UPnP, PCP or NAT-PMP.
    NoRouter,
    /// A router answered, but gave no mapping.
    Refused,
    /// The router has no public address: it is behind the provider's NAT, or another router's.
    SharedAddress,
}

/// A TCP port mapping on the router. Dropping it removes the mapping in the background, if the
/// runtime lives long enough.
#[derive(Debug)]
pub struct PortMapping {
    state: watch::Receiver<PortMappingState>,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl PortMapping {
    /// Starts asking for a mapping to `port` on this machine's LAN address. Call it inside a tokio
    /// runtime. The public port may differ.
    pub fn start(port: NonZeroU16) -> PortMapping {
        let (report, state) = watch::channel(PortMappingState::Asking);
        let (stop, stopped) = oneshot::channel();
        PortMapping { state, stop, task: tokio::spawn(maintain(port, report, stopped)) }
    }

    /// Returns a receiver that is notified only when the state differs from the last.
    pub fn state(&self) -> watch::Receiver<PortMappingState> {
        self.state.clone()
    }

    /// Removes the mapping, and waits up to two seconds for the router.
    pub async fn remove(self) {
        drop(self.stop);
        let _ = timeout(REMOVAL_TIMEOUT, self.task).await;
    }
}

async fn maintain(
    port: NonZeroU16,
    state: watch::Sender<PortMappingState>,
    mut stopped: oneshot::Receiver<()>,
) {
    let report = |new| state.send_if_modified(|old| std::mem::replace(old, new) != new);
    let mut pcp = PcpClient::new(port);
    let removal = loop {
        // A request is never cancelled, since that could leave a mapping that nothing removes.
        match ask(port, &mut pcp).await {
            Outcome::Pcp(address) => {
                report(state_at(address));
                let renewing = async {
                    while let Some(address) = pcp.renew().await {
                        report(state_at(address));
                    }
                };
                if is_stopped_during(renewing, &mut stopped).await {
                    break pcp.remove().await;
                }
            }
            Outcome::Lease(mut lease) => {
                let renewing = async {
                    while let Some(address) = lease.next_address().await {
                        report(state_at(address));
                    }
                };
                if is_stopped_during(renewing, &mut stopped).await {
                    break lease.remove().await;
                }
            }
            Outcome::Failed(reason) => {
                report(reason);
                if is_stopped_during(sleep(RETRY_INTERVAL), &mut stopped).await {
                    return;
                }
            }
        }
    };
    if let Err(error) = removal {
        tracing::warn!("the router's port mapping was not removed: {error}");
    }
}

async fn is_stopped_during(work: impl Future, stopped: &mut oneshot::Receiver<()>) -> bool {
    tokio::select! {
        _ = work => false,
        _ = stopped => true,
    }
}

enum Outcome {
    Pcp(SocketAddrV4),
    Lease(Lease),
    Failed(PortMappingState),
}

/// Tries PCP, NAT-PMP and UPnP, until one gives a mapping.
async fn ask(port: NonZeroU16, pcp: &mut PcpClient) -> Outcome {
    let has_pcp = PcpClient::probe().await;
    if has_pcp && let Some(address) = pcp.request().await {
        return Outcome::Pcp(address);
    }
    let probe = || join_all([Protocol::NatPmp, Protocol::Upnp].map(|it| Lease::probe(it, port)));
    let mut probes = probe().await;
    if probes.iter().all(Option::is_none) {
        // A probe is one datagram, which may have been lost.
        probes = probe().await;
    }
    let has_answered = has_pcp || probes.iter().any(Option::is_some);
    for mut lease in probes.into_iter().flatten() {
        if lease.request().await {
            return Outcome::Lease(lease);
        }
    }
    // Behind another NAT some routers map a private address. Others, such as miniupnpd, refuse, and
    // say that they have no external address.
    let mut external_ip = nat_pmp::external_ip().await;
    if external_ip.is_none() && has_answered {
        external_ip = upnp::external_ip().await;
    }
    Outcome::Failed(match external_ip {
        Some(ip) if !is_public(ip) => PortMappingState::SharedAddress,
        None if !has_answered => PortMappingState::NoRouter,
        _ => PortMappingState::Refused,
    })
}

fn state_at(address: SocketAddrV4) -> PortMappingState {
    if is_public(*address.ip()) {
        PortMappingState::Mapped(address)
    } else {
        PortMappingState::SharedAddress
    }
}

fn is_public(ip: Ipv4Addr) -> bool {
    // 100.64.0.0/10 is for carrier NAT (RFC 6598), and 192.0.0.0/29 for DS-Lite (RFC 7335).
    let is_shared = matches!(ip.octets(), [100, 64..128, ..] | [192, 0, 0, 0..8]);
    !(is_shared || ip.is_private() || ip.is_link_local() || ip.is_unspecified())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mapping_at_a_private_or_carrier_address_is_reported_as_shared() {
        let state = |ip: &str| state_at(SocketAddrV4::new(ip.parse().unwrap(), 7660));
        for ip in "10.0.0.2 172.31.0.2 192.168.1.2 100.64.0.0 100.127.255.255 192.0.0.2".split(' ')
        {
            assert_eq!(state(ip), PortMappingState::SharedAddress, "{ip}");
        }
        for ip in ["100.63.255.255", "100.128.0.0", "172.32.0.1", "203.0.113.7"] {
            assert!(matches!(state(ip), PortMappingState::Mapped(_)), "{ip}");
        }
    }
}
