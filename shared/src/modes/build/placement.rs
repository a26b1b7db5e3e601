//! Where a piece that is held at a cursor would go, and whether it may.

use super::piece::Footing;
use super::{Contestant, Form, Piece, PlacedPiece, Role, Site, Status};
use crate::core::{Cell, Kind, Rect, Subpixels};
use crate::level::{Behavior, Level};

/// A solid cell in the top row would continue upward without end.
const TOP_ROW: i32 = 1;

/// Why a piece may not go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It would be on the start or the goal, or move through one.
    Reserved,
    /// The course or another piece is in the way.
    Occupied,
    /// It has no floor to stand on.
    NoFloor,
    /// It has no ground to sink into.
    NoGround,
    /// There is no piece here for a remover to take.
    NoPiece,
}

impl Obstacle {
    /// Its name in the JSON protocol and in the message catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Obstacle::Reserved => "reserved",
            Obstacle::Occupied => "occupied",
            Obstacle::NoFloor => "no-floor",
            Obstacle::NoGround => "no-ground",
            Obstacle::NoPiece => "no-piece",
        }
    }
}

/// What placing a piece now would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The piece, where it would go.
    pub placed: PlacedPiece,
    /// Why it may not go there.
    pub obstacle: Option<Obstacle>,
}

/// The areas around the start and the goal, with the ground under them, in which nothing is placed.
pub fn reserved_areas(level: &Level) -> impl Iterator<Item = Rect> {
    let cell = Kind::PLAYER.middle_cell(level.start());
    let start = span(cell.offset(-2, -2), cell.offset(2, 1));
    let goal = level.goal().map(|goal| {
        let column = goal.middle().cell().x;
        let floor = (goal.bottom - Subpixels::ONE).tile() + 1;
        span(Cell { x: column - 1, y: goal.top.tile() }, Cell { x: column + 1, y: floor })
    });
    [start].into_iter().chain(goal)
}

fn span(first: Cell, last: Cell) -> Rect {
    Rect { right: last.bounds().right, bottom: last.bounds().bottom, ..first.bounds() }
}

/// The cell nearest to `cursor` at which a form and its path are inside the level.
pub(crate) fn clamped(cursor: Cell, form: &Form, level: &Level) -> Cell {
    let ((width, height), (right, down)) = (form.size(), form.path());
    Cell {
        x: cursor.x.min(level.width() - width - right).max(0),
        y: cursor.y.min(level.height() - height - down).max(TOP_ROW),
    }
}

impl Site {
    /// What placing `piece` would do, as this contestant holds it.
    pub fn preview(&self, level: &Level, holder: &Contestant, piece: Piece) -> Preview {
        let (turns, owner) = (holder.turns, Some(holder.seat.entity()));
        let held = PlacedPiece { piece, turns, corner: holder.cursor, owner, status: Status::New };
        if piece.role() == Role::Remover {
            let is_marked = |target: &&PlacedPiece| {
                self.pieces.iter().any(|it| it.status == Status::New && it.corner == target.corner)
            };
            let target = self.built_in(held.corner).filter(|it| !is_marked(it));
            let placed = PlacedPiece { corner: target.map_or(held.corner, |it| it.corner), ..held };
            return Preview { placed, obstacle: target.is_none().then_some(Obstacle::NoPiece) };
        }
        let placed = PlacedPiece { corner: landing(&held, level).unwrap_or(held.corner), ..held };
        Preview { placed, obstacle: self.obstacle(&placed, level) }
    }

    fn obstacle(&self, placed: &PlacedPiece, level: &Level) -> Option<Obstacle> {
        let (form, corner, footing) = (placed.form(), placed.corner, placed.piece.footing());
        let ((width, height), (right, down)) = (form.size(), form.path());
        let reach = span(corner, corner.offset(width + right - 1, height + down - 1));
        let all = |holds: &dyn Fn(Cell) -> bool| form.cells(corner).all(holds);
        let is_ground = |cell| level.behavior(cell) == Behavior::Ground;
        let is_free = |cell| {
            let may_replace = matches!(footing, Footing::InGround | Footing::AirOrGround);
            level.map.index(cell).is_some()
                && (level.behavior(cell).is_passive() || (may_replace && is_ground(cell)))
                && !self.pieces.iter().any(|it| it.fills(cell))
        };
        Some(match footing {
            _ if reserved_areas(level).any(|area| area.overlaps(reach)) => Obstacle::Reserved,
            _ if !all(&is_free) => Obstacle::Occupied,
            Footing::OnFloor if !all(&|cell| is_floor(level, cell.offset(0, 1))) => {
                Obstacle::NoFloor
            }
            Footing::InGround if !all(&is_ground) => Obstacle::NoGround,
            _ => return None,
        })
    }
}

/// Where a piece that drops comes to rest. One that is held inside the ground rises to its surface.
fn landing(held: &PlacedPiece, level: &Level) -> Option<Cell> {
    let rise = match held.piece.footing() {
        Footing::OnFloor => 1,
        Footing::InGround => 0,
        Footing::Air | Footing::AirOrGround => return None,
    };
    let Cell { x, y } = held.corner;
    let has_floor = |&y: &i32| held.form().cells(Cell { x, y }).any(|it| is_floor(level, it));
    let floor = (y..level.height()).find(has_floor)?;
    let surface = (TOP_ROW + rise..=floor).rev().take_while(has_floor).last()?;
    Some(Cell { x, y: surface - rise })
}

fn is_floor(level: &Level, cell: Cell) -> bool {
    level.behavior(cell).is_solid() || level.behavior(cell).is_one_way()
}
