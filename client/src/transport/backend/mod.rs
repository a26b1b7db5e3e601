//! The desktop's way to a server. `browser.rs` is the browser's, with the same items.

mod rooms;
#[cfg(feature = "window")]
mod search;
mod socket;
mod stream;
#[cfg(feature = "tls")]
mod tls;

#[cfg(feature = "window")]
pub(crate) use search::Search;
pub(super) use socket::Socket;

use std::thread::{self, JoinHandle};

use crate::{Address, Status};

/// A socket that is being opened, on a thread of its own.
pub(super) struct Attempt(JoinHandle<Result<Socket, Status>>);

impl Attempt {
    pub(super) fn begin(address: &Address) -> Result<Attempt, Status> {
        let address = address.clone();
        let thread = thread::Builder::new().spawn(move || Socket::connect(&address));
        thread.map(Attempt).map_err(|error| Status::Unreachable(error.to_string()))
    }

    pub(super) fn has_ended(&self) -> bool {
        self.0.is_finished()
    }

    pub(super) fn outcome(self) -> Result<Socket, Status> {
        self.0.join().unwrap_or_else(|_| Err(Status::Unreachable("the attempt crashed".into())))
    }
}
