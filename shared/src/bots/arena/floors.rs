//! An arena's ice and conveyors as sets of cells, and what they do to the moves that a bot plans.

use super::cell_set::CellSet;
use crate::core::{Cell, Facing};
use crate::level::Level;

#[derive(Clone)]
pub(super) struct Floors {
    /// The cells in which a player who arrives cannot count on stopping.
    pub(super) unsteady: CellSet,
    /// For each of [`Facing::ALL`], the conveyors that run against it.
    against: [CellSet; 4],
}

impl Floors {
    /// `None` for an arena with only plain floors.
    pub(super) fn of(level: &Level, open: CellSet) -> Option<Floors> {
        if !level.map.has_special_tiles {
            return None;
        }
        let mut floors = Floors { unsteady: CellSet::EMPTY, against: [CellSet::EMPTY; 4] };
        for &cell in &level.spiral.cells {
            let floor = level.behavior(cell);
            if floor.is_slippery() || floor.push().is_some_and(|it| open.contains(cell.towards(it)))
            {
                floors.unsteady.insert(cell);
            }
            if let Some(push) = floor.push() {
                floors.against[push.opposite() as usize].insert(cell);
            }
        }
        Some(floors)
    }

    /// The cells from which a step in this direction takes twice as long.
    pub(super) fn against(&self, direction: Facing) -> CellSet {
        self.against[direction as usize]
    }
}

/// Where a player who steps into a cell ends up. `walkable` has the cells with no bomb.
pub(super) fn arrival(level: &Level, walkable: &CellSet, entered: Cell) -> Cell {
    level.teleporter_exit(entered).filter(|&exit| walkable.contains(exit)).unwrap_or(entered)
}

/// The cells that lead to one of `arrivals`. It is the inverse of [`arrival`].
pub(super) fn entrances(level: &Level, walkable: &CellSet, arrivals: CellSet) -> CellSet {
    let mut entrances = arrivals;
    for &cell in &level.map.teleporters {
        entrances.set(cell, arrivals.contains(arrival(level, walkable, cell)));
    }
    entrances
}
