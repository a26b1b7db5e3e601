//! Stands in for `datagrams.rs` in a browser, and in a build without the feature `quic`.

use std::time::Duration;

use super::SocketEvent;
use super::backend::Socket;
use crate::session::Session;

#[derive(Default)]
pub(super) struct DatagramPath {}

impl DatagramPath {
    pub(super) fn receive(
        &mut self,
        socket: &mut Socket,
        _: Duration,
        on_event: impl FnMut(SocketEvent),
    ) {
        socket.receive(on_event);
    }

    pub(super) fn update(&mut self, _: &mut Socket, _: &mut Session, _: Duration) {}

    pub(super) fn send(&mut self, socket: &mut Socket, frames: impl Iterator<Item = Vec<u8>>) {
        socket.send(frames);
    }
}
