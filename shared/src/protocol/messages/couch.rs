//! A couch: the up to four seats that share one connection.

use super::MAX_REASON_LEN;
use crate::core::{EntityId, SeatId, printable};
use crate::protocol::wire::{Malformed, message, seat_from_wire, take, to_client};

/// One of the four positions on a [`Couch`]. A player keeps their chair while others come and go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chair(pub(super) u8);

impl Chair {
    /// All chairs, in order. By default, the names in a hello get the first ones.
    pub const ALL: [Chair; 4] = [Chair(0), Chair(1), Chair(2), Chair(3)];

    /// Its index in [`Chair::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(in crate::protocol) fn from_wire(index: u8) -> Result<Chair, Malformed> {
        Chair::ALL.get(usize::from(index)).copied().ok_or(Malformed("a couch has four chairs"))
    }
}

/// The seat on each chair of one connection. A spectator's is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Couch([Option<SeatId>; Chair::ALL.len()]);

impl Couch {
    /// Returns a couch with these seats on its first chairs.
    pub fn of(seats: &[SeatId]) -> Couch {
        Couch(Chair::ALL.map(|chair| seats.get(chair.index()).copied()))
    }

    /// The seat on a chair.
    pub fn seat(self, chair: Chair) -> Option<SeatId> {
        self.0[chair.index()]
    }

    /// Puts a seat on a chair, or takes it off.
    pub fn set(&mut self, chair: Chair, seat: Option<SeatId>) {
        self.0[chair.index()] = seat;
    }

    /// Its seats, in the order of their chairs.
    pub fn seats(self) -> impl Iterator<Item = SeatId> + Clone {
        self.0.into_iter().flatten()
    }

    /// Whether a seat is on one of its chairs.
    #[doc(hidden)]
    pub fn contains(self, seat: SeatId) -> bool {
        self.0.contains(&Some(seat))
    }

    /// The first of its seats.
    pub fn first(self) -> Option<SeatId> {
        self.seats().next()
    }

    /// Returns the chair whose seat controls this entity, if there is one.
    pub fn chair_of(self, player: EntityId) -> Option<Chair> {
        let seat = player.seat()?;
        Chair::ALL.into_iter().find(|&chair| self.seat(chair) == Some(seat))
    }

    /// Pairs each seat with its chair's item in `by_chair`.
    pub fn paired_with<T: Copy>(self, by_chair: &[T]) -> impl Iterator<Item = (SeatId, T)> {
        self.0.into_iter().zip(by_chair).filter_map(|(seat, &item)| Some((seat?, item)))
    }

    /// Encodes the reply to a request for a chair, with the reason if the request was refused.
    pub fn encode(self, refusal: Option<(Chair, String)>) -> Vec<u8> {
        let seats = self.0.map(|seat| seat.map(SeatId::number));
        message(to_client::COUCH, &(seats, refusal.map(|(chair, reason)| (chair.0, reason))))
    }

    pub(crate) fn read(head: &mut &[u8]) -> Result<(Couch, Option<(Chair, String)>), Malformed> {
        let (numbers, refusal): ([Option<u16>; 4], Option<(u8, &str)>) = take(head)?;
        let mut couch = Couch::default();
        for (chair, number) in Chair::ALL.into_iter().zip(numbers) {
            couch.set(chair, number.map(seat_from_wire).transpose()?);
        }
        let refusal = refusal.map(|(chair, reason)| {
            Ok((Chair::from_wire(chair)?, printable(reason, MAX_REASON_LEN)))
        });
        Ok((couch, refusal.transpose()?))
    }
}
