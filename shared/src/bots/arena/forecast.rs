//! Predicts when each cell will burn, and which first moves a player can survive.
//!
//! Times are in ticks from now, and the next tick is 1.

use std::ops::Range;

use super::cell_set::CellSet;
use super::view::ArenaView;
use crate::core::{Cell, Facing};
use crate::games::arena::Square;
use crate::games::arena::traits::{FlameCell, Fuse, StepTime};

/// How far ahead the forecast goes. A bomb that is laid now has burnt out by then.
pub(super) const HORIZON: u32 = Fuse::TIME.0 as u32 + FlameCell::TIME.0 as u32 + 10;

/// A real or a hypothetical bomb.
#[derive(Clone, Copy)]
pub(super) struct Bomb {
    pub(super) cell: Cell,
    /// `None` for a bomb that the bot has not reacted to yet, which counts only as an obstacle.
    pub(super) range: Option<u8>,
    /// When it is laid, which is 0 for a bomb that exists now.
    pub(super) laid: u32,
    /// When it explodes.
    pub(super) fuse: u32,
}

/// Cells that are deadly for a span of time.
#[derive(Clone)]
pub(super) struct Hazard {
    pub(super) during: Range<u32>,
    pub(super) cells: CellSet,
}

impl Hazard {
    pub(super) fn record(hazards: &mut Vec<Hazard>, during: Range<u32>, cell: Cell) {
        match hazards.iter_mut().find(|hazard| hazard.during == during) {
            Some(hazard) => hazard.cells.insert(cell),
            None => hazards.push(Hazard { during, cells: CellSet::from_iter([cell]) }),
        }
    }
}

pub(super) struct Forecast {
    hazards: Vec<Hazard>,
    /// Bombs and crates that are going to burn, each with the tick from which it is gone.
    removals: Vec<(u32, Cell)>,
    /// Bombs that are yet to be laid, and when.
    future_bombs: Vec<(u32, Cell)>,
    /// The cells that a player can step into now.
    pub(super) walkable: CellSet,
}

/// The first moves after which a player can survive a forecast.
pub(super) struct SafeMoves {
    /// The cells that are safe for the first half of the step.
    from: CellSet,
    /// The cells in which a player can end the step and go on to survive.
    stay: CellSet,
    /// The cells of `stay` that can be stepped into.
    into: CellSet,
}

impl SafeMoves {
    pub(super) fn allows(&self, cell: Cell, direction: Option<Facing>) -> bool {
        self.from.contains(cell)
            && direction.map_or(self.stay.contains(cell), |it| self.into.contains(cell.towards(it)))
    }

    pub(super) fn has_any(&self, cell: Cell) -> bool {
        self.allows(cell, None)
            || Facing::ALL.iter().any(|&direction| self.allows(cell, Some(direction)))
    }
}

impl Forecast {
    /// Forecasts the existing bombs and the `hypothetical` ones, including chain reactions.
    pub(super) fn new(view: &ArenaView, hypothetical: impl IntoIterator<Item = Bomb>) -> Forecast {
        let mut bombs: Vec<Bomb> = view.bombs.iter().copied().chain(hypothetical).collect();
        let (present_bombs, future_bombs): (Vec<_>, _) =
            bombs.iter().map(|it| (it.laid, it.cell)).partition(|&(laid, _)| laid == 0);
        let walkable =
            view.open & !CellSet::from_iter(present_bombs.into_iter().map(|(_, cell)| cell));
        let burning = view.world.entities().iter().filter_map(|it| {
            it.traits
                .flame_cell
                .filter(|flame_cell| flame_cell.is_crate)
                .map(|flame_cell| (flame_cell.left.0.into(), it.cell()))
        });
        let (mut hazards, mut removals) = (view.hazards.clone(), Vec::from_iter(burning));
        while let Some(next) = (0..bombs.len()).min_by_key(|&index| bombs[index].fuse) {
            let Bomb { cell: origin, range, fuse: now, .. } = bombs.swap_remove(next);
            removals.push((now, origin));
            let Some(range) = range else { continue };
            let at = |cell| {
                let is_gone = || removals.iter().any(|&(when, it)| it == cell && when <= now);
                let square = view.square(cell);
                let square =
                    if square == Square::Crate && is_gone() { Square::Open } else { square };
                (square, bombs.iter().any(|other| other.cell == cell))
            };
            let covered: Vec<Cell> = Square::cross(origin, range, at).collect();
            let end = now + u32::from(FlameCell::TIME.0);
            removals.extend(
                covered.iter().filter(|&&it| view.crates.contains(it)).map(|&it| (end, it)),
            );
            for chained in bombs.iter_mut().filter(|other| covered.contains(&other.cell)) {
                chained.fuse = chained.fuse.min(now + u32::from(Fuse::CHAIN_DELAY.0));
            }
            hazards.push(Hazard { during: now..end, cells: covered.into_iter().collect() });
        }
        Forecast { hazards, removals, future_bombs, walkable }
    }

    /// Returns every cell that is dangerous at any time.
    pub(super) fn threatened(&self) -> CellSet {
        self.hazards.iter().fold(CellSet::EMPTY, |all, hazard| all | hazard.cells)
    }

    /// Returns the cells that a player can step into at `time`.
    pub(super) fn walkable_at(&self, time: u32) -> CellSet {
        let by_then = |changes: &[(u32, Cell)]| -> CellSet {
            changes.iter().filter(|&&(when, _)| when <= time).map(|&(_, cell)| cell).collect()
        };
        self.walkable & !by_then(&self.future_bombs) | by_then(&self.removals)
    }

    /// Works backward from the horizon, one step at a time. A player counts as being in the old
    /// cell for the first half of a step. `margin` is the ticks to keep clear of each hazard.
    pub(super) fn safe_moves(
        &self,
        step_time: StepTime,
        margin: u32,
        extra: &[Hazard],
    ) -> SafeMoves {
        let deadly = |ticks: Range<u32>| {
            let overlaps = |hazard: &&Hazard| {
                hazard.during.start < ticks.end + margin
                    && ticks.start < hazard.during.end.saturating_add(margin)
            };
            self.hazards
                .iter()
                .chain(extra)
                .filter(overlaps)
                .fold(CellSet::EMPTY, |all, it| all | it.cells)
        };
        let (step_time, half) = (u32::from(step_time.0), u32::from(step_time.0.div_ceil(2)));
        let all = !CellSet::EMPTY;
        let mut safe_moves = SafeMoves { from: all, stay: all, into: all };
        for start in (0..HORIZON.div_ceil(step_time)).rev().map(|step| step * step_time) {
            let survivable = safe_moves.from & (safe_moves.stay | safe_moves.into.dilated());
            let stay = survivable & !deadly(start + half..start + step_time + 1);
            let into = stay & self.walkable_at(start);
            safe_moves = SafeMoves { from: !deadly(start + 1..start + half), stay, into };
        }
        safe_moves
    }
}
