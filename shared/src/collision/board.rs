//! An arena's cells as play has left them, and how far a flame or a tossed bomb gets among them.

use super::Occupancy;
use crate::level::Behavior;
use crate::world::Absences;
use crate::{Cell, Facing, Level};

/// A bomb from the rim lands at least this many cells in.
const SHORTEST_TOSS: i32 = 3;

/// What a cell of an arena is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square {
    /// It can be walked on.
    Open,
    /// It stops a flame, and burns.
    Crate,
    /// It stops a flame. Beyond the map, everything is this.
    Wall,
    /// A wall that has closed in.
    Closed,
}

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) level: &'a Level,
    pub(crate) broken: &'a Absences<Cell>,
    /// How many cells the walls have closed in on.
    pub(crate) walled: u16,
}

impl Board<'_> {
    pub(crate) fn square(self, cell: Cell) -> Square {
        match self.level.closing_place(cell) {
            None => Square::Wall,
            Some(place) if place < self.walled => Square::Closed,
            _ if self.level.behavior(cell) != Behavior::Brick => Square::Open,
            _ if self.broken.contains(cell) => Square::Open,
            _ => Square::Crate,
        }
    }

    pub(crate) fn is_open(self, cell: Cell) -> bool {
        self.square(cell) == Square::Open
    }

    /// Where a bomb lands that is tossed from a cell of the rim: straight in, or from a corner
    /// diagonally, on the first cell that has room for it.
    pub(crate) fn toss_from(self, rim: Cell, occupancy: &Occupancy) -> Option<Cell> {
        let inward = |at: i32, end: i32| i32::from(at == 0) - i32::from(at == end - 1);
        let (width, height) = (self.level.width(), self.level.height());
        let (right, down) = (inward(rim.x, width), inward(rim.y, height));
        let mut cells = (SHORTEST_TOSS..width.max(height)).map(|n| rim.offset(n * right, n * down));
        cells.find(|&cell| self.is_open(cell) && occupancy.bomb_in(cell).is_none())
    }
}

impl Square {
    /// The cells that one arm of a flame covers: up to a wall, or as far as the first crate or
    /// bomb. `at` says what is in a cell, and whether a bomb is.
    pub(crate) fn arm(
        origin: Cell,
        way: Facing,
        range: u8,
        at: impl Fn(Cell) -> (Square, bool),
    ) -> impl Iterator<Item = Cell> {
        let mut last = Some(origin);
        (0..range).map_while(move |_| {
            let cell = last?.towards(way);
            let (square, has_bomb) = at(cell);
            last = (square == Square::Open && !has_bomb).then_some(cell);
            matches!(square, Square::Open | Square::Crate).then_some(cell)
        })
    }

    /// The cells that a whole flame covers: its four [arms](Square::arm), and then its middle.
    pub(crate) fn cross(
        origin: Cell,
        range: u8,
        at: impl Fn(Cell) -> (Square, bool) + Copy,
    ) -> impl Iterator<Item = Cell> {
        let arms = Facing::ALL.into_iter().flat_map(move |way| Square::arm(origin, way, range, at));
        arms.chain([origin])
    }
}
