//! The best times on a level.

use crate::core::{Seat, printable};
use crate::protocol::wire::{BoundedVec, Malformed, message, take, to_client};

/// A later server may list more than this release does.
const MAX_ROWS_ACCEPTED: usize = 1_024;

/// One line of a level's best times.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The runner's name.
    pub name: String,
    /// The time, in ticks.
    pub time: u32,
    /// Whether it was run in this round.
    pub is_new: bool,
}

impl Record {
    /// The limit on the records of one level.
    pub const MAX: usize = 10;

    /// Returns a record whose name has been made printable.
    pub fn new(name: &str, time: u32, is_new: bool) -> Record {
        Record { name: printable(name, Seat::MAX_NAME_LEN), time, is_new }
    }

    /// Encodes a table of records, fastest first, as a binary frame.
    pub fn encode(table: &[Record]) -> Vec<u8> {
        message(
            to_client::RECORDS,
            &Vec::from_iter(table.iter().map(|it| (&it.name, it.time, it.is_new))),
        )
    }

    pub(crate) fn read(head: &mut &[u8]) -> Result<Vec<Record>, Malformed> {
        let rows = take::<BoundedVec<MAX_ROWS_ACCEPTED, _>>(head)?.0.into_iter().take(Record::MAX);
        Ok(rows.map(|(name, time, is_new)| Record::new(name, time, is_new)).collect())
    }
}
