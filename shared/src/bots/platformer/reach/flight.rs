//! Flights: bodies in the air, each of which can be anywhere under its envelope.

use super::envelope::{Envelope, Mover};
use super::places::PIT_ROWS;
use crate::bots::platformer::grid::SKY;
use crate::core::Subpixels;
use crate::level::TileMap;

/// No launch goes this many rows up.
const MAX_RISE_ROWS: i32 = 10;

#[derive(Clone, Copy)]
pub(super) struct Flight {
    /// From [`Envelopes::index_of`].
    pub(super) envelope: u8,
    /// Whether it has moved down, after which it cannot move up.
    pub(super) is_falling: bool,
    /// The `y` of its feet at the launch.
    pub(super) origin: Subpixels,
    /// How far across it has come.
    pub(super) steps: u32,
}

impl Flight {
    /// Whether it can get everywhere that another flight in the same cell can.
    pub(super) fn is_as_good_as(self, other: Flight) -> bool {
        self.envelope == other.envelope
            && self.origin <= other.origin
            && self.steps <= other.steps
            && self.is_falling <= other.is_falling
    }
}

/// The envelopes of one level's flights, each computed on first use.
pub(super) struct Envelopes {
    depth: Subpixels,
    known: Vec<Envelope>,
}

impl Envelopes {
    pub(super) fn new(map: &TileMap) -> Envelopes {
        let rows = MAX_RISE_ROWS + SKY + map.height + PIT_ROWS;
        Envelopes { depth: Subpixels::TILE * rows, known: Vec::new() }
    }

    pub(super) fn index_of(&mut self, mover: Mover) -> u8 {
        self.known.iter().position(|it| it.mover == mover).unwrap_or_else(|| {
            self.known.push(Envelope::new(mover, self.depth));
            self.known.len() - 1
        }) as u8
    }

    fn of(&self, flight: Flight) -> &Envelope {
        &self.known[usize::from(flight.envelope)]
    }

    pub(super) fn mover(&self, flight: Flight) -> Mover {
        self.of(flight).mover
    }

    /// The least `y` that its feet can have.
    pub(super) fn highest(&self, flight: Flight) -> Subpixels {
        flight.origin - self.of(flight).height_after(flight.steps)
    }

    pub(super) fn is_rising(&self, flight: Flight) -> bool {
        !flight.is_falling && self.of(flight).is_rising_after(flight.steps)
    }
}
