//! A room's seats: each one's name, input buffer and idleness, and the commands that are queued for
//! the world.

use std::collections::BTreeMap;
use std::vec::Drain;

use stompede_shared::protocol::GuestId;
use stompede_shared::{Input, RoomRules, SeatId, Tick, World, WorldCommand};

use super::names::Name;
use crate::room::netcode::InputBuffer;

/// A seat that has had no input for this many ticks is shown as away.
const AWAY_AFTER: u32 = 45;

pub(in crate::room) struct Seats {
    occupants: BTreeMap<SeatId, Occupant>,
    capacity: usize,
    last_number: u16,
    /// Whether a name or the house rules have changed since handicaps were last given out.
    are_handicaps_stale: bool,
    /// The commands for the next step, in the order in which they arose.
    commands: Vec<WorldCommand>,
}

struct Occupant {
    name: Name,
    inputs: InputBuffer,
    is_bot: bool,
    /// The ticks since its last key in which the game has waited for one.
    ticks_without_key: u32,
    // What the world was last told.
    is_away: bool,
    is_idle: bool,
    has_handicap: bool,
}

impl Occupant {
    /// Counts one tick, and returns whether the player is then idle.
    fn count_idle_tick(&mut self, seat: SeatId, input: Input, world: &World) -> bool {
        let limit = world.idle_after().filter(|_| !self.is_bot && input == Input::default());
        let Some(limit) = limit else {
            self.ticks_without_key = 0;
            return false;
        };
        self.ticks_without_key =
            self.ticks_without_key.saturating_add(world.awaits_input(seat).into());
        self.ticks_without_key >= limit
    }
}

impl Seats {
    pub(super) fn new(capacity: usize) -> Seats {
        let (occupants, commands) = Default::default();
        Seats { occupants, capacity, last_number: 0, are_handicaps_stale: false, commands }
    }

    pub(in crate::room) fn count(&self) -> usize {
        self.occupants.len()
    }

    pub(in crate::room) fn ids(&self) -> impl Iterator<Item = SeatId> {
        self.occupants.keys().copied()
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

    /// Queues exactly one input for every seat, and any change in who is away or idle. Returns the
    /// seats that have just become idle.
    pub(super) fn queue_inputs(&mut self, tick: Tick, world: &World) -> Vec<SeatId> {
        let mut newly_idle = Vec::new();
        for (&seat, occupant) in &mut self.occupants {
            let inputs = &mut occupant.inputs;
            let input = inputs.take(tick);
            self.commands.push(WorldCommand::Input(seat, input));
            let is_away = inputs.is_disconnected() || inputs.ticks_without_input() >= AWAY_AFTER;
            if occupant.is_away != is_away {
                occupant.is_away = is_away;
                self.commands.push(WorldCommand::Away(seat, is_away));
            }
            let is_idle = occupant.count_idle_tick(seat, input, world);
            if std::mem::replace(&mut occupant.is_idle, is_idle) != is_idle {
                self.commands.push(WorldCommand::Idle(seat, is_idle));
                newly_idle.extend(is_idle.then_some(seat));
            }
        }
        newly_idle
    }

    /// Counts something other than a key of the game, such as a line of chat, as activity.
    pub(in crate::room) fn mark_active(&mut self, seat: SeatId) {
        let Some(occupant) = self.occupants.get_mut(&seat) else { return };
        occupant.ticks_without_key = 0;
        if std::mem::take(&mut occupant.is_idle) {
            self.commands.push(WorldCommand::Idle(seat, false));
        }
    }

    pub(super) fn is_idle(&self, seat: SeatId) -> bool {
        self.occupants.get(&seat).is_some_and(|occupant| occupant.is_idle)
    }

    /// Call it when the house rules have changed.
    pub(in crate::room) fn invalidate_handicaps(&mut self) {
        self.are_handicaps_stale = true;
    }

    /// Queues any change in who has a handicap.
    pub(in crate::room) fn queue_handicaps(&mut self, rules: &RoomRules) {
        if !std::mem::take(&mut self.are_handicaps_stale) {
            return;
        }
        for (&seat, occupant) in &mut self.occupants {
            let has_handicap = rules.has_handicap(seat, &occupant.name.shown);
            if std::mem::replace(&mut occupant.has_handicap, has_handicap) != has_handicap {
                self.commands.push(WorldCommand::Handicap(seat, has_handicap));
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
        let (ticks_without_key, is_away, is_idle, has_handicap) = Default::default();
        let occupant =
            Occupant { name, inputs, is_bot, ticks_without_key, is_away, is_idle, has_handicap };
        self.occupants.insert(seat, occupant);
        self.invalidate_handicaps();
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
        self.invalidate_handicaps();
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
