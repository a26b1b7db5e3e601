//! Predicts when each cell will burn.
//!
//! Times are in ticks from now, and the next tick is 1.

use std::ops::Range;

use super::cell_set::CellSet;
use super::floors::arrival;
use super::view::ArenaView;
use crate::core::{Cell, EntityId};
use crate::games::arena::Square;
use crate::games::arena::traits::{FlameCell, Fuse, Rider};

/// How far ahead the forecast goes. A bomb that is laid now has burnt out by then.
pub(super) const HORIZON: u32 = Fuse::TIME.0 as u32 + FlameCell::TIME.0 as u32 + 10;

/// A real or a hypothetical bomb.
#[derive(Clone, Copy)]
pub(super) struct Bomb {
    /// `None` for a hypothetical one.
    pub(super) id: Option<EntityId>,
    pub(super) cell: Cell,
    /// `None` for a bomb that the bot has not reacted to yet, which counts only as an obstacle.
    pub(super) range: Option<u8>,
    /// When it is laid, which is 0 for a bomb that exists now.
    pub(super) laid: u32,
    /// When it explodes.
    pub(super) fuse: u32,
    pub(super) pierces: bool,
    /// Whether another player can set it off at any time.
    pub(super) is_unpredictable: bool,
}

impl Bomb {
    pub(super) fn thrown_to(self, cell: Cell) -> Bomb {
        let fuse = self.fuse.max(Fuse::WARNING.0.into()) + u32::from(Fuse::FLIGHT_TIME.0);
        Bomb { cell, fuse, ..self }
    }

    /// The cells to which conveyors may carry it. Anything can stop it at one of them.
    fn trail(self, view: &ArenaView) -> impl Iterator<Item = Cell> {
        let next = |&cell: &Cell| {
            let entered = cell.towards(view.level.behavior(cell).push()?);
            view.open.contains(entered).then(|| arrival(view.level, &view.open, entered))
        };
        let steps = self.fuse / u32::from(Rider::CONVEYED_BOMB.0) + 1;
        std::iter::successors(next(&self.cell), next).take(steps as usize)
    }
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
    pub(super) hazards: Vec<Hazard>,
    /// Bombs and crates that are going to burn, each with the tick from which it is gone.
    removals: Vec<(u32, Cell)>,
    /// Bombs that are yet to be laid, and when.
    future_bombs: Vec<(u32, Cell)>,
    /// The cells that a player can step into now.
    pub(super) walkable: CellSet,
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
            let bomb @ Bomb { cell: origin, range, fuse: now, .. } = bombs.swap_remove(next);
            removals.push((now, origin));
            let Some(range) = range else { continue };
            let at = |cell| {
                let is_gone = || removals.iter().any(|&(when, it)| it == cell && when <= now);
                let square = view.square(cell);
                let square =
                    if square == Square::Crate && is_gone() { Square::Open } else { square };
                (square.to_flame(bomb.pierces), bombs.iter().any(|other| other.cell == cell))
            };
            let covered: Vec<Cell> = Square::cross(origin, range, at).collect();
            let elsewhere = bomb.trail(view).flat_map(|cell| Square::cross(cell, range, at));
            let cells = CellSet::from_iter(covered.iter().copied().chain(elsewhere));
            let end = now + u32::from(FlameCell::TIME.0);
            removals.extend(
                covered.iter().filter(|&&it| view.crates.contains(it)).map(|&it| (end, it)),
            );
            for chained in bombs.iter_mut().filter(|other| covered.contains(&other.cell)) {
                chained.is_unpredictable |= bomb.is_unpredictable;
                chained.fuse = chained.fuse.min(now + u32::from(Fuse::CHAIN_DELAY.0));
            }
            let start = if bomb.is_unpredictable {
                now.min(bomb.laid + u32::from(Fuse::WARNING.0))
            } else {
                now
            };
            hazards.push(Hazard { during: start..end, cells });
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
}
