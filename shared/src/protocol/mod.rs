//! The binary protocol: messages, and the codec that turns worlds into snapshots and back.
//!
//! `docs/protocol.md` describes the bytes.

mod chat;
mod code;
mod command;
mod couch;
mod decoder;
mod encoder;
mod events;
mod fixtures;
mod ghost;
mod greetings;
mod level;
mod messages;
mod notice;
mod records;
pub mod replay;
mod room;
mod rows;
mod schema;
mod table;
mod token;
mod wire;

#[doc(hidden)]
pub use crate::compat::protocol::*;
pub use chat::{Chat, GuestId};
pub use code::RoomCode;
pub use command::Command;
pub use couch::{Chair, Couch};
pub use decoder::{Decoder, Received};
pub use encoder::{Encoder, Snapshot};
pub use ghost::{Ghost, GhostFrame, GhostRecorder};
pub use greetings::{Goodbye, Hello, Welcome};
pub use messages::{Inputs, ToServer};
#[doc(hidden)]
pub use notice::{Notice, NoticeArg};
pub use records::Record;
pub use room::{Listing, Offer, RoomState};
pub use token::Token;
pub use wire::Malformed;

/// The version of the message layout. Additions that an older peer can skip do not change it.
pub const PROTOCOL_VERSION: u32 = 1;

/// Changes whenever [`World::step`](crate::World::step) would give another result. A client
/// predicts only if it has the server's version. Best times do not depend on it.
pub const RULES_VERSION: u32 = 2;

/// The port of a server that names none.
pub const DEFAULT_PORT: u16 = 7660;

/// The DNS-SD service under which a server announces itself on its local network.
pub const MDNS_SERVICE: &str = "_stompede._tcp.local.";

/// The size of the largest message that a server accepts.
pub const MAX_BYTES_UP: usize = 4 << 10;

/// The size of the largest message that a client accepts, which is enough for any level.
pub const MAX_BYTES_DOWN: usize = 16 << 20;
