//! Keeps an eye on the rooms of one server, or of all that announce themselves on this network.
//! Nothing is asked before there is a lookout, or after it is dropped.

use std::collections::BTreeMap;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use stompede_shared::protocol::Listing;

use crate::discovery::Search;
use crate::{Address, Status, time};

const REFRESH: Duration = Duration::from_secs(2);
/// Anyone on the network can announce anything.
const MAX_SERVERS: usize = 64;

/// The address that answered and its rooms, or why none did.
pub(super) type Answer = Result<(Address, Vec<Listing>), Status>;

pub(super) struct Lookout {
    mdns: Option<Search>,
    servers: BTreeMap<String, Sighting>,
}

#[derive(Default)]
pub(super) struct Sighting {
    pub(super) name: String,
    pub(super) answer: Option<Answer>,
    addresses: Vec<Address>,
    question: Option<JoinHandle<Option<Answer>>>,
    answered_at: Option<Duration>,
}

impl Lookout {
    pub(super) fn on(server: Address) -> Lookout {
        let sighting = Sighting { addresses: vec![server], ..Sighting::default() };
        Lookout { mdns: None, servers: [(String::new(), sighting)].into() }
    }

    pub(super) fn on_the_network() -> Result<Lookout, String> {
        let mdns =
            Search::begin().map_err(|cause| format!("cannot search the network: {cause}"))?;
        Ok(Lookout { mdns: Some(mdns), servers: BTreeMap::new() })
    }

    pub(super) fn is_on_the_network(&self) -> bool {
        self.mdns.is_some()
    }

    /// The servers as they are now. It never waits.
    pub(super) fn look(&mut self) -> impl Iterator<Item = &Sighting> {
        for (id, found) in self.mdns.iter().flat_map(Search::tidings) {
            match found {
                Some((name, addresses))
                    if self.servers.len() < MAX_SERVERS || self.servers.contains_key(&id) =>
                {
                    let server = self.servers.entry(id).or_default();
                    (server.name, server.addresses, server.answered_at) = (name, addresses, None);
                }
                Some(_) => {}
                None => drop(self.servers.remove(&id)),
            }
        }
        self.servers.values_mut().for_each(Sighting::refresh);
        self.servers.values()
    }
}

impl Sighting {
    fn refresh(&mut self) {
        if let Some(question) = self.question.take_if(|question| question.is_finished()) {
            (self.answer, self.answered_at) = (question.join().ok().flatten(), Some(time::now()));
        }
        if self.question.is_none()
            && self.answered_at.is_none_or(|then| time::now() > then + REFRESH)
        {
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
