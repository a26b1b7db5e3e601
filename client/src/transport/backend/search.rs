//! Asks the local network for servers by mDNS, until it is dropped.

use std::net::{IpAddr, SocketAddr};

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use stompede_shared::protocol::MDNS_SERVICE;
use stompede_shared::{Seat, printable};

use crate::Address;
use crate::transport::Tiding;

/// Anyone on the network can announce anything.
const MAX_ADDRESSES: usize = 4;

pub(crate) struct Search(ServiceDaemon, Receiver<ServiceEvent>);

impl Search {
    pub(crate) fn begin() -> Result<Search, String> {
        let browse = |daemon: ServiceDaemon| {
            daemon.browse(MDNS_SERVICE).map(|events| Search(daemon, events))
        };
        ServiceDaemon::new().and_then(browse).map_err(|error| error.to_string())
    }

    /// Since the last call.
    pub(crate) fn tidings(&self) -> Vec<Tiding> {
        let tidings = self.1.drain().filter_map(|event| match event {
            ServiceEvent::ServiceResolved(found) => {
                Some((found.fullname.clone(), Some(describe(&found))))
            }
            ServiceEvent::ServiceRemoved(_, id) => Some((id, None)),
            _ => None,
        });
        tidings.collect()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

/// A link-local IPv6 address is no use without its interface, which an [`Address`] cannot hold.
fn describe(found: &ResolvedService) -> (String, Vec<Address>) {
    let mut ips = Vec::from_iter(found.addresses.iter().map(|ip| ip.to_ip_addr()));
    ips.retain(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
    ips.sort();
    let addresses =
        ips.into_iter().take(MAX_ADDRESSES).map(|ip| SocketAddr::new(ip, found.port).into());
    let name = found.get_property_val_str("name").unwrap_or("A game");
    (printable(name, Seat::MAX_NAME_LEN), addresses.collect())
}
