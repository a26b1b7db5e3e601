//! What the server keeps for each seat and does not broadcast.

use std::collections::BTreeMap;

use stompede_shared::{Order, SeatId, Tick};

use super::input_queue::InputQueue;

#[derive(Default)]
pub(super) struct Seating {
    occupants: BTreeMap<SeatId, Occupant>,
    last_given: u16,
}

struct Occupant {
    /// A seat with no socket has none.
    token: Option<u128>,
    queue: InputQueue,
}

impl Seating {
    pub(super) fn count(&self) -> usize {
        self.occupants.len()
    }

    /// Numbers go round in turn, so that a newcomer is not mistaken for whoever just left.
    pub(super) fn next_free(&mut self, count: usize) -> Vec<SeatId> {
        let numbers = (self.last_given + 1..=SeatId::MOST).chain(1..=self.last_given);
        let free =
            numbers.filter_map(SeatId::new).filter(|seat| !self.occupants.contains_key(seat));
        let seats: Vec<SeatId> = free.take(count).collect();
        self.last_given = seats.last().map_or(self.last_given, |seat| seat.number());
        seats
    }

    pub(super) fn occupy(&mut self, seat: SeatId, token: Option<u128>, queue: InputQueue) {
        self.occupants.insert(seat, Occupant { token, queue });
    }

    pub(super) fn vacate(&mut self, seat: SeatId) {
        self.occupants.remove(&seat);
    }

    pub(super) fn token(&self, seat: SeatId) -> Option<u128> {
        self.occupants.get(&seat)?.token
    }

    pub(super) fn queue(&mut self, seat: SeatId) -> &mut InputQueue {
        &mut self.occupants.get_mut(&seat).expect("a connection's seats are occupied").queue
    }

    /// Exactly one input for every seat.
    pub(super) fn inputs_for(&mut self, tick: Tick) -> impl Iterator<Item = Order> {
        self.occupants
            .iter_mut()
            .map(move |(&seat, occupant)| Order::Input(seat, occupant.queue.take(tick)))
    }
}
