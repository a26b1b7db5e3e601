//! The client's half of the snapshot codec: applies full snapshots and deltas, and rebuilds worlds.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::events::{self, cell_from_wire};
use super::part;
use super::rows::SchemaMapping;
use super::schema::Schema;
use super::table::{MAX_ROWS, MAX_VALUES, Row, Table};
use crate::core::{Cell, Event, Seat, SeatId, Tick};
use crate::games::Collected;
use crate::protocol::wire::{
    BoundedVec, Malformed, Parts, ensure, seat_from_wire, take, to_client,
};
use crate::world::World;

/// The limit on cells with collected items. Past it, a collected coin is still drawn.
const MAX_COLLECTED_CELLS: usize = 1 << 16;
/// The limit on one tick's events. They only trigger effects and sounds, so any more are skipped.
const MAX_EVENTS: usize = 4_096;

type SeatNumbers = BoundedVec<{ SeatId::MAX as usize }, u16>;
type Values = BoundedVec<MAX_VALUES, i32>;

/// Decodes the snapshots of one connection.
#[derive(Clone)]
pub(crate) struct SnapshotDecoder {
    /// The server's schema, which may be from another release.
    schema: Schema,
    mapping: SchemaMapping,
    baseline: Option<Baseline>,
}

/// What a snapshot carries apart from its world.
pub(crate) struct SnapshotInfo {
    pub(crate) tick: Tick,
    pub(crate) newest_input: Tick,
    pub(crate) events: Vec<Event>,
}

/// The newest snapshot, which the next delta is applied to.
#[derive(Clone)]
struct Baseline {
    tick: Tick,
    table: Table,
    names: BTreeMap<SeatId, Arc<str>>,
    collected: Collected,
    /// Built lazily, because a client often needs only the last of a burst of snapshots.
    world: OnceLock<World>,
}

impl SnapshotDecoder {
    pub(crate) fn new(schema: Schema) -> SnapshotDecoder {
        SnapshotDecoder { mapping: SchemaMapping::new(&schema), schema, baseline: None }
    }

    /// Drops the baseline, so the next snapshot must be a full one.
    pub(crate) fn reset(&mut self) {
        self.baseline = None;
    }

    pub(crate) fn world(&self) -> Option<&World> {
        let baseline = self.baseline.as_ref()?;
        Some(baseline.world.get_or_init(|| {
            let mut world = World::empty(baseline.tick);
            world.game.collected = baseline.collected.clone();
            self.mapping.fill(&mut world, &baseline.table, &self.schema, &baseline.names);
            world
        }))
    }

    /// Reads a full snapshot or a delta. `frame` is what follows the tag.
    pub(crate) fn read(&mut self, tag: u8, mut frame: &[u8]) -> Result<SnapshotInfo, Malformed> {
        let input_margin: i32 = take(&mut frame)?;
        if tag == to_client::FULL {
            self.baseline = Some(Baseline::read(&self.schema, &mut frame)?);
        }
        let baseline =
            self.baseline.as_mut().ok_or(Malformed("a delta came before any full snapshot"))?;
        let parts = Parts::read(frame)?;
        baseline.world.take();
        if tag == to_client::DELTA {
            baseline.apply_delta(&self.schema, &parts)?;
        }
        for (number, name) in parts.list::<(u16, &str)>(part::NAMES)? {
            let seat = seat_from_wire(number)?;
            baseline.names.insert(seat, Seat::display_name(seat, name));
        }
        parts.for_each(part::COLLECTED, |(cell, seats)| {
            baseline.toggle_collected(cell_from_wire(cell), &seats)
        })?;
        let mut events = Vec::new();
        parts.for_each(part::EVENTS, |event| {
            events.extend(events::from_wire(event).filter(|_| events.len() < MAX_EVENTS));
            Ok(())
        })?;
        let newest_input = Tick(baseline.tick.0.wrapping_add_signed(input_margin));
        Ok(SnapshotInfo { tick: baseline.tick, newest_input, events })
    }
}

impl Baseline {
    /// Reads the head of a full snapshot.
    fn read(schema: &Schema, head: &mut &[u8]) -> Result<Baseline, Malformed> {
        let (tick, rows, values, trends): (_, BoundedVec<MAX_ROWS, Row>, Values, Values) =
            take(head)?;
        Ok(Baseline {
            tick: Tick(tick),
            table: Table::new(schema, rows.0, values.0, trends.0)?,
            names: BTreeMap::new(),
            collected: Collected::default(),
            world: OnceLock::new(),
        })
    }

    fn toggle_collected(&mut self, cell: Cell, seats: &SeatNumbers) -> Result<(), Malformed> {
        if self.collected.len() < MAX_COLLECTED_CELLS || self.collected.has_any(cell) {
            for &number in seats.iter() {
                self.collected.toggle(cell, seat_from_wire(number)?);
            }
        }
        Ok(())
    }

    fn apply_delta(&mut self, schema: &Schema, parts: &Parts) -> Result<(), Malformed> {
        self.tick = self.tick.after(1);
        self.table.edit_rows(schema, &parts.list(part::REMOVED)?, &parts.list(part::ADDED)?)?;
        // Each miss gives the number of correct guesses before it, and its own error.
        let misses = parts.bounded_list::<MAX_VALUES, (u32, i32)>(part::MISSES)?;
        let mut next = 0;
        let indexed = misses.into_iter().map(|(skipped, error)| {
            next += u64::from(skipped) + 1;
            (next - 1, error)
        });
        let mut misses = indexed.peekable();
        self.table.advance(schema, |guesses| {
            while let Some((at, error)) = misses.next_if(|&(at, _)| at < guesses.len() as u64) {
                guesses[at as usize] = guesses[at as usize].wrapping_add(error);
            }
        });
        ensure(misses.peek().is_none(), "a correction lies past the last field")
    }
}
