//! The current state of an arena's cells, and how far a flame or a tossed bomb goes.

use crate::core::{Cell, Facing, RespawnTimers};
use crate::games::{EntityContext, GameState, Occupancy, TickContext};
use crate::level::Level;

/// A bomb from the rim lands at least this many cells in.
const MIN_TOSS_CELLS: i32 = 3;

/// What a cell of an arena is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Square {
    /// It can be walked on.
    Open,
    /// It stops a flame, and burns.
    Crate,
    /// It stops a flame. Every cell outside the map is a wall.
    Wall,
    /// A wall that has closed in.
    Closed,
}

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) level: &'a Level,
    pub(crate) broken: &'a RespawnTimers<Cell>,
    /// How many cells the closing walls have filled.
    pub(crate) closed_cells: u16,
}

impl<'a> Board<'a> {
    pub(crate) fn of(state: &'a GameState, ctx: &TickContext<'a>) -> Board<'a> {
        Board { level: ctx.level, broken: &state.broken, closed_cells: ctx.round.closed_cells }
    }

    pub(crate) fn square(self, cell: Cell) -> Square {
        match self.level.closing_index(cell) {
            None => Square::Wall,
            Some(index) if index < self.closed_cells => Square::Closed,
            _ if !self.level.behavior(cell).is_breakable() => Square::Open,
            _ if self.broken.contains(cell) => Square::Open,
            _ => Square::Crate,
        }
    }

    pub(crate) fn is_open(self, cell: Cell) -> bool {
        self.square(cell) == Square::Open
    }

    /// Whether the cell is open and holds no bomb.
    pub(crate) fn is_free(self, cell: Cell, occupancy: &Occupancy) -> bool {
        self.is_open(cell) && occupancy.bomb_in(cell).is_none()
    }

    /// Where a bomb tossed from the rim lands: the first free cell straight inward, or diagonally
    /// from a corner.
    pub(crate) fn toss_from(self, rim: Cell, occupancy: &Occupancy) -> Option<Cell> {
        let inward = |at: i32, end: i32| i32::from(at == 0) - i32::from(at == end - 1);
        let (width, height) = (self.level.width(), self.level.height());
        let (right, down) = (inward(rim.x, width), inward(rim.y, height));
        let mut cells =
            (MIN_TOSS_CELLS..width.max(height)).map(|n| rim.offset(n * right, n * down));
        cells.find(|&cell| self.is_free(cell, occupancy))
    }
}

impl EntityContext<'_> {
    pub(super) fn board(&self) -> Board<'_> {
        Board { level: self.level, broken: self.broken, closed_cells: self.round.closed_cells }
    }

    /// Whether a player or a monster can step into this cell.
    pub(super) fn is_walkable(&self, cell: Cell) -> bool {
        self.board().is_free(cell, self.occupancy)
    }

    /// Whether a bomb can slide into this cell.
    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        self.is_walkable(cell) && !self.occupancy.has_body_in(cell)
    }
}

impl Square {
    /// What it is to a flame. A piercing one goes through crates.
    pub(crate) fn to_flame(self, pierces: bool) -> Square {
        if pierces && self == Square::Crate { Square::Open } else { self }
    }

    /// The cells that one arm of a flame covers. It stops before a wall, and on the first crate or
    /// bomb. `at` returns what a cell is and whether it holds a bomb.
    pub(crate) fn arm(
        origin: Cell,
        direction: Facing,
        range: u8,
        at: impl Fn(Cell) -> (Square, bool),
    ) -> impl Iterator<Item = Cell> {
        let mut last = Some(origin);
        (0..range).map_while(move |_| {
            let cell = last?.towards(direction);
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
        let arms = Facing::ALL
            .into_iter()
            .flat_map(move |direction| Square::arm(origin, direction, range, at));
        arms.chain([origin])
    }
}
