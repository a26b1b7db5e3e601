//! The best times on a level.

use super::messages::down;
use super::wire::{AtMost, Malformed, message, take};
use crate::core::{Seat, printable};

/// A later server may list more than this release does.
const MAX_READ: usize = 1_024;

/// One line of a level's best times.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Who ran it.
    pub name: String,
    /// In ticks.
    pub time: u32,
    /// Whether it was run in this round.
    pub is_new: bool,
}

impl Record {
    /// The most that a level has.
    pub const MAX: usize = 10;

    /// With a name that is safe to show.
    pub fn new(name: &str, time: u32, is_new: bool) -> Record {
        Record { name: printable(name, Seat::MAX_NAME_LEN), time, is_new }
    }

    /// A table of them, the best first, as a binary frame.
    pub fn encode(table: &[Record]) -> Vec<u8> {
        message(
            down::RECORDS,
            &Vec::from_iter(table.iter().map(|it| (&it.name, it.time, it.is_new))),
        )
    }

    pub(super) fn read(head: &mut &[u8]) -> Result<Vec<Record>, Malformed> {
        let rows = take::<AtMost<MAX_READ, _>>(head)?.0.into_iter().take(Record::MAX);
        Ok(rows.map(|(name, time, is_new)| Record::new(name, time, is_new)).collect())
    }
}
