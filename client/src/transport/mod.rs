//! Runs a session over a real WebSocket, or against a room on the same thread.
//!
//! `client` owns the session, and a `remote` or a `local` transport. `remote` gets sockets from
//! `connector`, and moves frames through `delayed_socket`. Only `backend` differs between the desktop
//! and the browser.

mod address;
#[cfg_attr(target_family = "wasm", path = "backend/browser.rs")]
mod backend;
mod bare_notice;
#[cfg(all(test, feature = "window"))]
pub(crate) mod canned_responses;
mod client;
mod connector;
mod delay_line;
mod delayed_socket;
#[cfg_attr(any(not(feature = "quic"), target_family = "wasm"), path = "no_invite.rs")]
mod invite;
#[cfg(feature = "window")]
mod local;
mod remote;
mod response;
mod second_path;
mod tcp_model;

pub use address::Address;
#[cfg(feature = "window")]
pub(crate) use backend::Download;
pub use client::Client;
pub use delay_line::{DelayLine, Lag};
#[cfg(feature = "window")]
pub use local::{LocalRoom, SharedRoom};
#[cfg(feature = "window")]
pub(crate) use response::{MAX_ROOM_LIST_BYTES, room_list};

use bytes::Bytes;

use crate::notices::{Text, WithNotice};
use crate::session::Status;

/// Bounds the reads in one update, so that a server cannot freeze the client by flooding it.
const MAX_MESSAGES_PER_READ: usize = 1_024;
/// The limit on characters in a reason that comes from a server or a library.
const MAX_REASON_LEN: usize = 200;

/// Why a connection could not be made: [`Status::Unreachable`] or [`Status::Refused`].
type ConnectError = WithNotice<Status>;

enum SocketEvent {
    Frame(Bytes),
    Closed(Text),
}
