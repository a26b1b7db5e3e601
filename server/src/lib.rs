//! Stompede's authoritative server.
//!
//! A [`Room`] is one game and does no I/O: frames go in, [`Room::tick`] steps the world, and frames
//! come out. A [`Server`] runs any number of rooms behind one port.

mod allowance;
mod archive;
mod bot_quota;
mod compat;
mod gate;
mod limits;
mod net;
mod playlist;
mod refusal;
mod room;
mod settings;
mod thinkers;

pub use archive::{Archive, RecordEntry};
#[doc(hidden)]
pub use compat::*;
pub use gate::{Bans, Network};
pub use limits::Limits;
pub use net::{Listen, Server};
pub use room::{ConnectionId, Outgoing, Room, snapshot_as_json};
pub use settings::Settings;
pub use thinkers::BotPool;
