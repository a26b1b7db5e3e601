//! A room's seats: each one's name and input buffer, and the commands that are queued for the world.

use std::collections::BTreeMap;
use std::vec::Drain;

use stompede_shared::protocol::GuestId;
use stompede_shared::{SeatId, Tick, WorldCommand};

use super::names::Name;
use crate::room::netcode::InputBuffer;

/// A seat that has had no input for this many ticks is shown as away.
const AWAY_AFTER: u32 = 45;

pub(in crate::room) struct Seats {
    occupants: BTreeMap<SeatId, Occupant>,
    capacity: usize,
    last_number: u16,
    /// The commands for the next step, in the order in which they arose.
    commands: Vec<WorldCommand>,
}

struct Occupant {
    name: Name,
    inputs: InputBuffer,
    /// What the world was last told.
    is_away: bool,
}

impl Seats {
    pub(super) fn new(capacity: usize) -> Seats {
        Seats { occupants: BTreeMap::new(), capacity, last_number: 0, commands: Vec::new() }
    }

    pub(in crate::room) fn count(&self) -> usize {
        self.occupants.len()
    }

    pub(in crate::room) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(in crate::room) fn queue(&mut self, command: WorldCommand) {
        self.commands.push(command);
    }

    pub(in crate::room) fn drain_commands(&mut self) -> Drain<'_, WorldCommand> {
        self.commands.drain(..)
    }

    /// Queues exactly one input for every seat, and any change in who is away.
    pub(super) fn queue_inputs(&mut self, tick: Tick) {
        for (&seat, occupant) in &mut self.occupants {
            let inputs = &mut occupant.inputs;
            self.commands.push(WorldCommand::Input(seat, inputs.take(tick)));
            let is_away = inputs.is_disconnected() || inputs.ticks_without_input() >= AWAY_AFTER;
            if occupant.is_away != is_away {
                occupant.is_away = is_away;
                self.commands.push(WorldCommand::Away(seat, is_away));
            }
        }
    }

    /// Numbers are given out round-robin, so that a new player is not mistaken for one who just left.
    pub(super) fn next_free(&mut self) -> SeatId {
        let numbers = (self.last_number + 1..=SeatId::MAX).chain(1..=self.last_number);
        let free = numbers.filter_map(SeatId::new).find(|seat| !self.occupants.contains_key(seat));
        let seat = free.expect("the caller has freed a seat");
        self.last_number = seat.number();
        seat
    }

    pub(super) fn occupy(&mut self, seat: SeatId, name: Name, is_bot: bool, inputs: InputBuffer) {
        tracing::info!(%seat, name = name.shown, "joined");
        self.queue(WorldCommand::Join(seat, name.shown.clone()));
        if is_bot {
            self.queue(WorldCommand::MarkAsBot(seat));
        }
        self.occupants.insert(seat, Occupant { name, inputs, is_away: false });
    }

    pub(super) fn vacate(&mut self, seat: SeatId) {
        tracing::info!(%seat, "left");
        self.queue(WorldCommand::Leave(seat));
        self.occupants.remove(&seat);
    }

    pub(super) fn rename(&mut self, seat: SeatId, name: Name) {
        tracing::info!(%seat, name = name.shown, "is renamed");
        self.queue(WorldCommand::Rename(seat, name.shown.clone()));
        self.occupants.entry(seat).and_modify(|occupant| occupant.name = name);
    }

    pub(super) fn name(&self, seat: SeatId) -> Option<&Name> {
        self.occupants.get(&seat).map(|occupant| &occupant.name)
    }

    pub(super) fn names_except(&self, who: GuestId) -> impl Iterator<Item = &Name> {
        let others = self.occupants.iter().filter(move |&(&seat, _)| who.seat() != Some(seat));
        others.map(|(_, occupant)| &occupant.name)
    }

    pub(super) fn ticks_without_input(&self, seat: SeatId) -> u32 {
        self.occupants.get(&seat).map_or(0, |occupant| occupant.inputs.ticks_without_input())
    }

    pub(super) fn input_buffer(&mut self, seat: SeatId) -> &mut InputBuffer {
        &mut self.occupants.get_mut(&seat).expect("a connection's seats are occupied").inputs
    }
}
