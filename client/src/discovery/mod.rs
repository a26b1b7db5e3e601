//! Finds servers on the local network.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod mdns;

#[cfg(target_family = "wasm")]
pub(crate) use browser::Search;
#[cfg(not(target_family = "wasm"))]
pub(crate) use mdns::Search;

use crate::transport::Address;

/// The name and the addresses that a server has announced.
type Announcement = (String, Vec<Address>);

/// A server's id, with its latest announcement or `None` if it has gone.
type SearchEvent = (String, Option<Announcement>);
