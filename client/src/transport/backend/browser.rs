//! The browser backend, which uses the page's own `WebSocket` and `fetch`.

use std::net::IpAddr;
use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::Listing;

use super::response::{self, Body};
use super::{
    Address, ConnectError, MAX_MESSAGES_PER_READ, MAX_REASON_LEN, SocketEvent, bare_notice,
};
use crate::notices::{self, Text};
use crate::page;
use crate::session::Status;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// If it is dropped without [`Socket::close`], the server keeps the seats.
pub(super) struct Socket {
    id: u32,
    is_open: bool,
}

impl Socket {
    pub(super) fn is_idle_for(&self, time: Duration) -> bool {
        !self.is_open || page::page_socket_silence(self.id) >= time.as_secs_f64() * 1e3
    }

    pub(super) fn close(self) {
        page::page_socket_close(self.id, true);
    }

    pub(super) fn receive(&mut self, mut on_event: impl FnMut(SocketEvent)) {
        for frame in std::iter::from_fn(|| page::receive(self.id)).take(MAX_MESSAGES_PER_READ) {
            on_event(SocketEvent::Frame(frame.into()));
        }
        if let Some(reason) = page::end_of(self.id).filter(|_| self.is_open) {
            self.is_open = false;
            on_event(SocketEvent::Closed(if reason.is_empty() {
                notices::connection_lost()
            } else {
                let notice = page::last_text(self.id).and_then(|it| bare_notice::parse(&it));
                Text { value: printable(&reason, MAX_REASON_LEN), notice }
            }));
        }
    }

    pub(super) fn send(&mut self, frames: impl Iterator<Item = Vec<u8>>) {
        for frame in frames {
            page::send(self.id, &frame);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        page::page_socket_close(self.id, false);
    }
}

pub(super) struct ConnectAttempt {
    socket: Socket,
    authority: String,
}

impl ConnectAttempt {
    pub(super) fn start(address: &Address) -> Result<ConnectAttempt, ConnectError> {
        let authority = address.authority();
        let id = (!is_blocked(address)).then(|| page::open_socket(&address.to_string())).flatten();
        let Some(id) = id else {
            let reason = match is_mixed_content(address) {
                true => notices::needs_wss(authority),
                false => notices::down_or_full(authority),
            };
            return Err(reason.map(Status::Unreachable));
        };
        Ok(ConnectAttempt { socket: Socket { id, is_open: true }, authority })
    }

    pub(super) fn is_finished(&self) -> bool {
        !page::page_socket_is_opening(self.socket.id) || self.socket.is_idle_for(CONNECT_TIMEOUT)
    }

    /// The error is vague, since a browser hides the cause of a failure from the page.
    pub(super) fn result(self) -> Result<Socket, ConnectError> {
        if page::page_socket_has_opened(self.socket.id) {
            Ok(self.socket)
        } else {
            Err(notices::down_or_full(self.authority).map(Status::Unreachable))
        }
    }
}

pub(super) fn fetch_rooms(_: &Address) -> Result<Vec<Listing>, ConnectError> {
    Err(notices::room_list_unsupported().map(Status::Unreachable))
}

/// A GET request. Dropping it cancels it.
pub(crate) struct Download {
    address: Address,
    /// `None` if the browser would not make it.
    id: Option<u32>,
    has_ended: bool,
}

impl Download {
    pub(crate) fn start(address: &Address, path: &str, max_bytes: usize) -> Download {
        let start = || page::start_request(&(address.origin() + path), max_bytes);
        let id = (!is_blocked(address)).then(start);
        Download { address: address.clone(), id, has_ended: false }
    }

    /// Returns the result once, when it has come.
    pub(crate) fn poll(&mut self) -> Option<Body> {
        let status = u16::try_from(self.id.map_or(0, |id| page::page_request_status(id))).ok()?;
        if std::mem::replace(&mut self.has_ended, true) {
            return None;
        }
        let authority = self.address.authority();
        Some(match (self.id, status) {
            (None, _) => Err(notices::needs_wss(authority).map(Status::Unreachable)),
            (_, 0) => Err(notices::down_or_closed_to_pages(authority).map(Status::Unreachable)),
            (Some(id), _) => {
                let (notice, body) = page::response(id);
                response::body(&self.address, status, notice.as_deref(), body)
            }
        })
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        if let Some(id) = self.id {
            page::page_request_end(id);
        }
    }
}

fn is_mixed_content(address: &Address) -> bool {
    page::page_is_https() && !address.is_secure()
}

/// Most browsers allow mixed content from the player's own machine.
fn is_blocked(address: &Address) -> bool {
    let (host, _) = address.host_and_port();
    let is_loopback = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    is_mixed_content(address) && !is_loopback
}
