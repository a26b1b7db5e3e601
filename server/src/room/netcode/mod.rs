//! The server's netcode: inputs in, and snapshots out. `docs/netcode.md` explains it.

mod back_pressure;
mod broadcast;
mod input_buffer;
mod round_trips;
mod snapshot_stream;

pub(super) use broadcast::{Broadcaster, Recipient};
pub(super) use input_buffer::InputBuffer;
pub(super) use snapshot_stream::{ACK_TIMEOUT_SECONDS, SnapshotStream};
