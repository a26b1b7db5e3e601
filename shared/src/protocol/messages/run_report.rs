//! The message that tells a player of their own run in a time trial.

use crate::core::SeatId;
use crate::protocol::wire::{Malformed, Parts, put_part, seat_from_wire, to_client};

const RUN: u8 = 0;
const SPLITS: u8 = 1;
const GHOST: u8 = 2;

/// A run so far. It is sent at each checkpoint and at the goal, and only for a run that can set a
/// record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunReport {
    /// The runner.
    pub seat: SeatId,
    /// The clock at each checkpoint after the start, or 0 for one that was missed.
    pub splits: Vec<u32>,
    /// The clock at the goal.
    pub time: Option<u32>,
    /// With a time, the run's [ghost](super::Ghost::decode), unless it took too long for one.
    pub ghost: Vec<u8>,
}

impl RunReport {
    /// Later checkpoints have no split.
    pub const MAX_SPLITS: usize = 64;

    /// Encodes the message as a binary frame. It has no head, so an older client skips it.
    pub fn encode(&self) -> Vec<u8> {
        let mut frame = vec![to_client::RUN_REPORT];
        put_part(&mut frame, RUN, &[(self.seat.number(), self.time)]);
        put_part(&mut frame, SPLITS, &self.splits);
        put_part(&mut frame, GHOST, &self.ghost);
        frame
    }

    pub(crate) fn read(parts: &Parts) -> Result<Option<RunReport>, Malformed> {
        let Some((seat, time)) = parts.bounded_list::<1, _>(RUN)?.pop() else { return Ok(None) };
        Ok(Some(RunReport {
            seat: seat_from_wire(seat)?,
            splits: parts.bounded_list::<{ RunReport::MAX_SPLITS }, _>(SPLITS)?,
            time,
            ghost: parts.bounded_list::<{ super::ghost::MAX_BYTES }, _>(GHOST)?,
        }))
    }
}
