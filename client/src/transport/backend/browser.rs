//! The browser backend, which uses the page's own `WebSocket`.

use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::Listing;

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
        let socket = Socket { id: page::open_socket(&address.to_string()), is_open: true };
        Ok(ConnectAttempt { socket, authority: address.authority() })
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
