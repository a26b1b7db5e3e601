//! The message that tells a room whose links are stalling.

use crate::core::SeatId;
use crate::protocol::wire::{Malformed, Parts, put_part, seat_from_wire, to_client};

const SEATS_PART: u8 = 0;

/// The seats whose round trips have lately varied enough to show in play. It replaces the previous
/// list, and a room with only steady links never sends it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnsteadySeats(pub Vec<SeatId>);

impl UnsteadySeats {
    /// Encodes the message as a binary frame. It has no head, so an older client skips it.
    pub fn encode(&self) -> Vec<u8> {
        let mut frame = vec![to_client::UNSTEADY_SEATS];
        put_part(&mut frame, SEATS_PART, &Vec::from_iter(self.0.iter().map(|seat| seat.number())));
        frame
    }

    pub(crate) fn read(parts: &Parts) -> Result<UnsteadySeats, Malformed> {
        let numbers = parts.bounded_list::<{ SeatId::MAX as usize }, _>(SEATS_PART)?;
        numbers.into_iter().map(seat_from_wire).collect::<Result<_, _>>().map(UnsteadySeats)
    }
}
