//! Stands in for `stompede_quic` in a build without the feature `quic`. A second path is then always a
//! WebSocket.

use std::net::{IpAddr, SocketAddr};

use hyper::body::Bytes;

pub(crate) struct DatagramListener;

impl DatagramListener {
    pub(crate) fn new(_: SocketAddr) -> DatagramListener {
        DatagramListener
    }

    pub(super) fn expect(&self, _: IpAddr, _: [u8; 32]) -> Option<([u8; 32], Datagrams)> {
        None
    }
}

pub(crate) enum Datagrams {}

impl Datagrams {
    pub(super) fn send(&self, _: Vec<u8>) {
        match *self {}
    }

    pub(super) fn try_receive(&self) -> Option<Bytes> {
        match *self {}
    }

    pub(super) fn is_closed(&self) -> bool {
        match *self {}
    }
}
