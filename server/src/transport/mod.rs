//! Streams and WebSockets: moves frames between the network and a room.

#[cfg_attr(not(feature = "quic"), path = "no_datagrams.rs")]
mod datagrams;
mod listener;
mod polled_stream;
mod socket;

pub(crate) use datagrams::DatagramListener;
pub(crate) use listener::listen;
pub(crate) use polled_stream::{Stream, Traffic};
pub(crate) use socket::Socket;
