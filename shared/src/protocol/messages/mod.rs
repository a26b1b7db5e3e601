//! Every message other than a snapshot: its type, and how it is encoded and decoded.

mod chat;
mod check;
mod command;
mod couch;
mod ghost;
mod handshake;
pub(super) mod level;
mod level_objects;
mod notice;
mod phrase;
mod preview;
mod records;
mod room_code;
mod room_state;
mod run_report;
mod to_server;
mod token;
mod unsteady_seats;
mod upload;

pub use chat::{Chat, GuestId};
pub use check::{LevelCheck, Mark};
pub use command::Command;
pub use couch::{Chair, Couch};
pub use ghost::{Ghost, GhostFrame, GhostRecorder};
pub use handshake::{Goodbye, Hello, Welcome};
pub use notice::{Notice, NoticeArg};
pub use phrase::Phrase;
pub use preview::Preview;
pub use records::Record;
pub use room_code::RoomCode;
pub use room_state::{Listing, Offer, RoomState};
pub use run_report::RunReport;
pub use to_server::{Inputs, ToServer};
pub use token::Token;
pub use unsteady_seats::UnsteadySeats;
pub use upload::UploadChunk;

/// The limit, in characters, on the reason for a refusal.
pub(super) const MAX_REASON_LEN: usize = 300;
