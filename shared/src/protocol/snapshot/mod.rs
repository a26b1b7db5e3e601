//! The snapshot codec: delta compression of worlds.
//!
//! A world is flattened into a table of integers, which a schema describes. Both ends guess each
//! value from the previous snapshot in the same way, so a delta holds only the misses: the values
//! that were guessed wrong.

mod decoder;
mod encoder;
mod events;
mod rows;
mod schema;
mod table;

pub(super) use decoder::{SnapshotDecoder, SnapshotInfo};
pub use encoder::{Encoder, Snapshot};
pub(super) use schema::Schema;

/// Tags of a snapshot's parts.
mod part {
    pub(super) const REMOVED: u8 = 0;
    pub(super) const ADDED: u8 = 1;
    pub(super) const MISSES: u8 = 2;
    pub(super) const NAMES: u8 = 3;
    pub(super) const COLLECTED: u8 = 4;
    pub(super) const EVENTS: u8 = 5;
}
