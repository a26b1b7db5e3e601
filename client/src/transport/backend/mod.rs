//! The desktop backend: tungstenite over TCP, TLS or an invite's QUIC stream. `browser.rs` has the
//! same items for a browser.

mod http;
#[cfg(feature = "quic")]
mod invited;
mod socket;
mod stream;
#[cfg(feature = "tls")]
mod tls;

#[cfg(feature = "window")]
pub(crate) use self::http::Download;
pub(super) use self::http::fetch_rooms;
pub(super) use socket::Socket;
#[cfg(feature = "quic")]
pub(super) use stream::Carrier;

use std::thread::{self, JoinHandle};

use super::{Address, ConnectError};
use crate::notices;
use crate::session::Status;

/// A socket that is being opened on its own thread.
pub(super) struct ConnectAttempt(JoinHandle<Result<Socket, ConnectError>>);

impl ConnectAttempt {
    pub(super) fn start(address: &Address) -> Result<ConnectAttempt, ConnectError> {
        let address = address.clone();
        let thread = thread::Builder::new().spawn(move || Socket::connect(&address));
        thread
            .map(ConnectAttempt)
            .map_err(|error| notices::system_error(error).map(Status::Unreachable))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub(super) fn result(self) -> Result<Socket, ConnectError> {
        self.0.join().unwrap_or_else(|_| Err(notices::connect_crashed().map(Status::Unreachable)))
    }
}
