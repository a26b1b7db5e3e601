//! Stompede's authoritative server.
//!
//! A [`Room`] is one game and does no I/O: frames go in, [`Room::tick`] steps the world, and frames
//! come out. A [`Server`] runs any number of rooms behind one port. Built for wasm32, the crate has
//! the room alone.

// Each layer has items that only the console, the sockets or the archive use. The linker drops them.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

// The layers. Each imports only those above it. These use no runtime, thread, file or clock:
mod ip_network;
mod limits;
mod notices;

mod playlist;

mod observers;

#[cfg_attr(target_family = "wasm", allow(unused_imports))]
mod room;

// These do the I/O:
#[cfg(not(target_family = "wasm"))]
mod access;
#[cfg_attr(target_family = "wasm", path = "storage/browser.rs")]
mod storage;
#[cfg(not(target_family = "wasm"))]
mod transport;

mod config;
#[cfg(not(target_family = "wasm"))]
mod metrics;

mod hosted_room;

mod job_queue;

#[cfg(not(target_family = "wasm"))]
mod room_manager;

#[cfg(not(target_family = "wasm"))]
mod http;
#[cfg(not(target_family = "wasm"))]
mod ops;

#[cfg(not(target_family = "wasm"))]
mod server;

#[cfg(not(target_family = "wasm"))]
mod compat;

#[cfg(not(target_family = "wasm"))]
pub use access::Bans;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use compat::*;
pub use config::Settings;
pub use hosted_room::Room;
pub use ip_network::Network;
#[doc(hidden)]
pub use job_queue::JobQueue;
pub use limits::Limits;
#[doc(hidden)]
pub use notices::notice_samples;
pub use room::{ConnectionId, Outgoing, snapshot_as_json};
#[doc(hidden)]
pub use room::{DocumentStore, snapshot_with_events};
#[cfg(not(target_family = "wasm"))]
pub use room_manager::BotPool;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use server::ShutdownReason;
#[cfg(not(target_family = "wasm"))]
pub use server::{Listen, Server};
#[cfg(not(target_family = "wasm"))]
pub use storage::{Archive, RecordEntry};
