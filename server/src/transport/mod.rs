//! Streams and WebSockets: moves frames between the network and a room.

mod listener;
mod polled_stream;
mod socket;

pub(crate) use listener::listen;
pub(crate) use polled_stream::{Stream, Traffic};
pub(crate) use socket::Socket;
