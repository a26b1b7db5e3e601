//! Whether an arena can be played from each of its starts.

use std::collections::BTreeSet;
use std::fmt;

use crate::collision::{Board, Square};
use crate::traits::Sapper;
use crate::{Cell, Facing, Level};

/// What spoils an arena. It prints as a sentence for its maker.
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
    /// Whether the arena cannot be played with it.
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
    /// What is wrong with it as an arena. A platform level has no flaws of this kind.
    pub fn flaws(&self) -> Vec<Flaw> {
        let Some(first) = self.starts().next() else { return Vec::new() };
        let board = Board { level: self, broken: &Default::default(), walled: 0 };
        let dug_to = reachable(first, |cell| board.square(cell) != Square::Wall);
        let lone = (self.starts().len() == 1).then_some(Flaw::LoneStart);
        let trapped = self.starts().filter_map(|start| first_bomb_flaw(board, start));
        let cut_off = self.starts().filter(|start| !dug_to.contains(start));
        lone.into_iter()
            .chain(trapped)
            .chain(cut_off.map(|start| Flaw::CutOff(start, first)))
            .collect()
    }
}

/// A player who is shut in has to survive a bomb that opens a crate. Any other has to survive one.
///
/// If any cell of their room is spared, one is within three steps, and a fuse lasts for nine.
fn first_bomb_flaw(board: Board, start: Cell) -> Option<Flaw> {
    let room = reachable(start, |cell| board.is_open(cell));
    let is_crate = |cell: Cell| board.square(cell) == Square::Crate;
    let has_company = board.level.starts().any(|other| other != start && room.contains(&other));
    let has_crates =
        room.iter().any(|cell| Facing::ALL.iter().any(|&it| is_crate(cell.towards(it))));
    let flames = |bomb| {
        Vec::from_iter(Square::cross(bomb, Sapper::NEW.range, |at| (board.square(at), false)))
    };
    let is_escaped = |flames: &[Cell]| room.iter().any(|cell| !flames.contains(cell));
    let is_of_use =
        |flames: &[Cell]| has_company || !has_crates || flames.iter().copied().any(is_crate);
    match room.iter().copied().map(flames).any(|it| is_of_use(&it) && is_escaped(&it)) {
        true => (!is_escaped(&flames(start))).then_some(Flaw::Cramped(start)),
        false => Some(Flaw::NoEscape(start)),
    }
}

fn reachable(origin: Cell, can_enter: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
    let (mut reached, mut frontier) = (BTreeSet::from([origin]), vec![origin]);
    while let Some(cell) = frontier.pop() {
        let around = Facing::ALL.map(|way| cell.towards(way));
        frontier.extend(around.into_iter().filter(|&next| can_enter(next) && reached.insert(next)));
    }
    reached
}
