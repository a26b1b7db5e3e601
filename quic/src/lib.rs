//! Stompede's use of [iroh](https://docs.rs/iroh), which is QUIC between peers that are known by their
//! keys. It carries bytes, and knows nothing of the game.
//!
//! This crate is for Stompede's own crates, and its items may change in any release.
#![doc(hidden)]

mod congestion;
mod datagrams;
mod endpoint;
mod invite;
mod port_mapping;

pub use datagrams::{DatagramDialer, DatagramListener, Datagrams, Key};
pub use invite::{
    CodeError, DialError, Guest, GuestConfig, GuestKey, InviteCode, InviteHost, InviteStream,
    Relay, dial, wait_for_dialled_streams,
};
pub use port_mapping::{PortMapping, PortMappingState};
