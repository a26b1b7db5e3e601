//! The server's half of the snapshot codec.

use std::cmp::Ordering;

use super::events::{self, WireEvent, cell_to_wire};
use super::messages::{down, part};
use super::rows;
use super::schema::Schema;
use super::table::{Row, Table};
use super::wire::{put, put_part};
use crate::core::{Event, Seat, Tick};
use crate::games::Collected;
use crate::world::World;

/// Turns a room's worlds into snapshots: once a tick, however many clients there are.
#[derive(Debug, Default)]
pub struct Encoder {
    /// What a client has that has every snapshot so far.
    table: Table,
    tick: Tick,
    seats: Vec<Seat>,
    taken: Collected,
    events: Vec<WireEvent>,
    // Kept for their memory only.
    rows: Vec<Row>,
    values: Vec<i32>,
}

/// One tick's snapshot, less the few bytes that differ from client to client.
#[derive(Clone, Debug)]
pub struct Snapshot {
    tag: u8,
    tick: Tick,
    body: Vec<u8>,
}

impl Snapshot {
    /// The frame for a client whose newest input to have arrived is for `newest_input`.
    pub fn frame(&self, newest_input: Tick) -> Vec<u8> {
        let mut frame = Vec::with_capacity(self.body.len() + 6);
        put(&mut frame, &(self.tag, newest_input.0.wrapping_sub(self.tick.0) as i32));
        frame.extend(&self.body);
        frame
    }
}

impl Encoder {
    /// Takes in the next tick's world and events, and gives the snapshot for the clients that have
    /// the one before it.
    pub fn advance(&mut self, world: &World, events: &[Event]) -> Snapshot {
        let schema = Schema::ours();
        rows::lay_out(world, &mut self.rows, &mut self.values);
        let (removed, added) = edits(&self.table.rows, &self.rows);
        self.table.reshape(schema, &removed, &added).expect("our own rows fit our own schema");
        let (mut misses, mut next) = (Vec::new(), 0);
        self.table.advance(schema, |place, guess| {
            let value = self.values[place];
            if value != guess {
                misses.push(((place - next) as u32, value.wrapping_sub(guess)));
                next = place + 1;
            }
            value
        });

        let mut body = Vec::new();
        put_part(&mut body, part::REMOVED, &removed);
        put_part(&mut body, part::ADDED, &added);
        put_part(&mut body, part::MISSES, &misses);
        let seats_before = std::mem::replace(&mut self.seats, world.seats.to_vec());
        let taken_before = std::mem::replace(&mut self.taken, world.game.collected.clone());
        self.events = events.iter().map(events::to_wire).collect();
        self.tick = world.tick;
        self.put_the_rest(&mut body, &seats_before, &taken_before);
        Snapshot { tag: down::DELTA, tick: self.tick, body }
    }

    /// The latest snapshot, for the clients that do not have the one before it.
    pub fn full(&self) -> Snapshot {
        let mut body = Vec::new();
        put(&mut body, &(self.tick.0, &self.table.rows, &self.table.values, &self.table.trends));
        self.put_the_rest(&mut body, &[], &Collected::default());
        Snapshot { tag: down::FULL, tick: self.tick, body }
    }

    /// The parts that are not rows, for a client that has these seats and taken tiles.
    fn put_the_rest(&self, body: &mut Vec<u8>, seats: &[Seat], taken: &Collected) {
        let is_known = |seat: &Seat| {
            seats.binary_search_by_key(&seat.id, Seat::id).is_ok_and(|i| seats[i].name == seat.name)
        };
        let new_seats = self.seats.iter().filter(|seat| !is_known(seat));
        let names: Vec<_> = new_seats.map(|seat| (seat.id.number(), seat.name())).collect();
        let toggles = self.taken.changes_since(taken).into_iter().map(|(cell, seats)| {
            (cell_to_wire(cell), seats.into_iter().map(|seat| seat.number()).collect::<Vec<_>>())
        });
        put_part(body, part::NAMES, &names);
        put_part(body, part::TAKEN, &toggles.collect::<Vec<_>>());
        put_part(body, part::EVENTS, &self.events);
    }
}

/// The places in `old` to remove, and the rows to add with their places in `new`.
fn edits(old: &[Row], new: &[Row]) -> (Vec<u32>, Vec<(u32, Row)>) {
    let (mut removed, mut added) = (Vec::new(), Vec::new());
    let (mut from, mut to) = (0, 0);
    loop {
        let order = match (old.get(from), new.get(to)) {
            (None, None) => return (removed, added),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (Some(&before), Some(&after)) => rows::order(before).cmp(&rows::order(after)),
        };
        match order {
            Ordering::Less => removed.push(from as u32),
            Ordering::Greater => added.push((to as u32, new[to])),
            Ordering::Equal => {}
        }
        from += usize::from(order.is_le());
        to += usize::from(order.is_ge());
    }
}
