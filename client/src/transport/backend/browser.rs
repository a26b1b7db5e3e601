//! The browser's way to a server: its own WebSocket, and nothing else.

use std::time::Duration;

use stompede_shared::printable;
use stompede_shared::protocol::Listing;

use super::{Arrival, BROKE_OFF, MAX_MESSAGES_AT_ONCE, Tiding};
use crate::{Address, Status, page};

const PATIENCE: Duration = Duration::from_secs(10);

/// Dropping it leaves its seats kept.
pub(super) struct Socket {
    number: u32,
    is_open: bool,
}

impl Socket {
    pub(super) fn is_quiet_for(&self, time: Duration) -> bool {
        !self.is_open || page::page_socket_silence(self.number) >= time.as_secs_f64() * 1e3
    }

    pub(super) fn leave(self) {
        page::page_socket_close(self.number, true);
    }

    pub(super) fn receive(&mut self, mut take: impl FnMut(Arrival)) {
        let frames = std::iter::from_fn(|| page::receive(self.number));
        frames.take(MAX_MESSAGES_AT_ONCE).for_each(|frame| take(Arrival::Frame(frame.into())));
        if let Some(reason) = page::end_of(self.number).filter(|_| self.is_open) {
            self.is_open = false;
            take(Arrival::Closed(if reason.is_empty() {
                BROKE_OFF.into()
            } else {
                printable(&reason, 200)
            }));
        }
    }

    pub(super) fn send(&mut self, frames: impl Iterator<Item = Vec<u8>>) {
        frames.for_each(|frame| page::send(self.number, &frame));
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        page::page_socket_close(self.number, false);
    }
}

pub(super) struct Attempt(Socket, String);

impl Attempt {
    pub(super) fn begin(address: &Address) -> Result<Attempt, Status> {
        let socket = Socket { number: page::open_socket(&address.to_string()), is_open: true };
        Ok(Attempt(socket, address.authority()))
    }

    pub(super) fn has_ended(&self) -> bool {
        !page::page_socket_is_opening(self.0.number) || self.0.is_quiet_for(PATIENCE)
    }

    /// A browser keeps the cause of a failure from the page.
    pub(super) fn outcome(self) -> Result<Socket, Status> {
        match page::page_socket_has_opened(self.0.number) {
            true => Ok(self.0),
            false => Err(Status::Unreachable(format!("the server at {} is down or full", self.1))),
        }
    }
}

/// A page has no UDP, so there never is one.
pub(crate) enum Search {}

impl Search {
    pub(crate) fn begin() -> Result<Search, String> {
        Err("a browser does not allow it".into())
    }

    pub(crate) fn tidings(&self) -> Vec<Tiding> {
        match *self {}
    }
}

impl Address {
    /// It fails, since a page may not wait for an answer.
    pub fn rooms(&self) -> Result<Vec<Listing>, Status> {
        Err(Status::Unreachable("a browser cannot list rooms".into()))
    }
}
