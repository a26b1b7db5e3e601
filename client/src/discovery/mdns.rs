//! Searches the local network for servers with mDNS.

use std::net::{IpAddr, SocketAddr};

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use stompede_shared::protocol::MDNS_SERVICE;
use stompede_shared::{Seat, printable};

use super::SearchEvent;
use crate::notices::{self, Text};

/// Announcements are untrusted, so only this many of a server's addresses are kept.
const MAX_ADDRESSES: usize = 4;

/// An mDNS query that runs until it is dropped.
pub(super) struct Search {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
}

impl Search {
    pub(super) fn start() -> Result<Search, Text> {
        let daemon = ServiceDaemon::new().map_err(notices::system_error)?;
        let events = daemon.browse(MDNS_SERVICE).map_err(notices::system_error)?;
        Ok(Search { daemon, events })
    }

    /// Returns the changes since the last call, without blocking.
    pub(super) fn poll_events(&self) -> Vec<SearchEvent> {
        let events = self.events.drain().filter_map(|event| match event {
            ServiceEvent::ServiceResolved(service) => Some(found(&service)),
            ServiceEvent::ServiceRemoved(_, id) => Some(SearchEvent::Gone { id }),
            _ => None,
        });
        events.collect()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}

fn found(service: &ResolvedService) -> SearchEvent {
    let mut ips = Vec::from_iter(service.addresses.iter().map(|ip| ip.to_ip_addr()));
    // A link-local IPv6 address needs its interface, which an `Address` cannot hold.
    ips.retain(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
    ips.sort();
    let addresses =
        ips.into_iter().take(MAX_ADDRESSES).map(|ip| SocketAddr::new(ip, service.port).into());
    let name = service.get_property_val_str("name").map(|it| printable(it, Seat::MAX_NAME_LEN));
    SearchEvent::Found { id: service.fullname.clone(), name, addresses: addresses.collect() }
}
