//! Polls the room list of one server, or of every server that announces itself on the local
//! network. Polling stops when the [`Discovery`] is dropped.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod mdns;
mod records;

pub(crate) use records::{ReplayLink, ServerRecord, ServerRecords, server_of_page};

use std::collections::BTreeMap;
use std::time::Duration;

use stompede_shared::protocol::Listing;

use crate::notices::{Text, WithNotice};
use crate::session::Status;
use crate::time;
use crate::transport::{Address, Download, MAX_ROOM_LIST_BYTES, room_list};
use mdns::Search;

const POLL_INTERVAL: Duration = Duration::from_secs(2);
/// A limit is needed because anyone on the network can announce any number of servers.
const MAX_SERVERS: usize = 64;

/// The address that responded and its rooms, or why no address did.
pub(crate) type Response = Result<(Address, Vec<Listing>), WithNotice<Status>>;

/// A change among the servers on the local network.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser cannot search"))]
enum SearchEvent {
    Found { id: String, name: Option<String>, addresses: Vec<Address> },
    Gone { id: String },
}

pub(crate) struct Discovery {
    mdns: Option<Search>,
    servers: BTreeMap<String, Server>,
}

#[derive(Default)]
pub(crate) struct Server {
    /// The name that it announced, if any.
    pub(crate) name: Option<String>,
    pub(crate) response: Option<Response>,
    addresses: Vec<Address>,
    request: Option<Request>,
    responded_at: Option<Duration>,
}

/// Tries each of a server's addresses in turn.
struct Request {
    download: Download,
    address: Address,
    untried: std::vec::IntoIter<Address>,
    first_failure: Option<WithNotice<Status>>,
}

impl Discovery {
    pub(crate) fn of_server(server: Address) -> Discovery {
        let entry = Server { addresses: vec![server], ..Server::default() };
        Discovery { mdns: None, servers: [(String::new(), entry)].into() }
    }

    pub(crate) fn of_local_network() -> Result<Discovery, Text> {
        let mdns = Search::start()?;
        Ok(Discovery { mdns: Some(mdns), servers: BTreeMap::new() })
    }

    pub(crate) fn is_local_network(&self) -> bool {
        self.mdns.is_some()
    }

    /// Returns the latest known state of each server, without blocking.
    pub(crate) fn poll(&mut self) -> impl Iterator<Item = &Server> {
        for event in self.mdns.iter().flat_map(Search::poll_events) {
            match event {
                SearchEvent::Found { id, name, addresses }
                    if self.servers.len() < MAX_SERVERS || self.servers.contains_key(&id) =>
                {
                    let server = self.servers.entry(id).or_default();
                    (server.name, server.addresses, server.responded_at) = (name, addresses, None);
                }
                SearchEvent::Found { .. } => {}
                SearchEvent::Gone { id } => drop(self.servers.remove(&id)),
            }
        }
        self.servers.values_mut().for_each(Server::refresh);
        self.servers.values()
    }
}

impl Server {
    fn refresh(&mut self) {
        if let Some(response) = self.request.as_mut().and_then(Request::poll) {
            (self.response, self.responded_at) = (Some(response), Some(time::now()));
            self.request = None;
        }
        if self.request.is_none()
            && self.responded_at.is_none_or(|then| time::now() > then + POLL_INTERVAL)
        {
            self.request = Request::start(self.addresses.clone().into_iter());
        }
    }
}

impl Request {
    fn start(mut untried: std::vec::IntoIter<Address>) -> Option<Request> {
        let address = untried.next()?;
        let download = Download::start(&address, "/rooms", MAX_ROOM_LIST_BYTES);
        Some(Request { download, address, untried, first_failure: None })
    }

    /// Returns the first success, or else the first failure.
    fn poll(&mut self) -> Option<Response> {
        let failure = match room_list(&self.address, self.download.poll()?) {
            Ok(rooms) => return Some(Ok((self.address.clone(), rooms))),
            Err(failure) => self.first_failure.take().unwrap_or(failure),
        };
        let Some(next) = Request::start(std::mem::take(&mut self.untried)) else {
            return Some(Err(failure));
        };
        *self = Request { first_failure: Some(failure), ..next };
        None
    }
}
