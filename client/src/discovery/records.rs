//! The records that a server shows to anyone, and links to their replays.

use serde::Deserialize;
use stompede_shared::printable;

#[cfg(target_family = "wasm")]
use crate::page::link;
use crate::transport::{Address, Download};

const MAX_LIST_BYTES: usize = 8 << 20;
/// A little more than a server sends.
const MAX_REPLAY_BYTES: usize = 17 << 20;
const MAX_TEXT_LEN: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct ServerRecords {
    pub(crate) server: Address,
    /// Each leaderboard's are in order. Their texts are safe to show.
    pub(crate) records: Vec<ServerRecord>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ServerRecord {
    pub(crate) level: String,
    pub(crate) title: String,
    pub(crate) hash: String,
    pub(crate) activity: String,
    pub(crate) name: String,
    pub(crate) ticks: u32,
    /// Its replay's id.
    pub(crate) replay: Option<String>,
}

impl ServerRecords {
    pub(crate) fn download(server: &Address) -> Download {
        Download::start(server, "/records", MAX_LIST_BYTES)
    }

    pub(crate) fn parse(server: Address, json: &[u8]) -> Option<ServerRecords> {
        let mut records: Vec<ServerRecord> = serde_json::from_slice(json).ok()?;
        for it in &mut records {
            for text in [&mut it.level, &mut it.title, &mut it.activity, &mut it.name] {
                *text = printable(text, MAX_TEXT_LEN);
            }
        }
        Some(ServerRecords { server, records })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReplayLink {
    server: Address,
    id: String,
}

impl ReplayLink {
    /// The id goes into a URL, so all but its letters and digits are dropped.
    pub(crate) fn new(server: Address, id: &str) -> ReplayLink {
        let id = id.chars().filter(char::is_ascii_alphanumeric).take(MAX_TEXT_LEN).collect();
        ReplayLink { server, id }
    }

    /// The replay that the page's URL names.
    pub(crate) fn of_page() -> Option<ReplayLink> {
        Some(ReplayLink::new(server_of_page()?, &link("replay")?))
    }

    pub(crate) fn download(&self) -> Download {
        Download::start(&self.server, &format!("/replays/{}", self.id), MAX_REPLAY_BYTES)
    }

    /// A static page links to itself, since the server may have no browser client.
    pub(crate) fn url(&self) -> String {
        let (server, id) = (self.server.origin(), &self.id);
        match link("page") {
            Some(page) => format!("{page}#server={server}&replay={id}"),
            None => format!("{server}/#replay={id}"),
        }
    }
}

/// The server that sent the page, or that its URL names.
pub(crate) fn server_of_page() -> Option<Address> {
    link("server")?.parse().ok()
}

/// A window has no URL.
#[cfg(not(target_family = "wasm"))]
fn link(_key: &str) -> Option<String> {
    None
}
