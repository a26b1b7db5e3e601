//! Stands in for `quic.rs` in a browser, and in a build without the feature `quic`.

use bytes::Bytes;

use crate::transport::Address;
use crate::transport::backend::Socket;

pub(super) fn shared_with(_: &Socket) -> Option<Datagrams> {
    None
}

pub(super) enum Dialer {}

impl Dialer {
    pub(super) fn beside(_: &Socket, _: &Address) -> Option<Dialer> {
        None
    }

    pub(super) fn key(&self) -> [u8; 32] {
        match *self {}
    }

    pub(super) fn connect(self, _: [u8; 32]) -> Datagrams {
        match self {}
    }
}

pub(super) enum Datagrams {}

impl Datagrams {
    pub(super) fn send(&self, _: Vec<u8>) {
        match *self {}
    }

    pub(super) fn try_receive(&self) -> Option<Bytes> {
        match *self {}
    }
}
