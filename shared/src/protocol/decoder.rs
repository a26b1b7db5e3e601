//! The client's half of the protocol: reads everything that a server sends.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::events::{self, cell_from_wire};
use super::messages::{down, part, seat};
use super::rows::Translation;
use super::schema::Schema;
use super::table::{MAX_ROWS, MAX_VALUES, Row, Table};
use super::wire::{AtMost, Malformed, Parts, ensure, take};
use super::{Chair, Chat, Couch, Ghost, Goodbye, Record, RoomState, Welcome};
use crate::core::{Cell, Event, Seat, SeatId, Tick};
use crate::games::Collected;
use crate::level::Level;
use crate::world::World;

pub(super) const MAX_REASON_LEN: usize = 300;
/// Many times what our schema takes.
const MAX_WELCOME_BYTES: usize = 256 << 10;
/// The cells with something taken that a client keeps track of. In any more, coins go on showing.
const MAX_TAKEN: usize = 1 << 16;
/// Of one tick. Events only make sights and sounds, so any more are passed over.
const MAX_EVENTS: usize = 4_096;

type Takers = AtMost<{ SeatId::MAX as usize }, u16>;
type Values = AtMost<MAX_VALUES, i32>;

/// A message from the server.
#[derive(Debug)]
#[non_exhaustive]
pub enum Received {
    /// The client is in.
    Welcome(Welcome),
    /// The level of the snapshots that follow.
    Level(Box<Level>),
    /// A snapshot. [`Decoder::world`] now has its world.
    #[non_exhaustive]
    Snapshot {
        /// Its tick.
        tick: Tick,
        /// The tick of the client's newest input to have reached the server by then.
        newest_input: Tick,
        /// What happened in that tick.
        events: Vec<Event>,
    },
    /// The connection's seats, after it asked for a change. If a chair could not be taken, why not.
    Couch(Couch, Option<(Chair, String)>),
    /// A line of chat.
    Chat(Chat),
    /// The room's state, on joining and when it has changed.
    Room(RoomState),
    /// The level's best times, the best first. They hold until the next level.
    Records(Vec<Record>),
    /// The run to race against, until the next level.
    Ghost(Ghost),
    /// The connection is about to be closed.
    Goodbye(Goodbye),
}

/// Follows one connection's messages, and keeps the world of its newest snapshot.
#[derive(Clone, Default)]
pub struct Decoder {
    schema: Option<(Schema, Translation)>,
    state: Option<State>,
}

#[derive(Clone)]
struct State {
    tick: Tick,
    table: Table,
    names: BTreeMap<SeatId, Arc<str>>,
    taken: Collected,
    /// Built when asked for: of a burst of snapshots, often only the last is looked at.
    world: OnceLock<World>,
}

impl Decoder {
    /// Reads the next binary frame. A message from a later release gives `None`.
    /// After an error, the connection is of no more use.
    pub fn read(&mut self, mut frame: &[u8]) -> Result<Option<Received>, Malformed> {
        let is_welcome = frame.first() == Some(&down::WELCOME);
        ensure(!is_welcome || frame.len() <= MAX_WELCOME_BYTES, "the welcome is too long")?;
        let message = match take(&mut frame)? {
            tag @ (down::FULL | down::DELTA) => return self.snapshot(tag, frame).map(Some),
            down::WELCOME => {
                let (welcome, schema) = Welcome::read(&mut frame)?;
                let translation = Translation::from(&schema);
                *self = Decoder { schema: Some((schema, translation)), state: None };
                Some(Received::Welcome(welcome))
            }
            down::LEVEL => {
                self.state = None;
                Some(Received::Level(Box::new(super::level::read(&mut frame)?)))
            }
            down::GOODBYE => Some(Received::Goodbye(Goodbye::read(&mut frame)?)),
            down::CHAT => Some(Received::Chat(Chat::read(&mut frame)?)),
            down::ROOM => Some(Received::Room(RoomState::read(&mut frame)?)),
            down::RECORDS => Some(Received::Records(Record::read(&mut frame)?)),
            down::GHOST => Some(Received::Ghost(Ghost::read(&mut frame)?)),
            down::COUCH => Some(Couch::read(&mut frame)?),
            _ => None,
        };
        Parts::read(frame)?;
        Ok(message)
    }

    /// The world of the newest snapshot, once there has been one in the current level.
    pub fn world(&self) -> Option<&World> {
        let ((schema, translation), state) = (self.schema.as_ref()?, self.state.as_ref()?);
        Some(state.world.get_or_init(|| {
            let mut world = World::empty(state.tick);
            world.game.collected = state.taken.clone();
            translation.fill(&mut world, &state.table, schema, &state.names);
            world
        }))
    }

    fn snapshot(&mut self, tag: u8, mut frame: &[u8]) -> Result<Received, Malformed> {
        let (schema, _) =
            self.schema.as_ref().ok_or(Malformed("a snapshot came before the welcome"))?;
        let margin: i32 = take(&mut frame)?;
        if tag == down::FULL {
            let (tick, rows, values, trends): (_, AtMost<MAX_ROWS, Row>, Values, Values) =
                take(&mut frame)?;
            let table = Table::whole(schema, rows.0, values.0, trends.0)?;
            let (names, taken, world) = Default::default();
            self.state = Some(State { tick: Tick(tick), table, names, taken, world });
        }
        let state =
            self.state.as_mut().ok_or(Malformed("a delta came before any full snapshot"))?;
        let parts = Parts::read(frame)?;
        state.world.take();
        if tag == down::DELTA {
            state.advance(schema, &parts)?;
        }
        for (number, name) in parts.list::<(u16, &str)>(part::NAMES)? {
            state.names.insert(seat(number)?, Seat::display_name(seat(number)?, name));
        }
        parts.each(part::TAKEN, |(cell, seats)| state.toggle(cell_from_wire(cell), &seats))?;
        let mut events = Vec::new();
        parts.each(part::EVENTS, |event| {
            events.extend(events::from_wire(event).filter(|_| events.len() < MAX_EVENTS));
            Ok(())
        })?;
        let newest_input = Tick(state.tick.0.wrapping_add_signed(margin));
        Ok(Received::Snapshot { tick: state.tick, newest_input, events })
    }
}

impl State {
    fn toggle(&mut self, cell: Cell, seats: &Takers) -> Result<(), Malformed> {
        if self.taken.len() < MAX_TAKEN || self.taken.has_any(cell) {
            for &number in seats.iter() {
                self.taken.toggle(cell, seat(number)?);
            }
        }
        Ok(())
    }

    fn advance(&mut self, schema: &Schema, parts: &Parts) -> Result<(), Malformed> {
        self.tick = self.tick.after(1);
        self.table.reshape(schema, &parts.list(part::REMOVED)?, &parts.list(part::ADDED)?)?;
        let mut next = 0;
        let placed = parts.at_most::<MAX_VALUES, (u32, i32)>(part::MISSES)?.into_iter().map(
            |(skipped, by)| {
                next += u64::from(skipped) + 1;
                (next - 1, by)
            },
        );
        let mut misses = placed.peekable();
        self.table.advance(schema, |place, guess| {
            guess.wrapping_add(
                misses.next_if(|miss| miss.0 == place as u64).map_or(0, |miss| miss.1),
            )
        });
        ensure(misses.peek().is_none(), "a correction lies past the last field")
    }
}
