//! Streams and WebSockets: moves frames between the network and a room.

mod listener;
#[cfg(not(feature = "quic"))]
mod no_quic;
mod polled_stream;
mod second_path;
mod send_buffer;
mod socket;

pub(crate) use listener::listen;
#[cfg(not(feature = "quic"))]
pub(crate) use no_quic::{DatagramListener, Datagrams};
pub(crate) use polled_stream::{Stream, Traffic};
pub(crate) use socket::Socket;
#[cfg(feature = "quic")]
pub(crate) use stompede_quic::{DatagramListener, Datagrams};

pub(crate) fn random_secret() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    u128::from_le_bytes(bytes)
}
