//! Stands in for `datagrams.rs` in a build without the feature `quic`. It never answers a client's key.

use std::net::{IpAddr, SocketAddr};

use stompede_shared::protocol::datagram::DatagramKey;

use super::polled_stream::{Stream, Traffic};

pub(crate) struct DatagramListener;

impl DatagramListener {
    pub(crate) fn new(_: SocketAddr) -> DatagramListener {
        DatagramListener
    }
}

pub(super) struct DatagramPath;

impl DatagramPath {
    pub(super) fn beside(_: &Stream) -> DatagramPath {
        DatagramPath
    }

    pub(super) fn handle_key(
        &mut self,
        _: DatagramKey,
        _: IpAddr,
        _: &DatagramListener,
    ) -> Option<DatagramKey> {
        None
    }

    pub(super) fn receive(&mut self, _: &mut Traffic) {}

    pub(super) fn accept_stream_frame(&mut self) -> bool {
        true
    }

    pub(super) fn poll_frame(&mut self) -> Option<Vec<u8>> {
        None
    }

    pub(super) fn handle_sent(&mut self, _: &[u8]) {}

    pub(super) fn flush(&mut self, _: &mut Traffic) {}
}
