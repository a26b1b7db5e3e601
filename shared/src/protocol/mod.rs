//! The binary protocol: messages, and the codec that turns worlds into snapshots and back.
//!
//! `docs/protocol.md` describes the bytes.

#[doc(hidden)]
pub mod datagram;
mod decoder;
mod editor;
mod event_names;
mod messages;
mod pose;
pub mod replay;
mod snapshot;
mod wire;

#[doc(hidden)]
pub use crate::compat::protocol::*;
pub use decoder::{Decoder, Received};
#[doc(hidden)]
pub use editor::{Author, AuthorId, Cursor, EditorRequest, EditorState, EditorUpdate, SaveState};
#[doc(hidden)]
pub use event_names::EventDetail;
#[doc(hidden)]
pub use messages::RunReport;
#[doc(hidden)]
pub use messages::UploadChunk;
pub use messages::{
    Chair, Chat, Command, Couch, Ghost, GhostFrame, GhostRecorder, Goodbye, GuestId, Hello, Inputs,
    Listing, Offer, Record, RoomCode, RoomState, ToServer, Token, Welcome,
};
#[doc(hidden)]
pub use messages::{LevelCheck, Mark};
#[doc(hidden)]
pub use messages::{Notice, NoticeArg, Phrase, Preview, UnsteadySeats};
#[doc(hidden)]
pub use pose::Pose;
pub use snapshot::{Encoder, Snapshot};
pub use wire::Malformed;

/// The version of the message layout. Additions that an older peer can skip do not change it.
pub const PROTOCOL_VERSION: u32 = 1;

/// The version of the game's rules. It changes whenever [`World::step`](crate::World::step) would
/// give a different result. A client predicts only if its version matches the server's. Best times
/// do not depend on it.
pub const RULES_VERSION: u32 = 3;

/// The port that is used when an address has none.
pub const DEFAULT_PORT: u16 = 7660;

/// The DNS-SD service under which a server announces itself on its local network.
pub const MDNS_SERVICE: &str = "_stompede._tcp.local.";

/// The size of the largest message that a server accepts.
pub const MAX_BYTES_UP: usize = 4 << 10;

/// The size of the largest message that a client accepts, which is enough for any level.
pub const MAX_BYTES_DOWN: usize = 16 << 20;
