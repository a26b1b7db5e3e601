//! A set of seats, as one bit for each.

use super::SeatId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeatSet([u64; SeatId::MAX as usize / 64]);

impl SeatSet {
    pub(crate) fn contains(&self, seat: SeatId) -> bool {
        let (word, bit) = SeatSet::position(seat);
        self.0[word] & bit != 0
    }

    pub(crate) fn toggle(&mut self, seat: SeatId) {
        let (word, bit) = SeatSet::position(seat);
        self.0[word] ^= bit;
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == SeatSet::default()
    }

    /// The seats that are in one of the two sets only.
    pub(crate) fn differences(self, other: SeatSet) -> impl Iterator<Item = SeatId> {
        (1..=SeatId::MAX)
            .filter_map(SeatId::new)
            .filter(move |&s| self.contains(s) != other.contains(s))
    }

    fn position(seat: SeatId) -> (usize, u64) {
        let index = usize::from(seat.number() - 1);
        (index / 64, 1 << (index % 64))
    }
}
