//! The result of checking a level that is being edited.

use super::{Ghost, MAX_REASON_LEN};
use crate::core::{Cell, printable};
use crate::protocol::wire::{Malformed, Parts, put, put_part, take};

// The tags of its parts.
const MARKS: u8 = 0;
const ERRORS: u8 = 1;

/// What a check found. Its cells and its route are in the built level's coordinates.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelCheck {
    /// Whether a platform level has a route, or a level of another kind has no errors.
    pub passes: bool,
    /// The route, up to [`GhostRecorder::MAX_TICKS`](super::GhostRecorder::MAX_TICKS) of it.
    pub route: Option<Ghost>,
    /// The time that the whole route takes.
    pub ticks: Option<u32>,
    /// In a platform level with no route, where a player is stopped.
    pub furthest: Option<Cell>,
    /// Whether this is only an early report: the search is stuck at `furthest`, and goes on.
    pub is_provisional: bool,
    /// The places that need the author's attention.
    pub marks: Vec<(Mark, Cell)>,
    /// Why an arena cannot be played, in English.
    pub errors: Vec<String>,
}

/// What is wrong at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A player who gets here can never leave.
    Trap,
    /// No player can get this coin.
    UnreachableCoin,
    /// No player can get this gem.
    UnreachableGem,
    /// This crown or flag is out of reach from one of the starts.
    UnreachableObjective,
    /// This start of an arena is cut off, or cannot escape its first bomb.
    BadStart,
}

impl Mark {
    /// A mark's index is on the wire, so the order must never change.
    const ALL: [Mark; 5] = {
        use Mark::*;
        [Trap, UnreachableCoin, UnreachableGem, UnreachableObjective, BadStart]
    };

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Mark::Trap => "trap",
            Mark::UnreachableCoin => "unreachable-coin",
            Mark::UnreachableGem => "unreachable-gem",
            Mark::UnreachableObjective => "unreachable-objective",
            Mark::BadStart => "bad-start",
        }
    }
}

impl LevelCheck {
    /// The most marks that a check has.
    pub const MAX_MARKS: usize = 1_024;
    /// The most errors that a check has.
    pub const MAX_ERRORS: usize = 16;

    /// Encodes it, without any marks and errors beyond the limits.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (route, furthest) =
            (self.route.as_ref().map(Ghost::to_samples), self.furthest.map(|it| (it.x, it.y)));
        let mut bytes = Vec::new();
        put(&mut bytes, &(self.passes, self.is_provisional, route, self.ticks, furthest));
        let marks = self.marks.iter().take(LevelCheck::MAX_MARKS);
        let marks = Vec::from_iter(marks.map(|&(mark, cell)| (mark as u8, cell.x, cell.y)));
        put_part(&mut bytes, MARKS, &marks);
        put_part(&mut bytes, ERRORS, &self.errors[..self.errors.len().min(LevelCheck::MAX_ERRORS)]);
        bytes
    }

    /// Decodes it, and skips the kinds of mark that this version does not know.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<LevelCheck, Malformed> {
        type Head<'a> = (bool, bool, Option<&'a [u8]>, Option<u32>, Option<(i16, i16)>);
        let (passes, is_provisional, route, ticks, furthest): Head = take(&mut bytes)?;
        let parts = Parts::read(bytes)?;
        // Every cell of a level fits in 16 bits, and no sum with such a cell overflows.
        let cell = |(x, y): (i16, i16)| Cell { x: x.into(), y: y.into() };
        let mark =
            |(index, x, y): (u8, _, _)| Some((*Mark::ALL.get(usize::from(index))?, cell((x, y))));
        let marks = parts.bounded_list::<{ LevelCheck::MAX_MARKS }, _>(MARKS)?;
        let errors = parts.bounded_list::<{ LevelCheck::MAX_ERRORS }, &str>(ERRORS)?;
        Ok(LevelCheck {
            passes,
            route: route.map(Ghost::from_samples).transpose()?,
            ticks,
            furthest: furthest.map(cell),
            is_provisional,
            marks: marks.into_iter().filter_map(mark).collect(),
            errors: errors.into_iter().map(|it| printable(it, MAX_REASON_LEN)).collect(),
        })
    }
}
