//! Checks that an arena can be played from each of its starts.

use std::collections::BTreeSet;
use std::fmt;

use super::{Board, Square};
use crate::core::{Cell, Facing};
use crate::games::arena::traits::BombLayer;
use crate::level::Level;

/// A fault in an arena's layout. `Display` explains it to the level's author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// There is one start, so no two can play.
    LoneStart,
    /// Wherever the player of this start lays a first bomb, they cannot get out of its flame.
    NoEscape(Cell),
    /// A first bomb has to be laid elsewhere than on this start. That is only a hazard to
    /// beginners.
    Cramped(Cell),
    /// Walls keep the first start from the second, even with every crate gone.
    CutOff(Cell, Cell),
}

impl Flaw {
    /// Whether this flaw makes the arena unplayable.
    pub fn is_fatal(self) -> bool {
        !matches!(self, Flaw::Cramped(_))
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at = |cell: &Cell| format!("({}, {})", cell.x, cell.y);
        match self {
            Flaw::LoneStart => f.write_str("an arena needs at least two starts; mark each with S"),
            Flaw::NoEscape(start) => write!(
                f,
                "the start at {} cannot escape its own first bomb; give it a corner to hide behind",
                at(start)
            ),
            Flaw::Cramped(start) => write!(
                f,
                "a bomb laid right on the start at {} cannot be escaped, though one laid nearby can",
                at(start)
            ),
            Flaw::CutOff(start, other) => write!(
                f,
                "the start at {} cannot reach the one at {}; make a wall between them a crate",
                at(start),
                at(other)
            ),
        }
    }
}

impl Level {
    /// The faults in its layout as an arena. Any other kind of level has none.
    pub fn flaws(&self) -> Vec<Flaw> {
        let Some(first) = self.starts().next().filter(|_| self.kind.is_grid()) else {
            return Vec::new();
        };
        let board = Board { level: self, broken: &Default::default(), closed_cells: 0 };
        let connected = reachable(self, first, |cell| board.square(cell) != Square::Wall);
        let lone = (self.starts().len() == 1).then_some(Flaw::LoneStart);
        let trapped = self.starts().filter_map(|start| first_bomb_flaw(board, start));
        let cut_off = self.starts().filter(|start| !connected.contains(start));
        lone.into_iter()
            .chain(trapped)
            .chain(cut_off.map(|start| Flaw::CutOff(start, first)))
            .collect()
    }
}

/// A player who is enclosed by crates must survive a bomb that opens one. Any other player must
/// survive some bomb.
///
/// Time is not checked. If any reachable cell is safe, one is within three steps, and a fuse lasts
/// for nine.
fn first_bomb_flaw(board: Board, start: Cell) -> Option<Flaw> {
    let room = reachable(board.level, start, |cell| board.is_open(cell));
    let is_crate = |cell: Cell| board.square(cell) == Square::Crate;
    let has_rival = board.level.starts().any(|other| other != start && room.contains(&other));
    let has_crates =
        room.iter().any(|cell| Facing::ALL.iter().any(|&it| is_crate(cell.towards(it))));
    let flames = |bomb| {
        Vec::from_iter(Square::cross(bomb, BombLayer::NEW.range, |at| (board.square(at), false)))
    };
    let is_escaped = |flames: &[Cell]| room.iter().any(|cell| !flames.contains(cell));
    let is_useful =
        |flames: &[Cell]| has_rival || !has_crates || flames.iter().copied().any(is_crate);
    match room.iter().copied().map(flames).any(|it| is_useful(&it) && is_escaped(&it)) {
        true => (!is_escaped(&flames(start))).then_some(Flaw::Cramped(start)),
        false => Some(Flaw::NoEscape(start)),
    }
}

fn reachable(level: &Level, origin: Cell, can_enter: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
    let (mut reached, mut frontier) = (BTreeSet::from([origin]), vec![origin]);
    while let Some(cell) = frontier.pop() {
        let around = Facing::ALL.map(|direction| cell.towards(direction));
        let exits = around.into_iter().filter_map(|next| level.teleporter_exit(next));
        frontier.extend(
            around.into_iter().chain(exits).filter(|&next| can_enter(next) && reached.insert(next)),
        );
    }
    reached
}
