//! Stompede's authoritative server.
//!
//! A [`Room`] is one game and does no I/O: frames go in, [`Room::tick`] steps the world, and frames
//! come out. A [`Server`] runs any number of rooms behind one port.

// The layers. Each imports only those above it. These use no runtime, thread, file or clock:
mod ip_network;
mod limits;
mod notices;

mod playlist;

mod observers;

mod room;

// These do the I/O:
mod access;
mod storage;
mod transport;

mod config;
mod metrics;

mod hosted_room;

mod lobby;

mod http;
mod ops;

mod server;

mod compat;

pub use access::Bans;
#[doc(hidden)]
pub use compat::*;
pub use config::Settings;
pub use hosted_room::Room;
pub use ip_network::Network;
pub use limits::Limits;
pub use lobby::BotPool;
#[doc(hidden)]
pub use notices::notice_samples;
pub use room::{ConnectionId, Outgoing, snapshot_as_json};
#[doc(hidden)]
pub use room::{DocumentStore, snapshot_with_events};
#[doc(hidden)]
pub use server::ShutdownReason;
pub use server::{Listen, Server};
pub use storage::{Archive, RecordEntry};
