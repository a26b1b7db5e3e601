//! The server's half of the snapshot codec.

use std::cmp::Ordering;

use super::events::{self, WireEvent, cell_to_wire};
use super::part;
use super::rows;
use super::schema::Schema;
use super::table::{Row, Table};
use crate::core::{Event, Seat, Tick};
use crate::games::Collected;
use crate::protocol::wire::{put, put_part, to_client};
use crate::world::World;

/// Encodes a room's worlds as snapshots, once a tick for all clients together.
#[derive(Debug, Default)]
pub struct Encoder {
    /// The baseline: the table of a client that has received every snapshot so far.
    table: Table,
    tick: Tick,
    seats: Vec<Seat>,
    collected: Collected,
    events: Vec<WireEvent>,
    // Scratch buffers, kept to avoid allocating on each tick.
    rows: Vec<Row>,
    values: Vec<i32>,
}

/// One tick's snapshot, without the few bytes that differ between clients.
#[derive(Clone, Debug)]
pub struct Snapshot {
    tag: u8,
    tick: Tick,
    body: Vec<u8>,
}

impl Snapshot {
    /// Returns the frame for one client. `newest_input` is the tick of its newest input to have
    /// arrived.
    pub fn frame(&self, newest_input: Tick) -> Vec<u8> {
        let mut frame = Vec::with_capacity(self.body.len() + 6);
        put(&mut frame, &(self.tag, newest_input.0.wrapping_sub(self.tick.0) as i32));
        frame.extend(&self.body);
        frame
    }
}

impl Encoder {
    /// Takes the next tick's world and events, and returns the delta from the previous tick.
    pub fn advance(&mut self, world: &World, events: &[Event]) -> Snapshot {
        let schema = Schema::ours();
        rows::flatten(world, &mut self.rows, &mut self.values);
        let (removed, added) = diff_rows(&self.table.rows, &self.rows);
        self.table.edit_rows(schema, &removed, &added).expect("our own rows fit our own schema");
        let (mut misses, mut next, mut checked) = (Vec::new(), 0, 0);
        self.table.advance(schema, |guesses| {
            let unchecked =
                (checked..).zip(guesses[checked..].iter_mut().zip(&self.values[checked..]));
            for (index, (guess, &value)) in
                unchecked.filter(|(_, (guess, value))| **guess != **value)
            {
                misses.push(((index - next) as u32, value.wrapping_sub(*guess)));
                (*guess, next) = (value, index + 1);
            }
            checked = guesses.len();
        });

        let mut body = Vec::new();
        put_part(&mut body, part::REMOVED, &removed);
        put_part(&mut body, part::ADDED, &added);
        put_part(&mut body, part::MISSES, &misses);
        let seats_before = std::mem::replace(&mut self.seats, world.seats.to_vec());
        let collected_before = std::mem::replace(&mut self.collected, world.game.collected.clone());
        self.events = events.iter().map(events::to_wire).collect();
        self.tick = world.tick;
        self.put_other_parts(&mut body, &seats_before, &collected_before);
        Snapshot { tag: to_client::DELTA, tick: self.tick, body }
    }

    /// Returns the latest snapshot in full, for clients that lack the previous one.
    pub fn full(&self) -> Snapshot {
        let mut body = Vec::new();
        put(&mut body, &(self.tick.0, &self.table.rows, &self.table.values, &self.table.trends));
        self.put_other_parts(&mut body, &[], &Collected::default());
        Snapshot { tag: to_client::FULL, tick: self.tick, body }
    }

    /// Appends the names, collected items and events that are new to a client which already has
    /// `seats` and `collected`.
    fn put_other_parts(&self, body: &mut Vec<u8>, seats: &[Seat], collected: &Collected) {
        let is_known = |seat: &Seat| {
            seats.binary_search_by_key(&seat.id, Seat::id).is_ok_and(|i| seats[i].name == seat.name)
        };
        let new_seats = self.seats.iter().filter(|seat| !is_known(seat));
        let names: Vec<_> = new_seats.map(|seat| (seat.id.number(), seat.name())).collect();
        let toggles = self.collected.changes_since(collected).into_iter().map(|(cell, seats)| {
            (cell_to_wire(cell), seats.into_iter().map(|seat| seat.number()).collect::<Vec<_>>())
        });
        put_part(body, part::NAMES, &names);
        put_part(body, part::COLLECTED, &toggles.collect::<Vec<_>>());
        put_part(body, part::EVENTS, &self.events);
    }
}

/// Returns the indices in `old` to remove, and the rows to add with their indices in `new`.
fn diff_rows(old: &[Row], new: &[Row]) -> (Vec<u32>, Vec<(u32, Row)>) {
    let (mut removed, mut added) = (Vec::new(), Vec::new());
    let (mut from, mut to) = (0, 0);
    loop {
        let order = match (old.get(from), new.get(to)) {
            (None, None) => return (removed, added),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (Some(&before), Some(&after)) => rows::sort_key(before).cmp(&rows::sort_key(after)),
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
