//! Keeps an eye on the rooms of one server, or of all that announce themselves on this network.
//! Nothing is asked before there is a lookout, or after it is dropped.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use stompede_shared::protocol::{Listing, MDNS_SERVICE};
use stompede_shared::{Seat, printable};

use crate::{Address, Status};

const REFRESH: Duration = Duration::from_secs(2);
/// Anyone on the network can announce anything.
const MOST_SERVERS: usize = 64;
const MOST_ADDRESSES: usize = 4;

/// The address that answered and its rooms, or why none did.
pub(super) type Answer = Result<(Address, Vec<Listing>), Status>;

pub(super) struct Lookout {
    mdns: Option<(ServiceDaemon, Receiver<ServiceEvent>)>,
    servers: BTreeMap<String, Sighting>,
}

#[derive(Default)]
pub(super) struct Sighting {
    pub(super) name: String,
    pub(super) answer: Option<Answer>,
    addresses: Vec<Address>,
    question: Option<JoinHandle<Option<Answer>>>,
    answered_at: Option<Instant>,
}

impl Lookout {
    pub(super) fn on(server: Address) -> Lookout {
        let sighting = Sighting { addresses: vec![server], ..Sighting::default() };
        Lookout { mdns: None, servers: [(String::new(), sighting)].into() }
    }

    pub(super) fn on_the_network() -> Result<Lookout, String> {
        let browse =
            |daemon: ServiceDaemon| daemon.browse(MDNS_SERVICE).map(|events| (daemon, events));
        let mdns = ServiceDaemon::new()
            .and_then(browse)
            .map_err(|error| format!("cannot search the network: {error}"))?;
        Ok(Lookout { mdns: Some(mdns), servers: BTreeMap::new() })
    }

    pub(super) fn is_on_the_network(&self) -> bool {
        self.mdns.is_some()
    }

    /// The servers as they are now. It never waits.
    pub(super) fn look(&mut self) -> impl Iterator<Item = &Sighting> {
        for event in self.mdns.iter().flat_map(|(_, events)| events.drain()) {
            match event {
                ServiceEvent::ServiceResolved(found)
                    if self.servers.len() < MOST_SERVERS
                        || self.servers.contains_key(&found.fullname) =>
                {
                    self.servers.entry(found.fullname.clone()).or_default().learn(&found);
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.servers.remove(&name)),
                _ => {}
            }
        }
        self.servers.values_mut().for_each(Sighting::refresh);
        self.servers.values()
    }
}

impl Drop for Lookout {
    fn drop(&mut self) {
        self.mdns.iter().for_each(|(daemon, _)| drop(daemon.shutdown()));
    }
}

impl Sighting {
    /// A link-local IPv6 address is no use without its interface, which an [`Address`] cannot hold.
    fn learn(&mut self, found: &ResolvedService) {
        let mut ips = Vec::from_iter(found.addresses.iter().map(|ip| ip.to_ip_addr()));
        ips.retain(|ip| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
        ips.sort();
        let address = |ip| SocketAddr::new(ip, found.port).into();
        self.addresses = ips.into_iter().take(MOST_ADDRESSES).map(address).collect();
        self.name =
            printable(found.get_property_val_str("name").unwrap_or("A game"), Seat::LONGEST_NAME);
        self.answered_at = None;
    }

    fn refresh(&mut self) {
        if let Some(question) = self.question.take_if(|question| question.is_finished()) {
            (self.answer, self.answered_at) =
                (question.join().ok().flatten(), Some(Instant::now()));
        }
        if self.question.is_none() && self.answered_at.is_none_or(|then| then.elapsed() > REFRESH) {
            let addresses = self.addresses.clone();
            self.question = thread::Builder::new().spawn(move || ask(addresses)).ok();
        }
    }
}

fn ask(addresses: Vec<Address>) -> Option<Answer> {
    let mut answers =
        addresses.into_iter().map(|address| address.rooms().map(|rooms| (address, rooms)));
    answers
        .next()
        .map(|first| first.or_else(|failure| answers.find(Result::is_ok).unwrap_or(Err(failure))))
}
