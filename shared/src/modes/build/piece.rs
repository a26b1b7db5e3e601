//! The table of pieces: what each one is made of, and where it can go.

use crate::core::{Cell, Facing, Kind, field};
use crate::level::{Behavior, TileType};

/// A piece's number on the wire is its index here, so add new ones at the end.
const PIECES: &[PieceType] = {
    use {Footing::*, Role::*};
    &[
        piece("platform", Help, Air, 3, &[left(&["===="])]),
        piece("spring", Help, OnFloor, 2, &[left(&["j"])]),
        piece("lift", Help, Air, 2, &[left(&["L--...."]), left(&["L--", ".", ".", ".", "."])]),
        piece("ladder", Help, Air, 1, &[left(&["H", "H", "H", "H"])]),
        piece("coin", Help, Air, 3, &[left(&["o"])]),
        piece("wall", Trap, Air, 2, &[left(&["X", "X", "X"]), left(&["XXX"])]),
        piece("spikes", Trap, OnFloor, 4, &[left(&["^^"])]),
        piece("lava", Trap, InGround, 3, &[left(&["%%"])]),
        piece("cannon", Trap, Air, 3, &[left(&["c"]), right(&["c"])]),
        piece("walker", Trap, OnFloor, 2, &[left(&["w"]), right(&["w"])]),
        piece("flyer", Trap, Air, 3, &[left(&["f", ".", ".", "."]), left(&["f...."])]),
        piece("ice", Trap, AirOrGround, 1, &[left(&["IIII"])]),
        piece("conveyor", Trap, AirOrGround, 2, &[left(&["<<<"]), right(&[">>>"])]),
        piece("crumble", Trap, AirOrGround, 2, &[left(&[":::"])]),
        piece("remover", Remover, Air, 3, &[left(&["-"])]),
    ]
};

/// In a form's rows, ground that does not look like the course's own.
const METAL: u8 = b'X';
/// In a form's rows, a cell that a wide entity fills.
const FILLED: u8 = b'-';
/// In a form's rows, a cell on the path of an entity.
const PATH: u8 = b'.';

struct PieceType {
    /// Its name in the JSON protocol and in the message catalogue.
    name: &'static str,
    role: Role,
    footing: Footing,
    /// How often it is offered, against the others of its role.
    weight: u32,
    forms: &'static [Form],
}

const fn piece(
    name: &'static str,
    role: Role,
    footing: Footing,
    weight: u32,
    forms: &'static [Form],
) -> PieceType {
    PieceType { name, role, footing, weight, forms }
}

const fn left(rows: &'static [&'static str]) -> Form {
    Form { rows, facing: Facing::Left }
}

const fn right(rows: &'static [&'static str]) -> Form {
    Form { rows, facing: Facing::Right }
}

/// What a piece is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It makes the course easier, or pays.
    Help,
    /// Its owner scores for the rivals whom it catches.
    Trap,
    /// It takes a placed piece away.
    Remover,
}

/// Where a piece can go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Footing {
    Air,
    /// It drops from the cursor onto the floor below.
    OnFloor,
    /// It drops from the cursor, and replaces the top of the ground.
    InGround,
    /// It may replace ground.
    AirOrGround,
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piece(u8);

// A piece from a later release is read as the first.
field!(Piece, |piece| piece.0.into(), |wire| {
    Piece::all().find(|it| i32::from(it.0) == wire).unwrap_or_default()
});

impl Piece {
    /// Every piece.
    pub fn all() -> impl Iterator<Item = Piece> + Clone {
        (0..PIECES.len() as u8).map(Piece)
    }

    fn row(self) -> &'static PieceType {
        &PIECES[usize::from(self.0)]
    }

    /// Its name in the JSON protocol and in the message catalogue.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What it is for.
    pub fn role(self) -> Role {
        self.row().role
    }

    /// Its form after it has been turned this often.
    pub fn form(self, turns: u8) -> &'static Form {
        &self.row().forms[usize::from(turns % self.form_count())]
    }

    /// The number of ways in which it can be turned.
    pub fn form_count(self) -> u8 {
        self.row().forms.len() as u8
    }

    pub(super) fn footing(self) -> Footing {
        self.row().footing
    }

    pub(super) fn weight(self) -> u32 {
        self.row().weight
    }
}

/// One way round that a piece can be placed.
pub struct Form {
    /// In the built-in characters of levels, with [`METAL`], [`FILLED`] and [`PATH`].
    rows: &'static [&'static str],
    /// The way that its entity faces.
    pub facing: Facing,
}

/// What a piece puts in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A tile, with the name of its sprite.
    Tile(Behavior, &'static str),
    /// An entity, which may reach into the cells to its right.
    Entity(Kind),
}

impl Form {
    /// The cells that it fills, across and down.
    pub fn size(&self) -> (i32, i32) {
        let last = self.cells(Cell::default()).last().unwrap_or_default();
        (last.x + 1, last.y + 1)
    }

    /// How many cells its entity travels, right and down.
    pub fn path(&self) -> (i32, i32) {
        let (width, height) = self.size();
        (self.rows[0].len() as i32 - width, self.rows.len() as i32 - height)
    }

    /// The cells that it fills, if its top left one is `corner`.
    pub fn cells(&self, corner: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.symbols(corner).filter(|&(_, symbol)| symbol != PATH).map(|(cell, _)| cell)
    }

    /// What it puts in them.
    pub fn parts(&self, corner: Cell) -> impl Iterator<Item = (Cell, Part)> {
        let drawn = self.symbols(corner).filter(|(_, symbol)| ![PATH, FILLED].contains(symbol));
        drawn.filter_map(|(cell, symbol)| {
            if symbol == METAL {
                return Some((cell, Part::Tile(Behavior::Ground, "metal")));
            }
            let symbol = Some(char::from(symbol));
            let tile = TileType::all().find(|it| it.symbol == symbol);
            let entity = || Kind::all().find(|it| it.symbol() == symbol).map(Part::Entity);
            Some((
                cell,
                tile.map(|it| Part::Tile(it.behavior, it.behavior.style())).or_else(entity)?,
            ))
        })
    }

    fn symbols(&self, corner: Cell) -> impl Iterator<Item = (Cell, u8)> + Clone {
        (0..).zip(self.rows).flat_map(move |(y, row)| {
            (0..).zip(row.bytes()).map(move |(x, symbol)| (corner.offset(x, y), symbol))
        })
    }
}
