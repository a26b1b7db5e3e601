//! What the server keeps for each seat and does not broadcast.

use std::collections::BTreeMap;

use stompede_shared::protocol::GuestId;
use stompede_shared::{SeatId, Tick, WorldCommand};

use super::names::Name;
use super::netcode::InputBuffer;

/// A seat whose keys have not come for this many ticks is away.
const AWAY_AFTER: u32 = 45;

#[derive(Default)]
pub(super) struct Seating {
    occupants: BTreeMap<SeatId, Occupant>,
    last_given: u16,
}

struct Occupant {
    name: Name,
    queue: InputBuffer,
    /// As the world was last told.
    is_away: bool,
}

impl Seating {
    pub(super) fn count(&self) -> usize {
        self.occupants.len()
    }

    /// Numbers go round in turn, so that a newcomer is not mistaken for whoever just left.
    pub(super) fn next_free(&mut self) -> SeatId {
        let numbers = (self.last_given + 1..=SeatId::MAX).chain(1..=self.last_given);
        let free = numbers.filter_map(SeatId::new).find(|seat| !self.occupants.contains_key(seat));
        free.inspect(|seat| self.last_given = seat.number()).expect("room was made")
    }

    pub(super) fn occupy(&mut self, seat: SeatId, name: Name, queue: InputBuffer) {
        self.occupants.insert(seat, Occupant { name, queue, is_away: false });
    }

    pub(super) fn vacate(&mut self, seat: SeatId) {
        self.occupants.remove(&seat);
    }

    pub(super) fn name(&self, seat: SeatId) -> Option<&Name> {
        self.occupants.get(&seat).map(|occupant| &occupant.name)
    }

    pub(super) fn names_but(&self, who: GuestId) -> impl Iterator<Item = &Name> {
        self.occupants.iter().filter(move |it| who.seat() != Some(*it.0)).map(|it| &it.1.name)
    }

    pub(super) fn rename(&mut self, seat: SeatId, name: Name) {
        self.occupants.entry(seat).and_modify(|occupant| occupant.name = name);
    }

    /// The ticks for which nobody has been heard steering a seat.
    pub(super) fn absence(&self, seat: SeatId) -> u32 {
        self.occupants.get(&seat).map_or(0, |occupant| occupant.queue.absence())
    }

    pub(super) fn queue(&mut self, seat: SeatId) -> &mut InputBuffer {
        &mut self.occupants.get_mut(&seat).expect("a connection's seats are occupied").queue
    }

    /// Exactly one input for every seat, and word of who has gone away or come back.
    pub(super) fn give_orders(&mut self, tick: Tick, orders: &mut Vec<WorldCommand>) {
        for (&seat, Occupant { queue, is_away, .. }) in &mut self.occupants {
            orders.push(WorldCommand::Input(seat, queue.take(tick)));
            if *is_away != (queue.is_abandoned() || queue.absence() >= AWAY_AFTER) {
                *is_away ^= true;
                orders.push(WorldCommand::Away(seat, *is_away));
            }
        }
    }
}
