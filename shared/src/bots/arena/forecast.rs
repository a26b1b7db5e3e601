//! When each cell is going to burn, and which first moves can be lived through.
//!
//! Times are in ticks from now, and the next tick is 1.

use std::ops::Range;

use super::cells::Cells;
use super::sight::Sight;
use crate::core::{Cell, Facing};
use crate::games::arena::Square;
use crate::games::arena::traits::{FlameCell, Fuse, StepTime};

/// By then, any bomb that is laid now has burnt out.
pub(super) const HORIZON: u32 = Fuse::TIME.0 as u32 + FlameCell::TIME.0 as u32 + 10;

/// A bomb, or the thought of one.
#[derive(Clone, Copy)]
pub(super) struct Charge {
    pub(super) cell: Cell,
    /// One that has been overlooked has none, and is only in the way.
    pub(super) range: Option<u8>,
    pub(super) laid: u32,
    /// When it explodes.
    pub(super) fuse: u32,
}

#[derive(Clone)]
pub(super) struct Hazard {
    pub(super) during: Range<u32>,
    pub(super) cells: Cells,
}

impl Hazard {
    pub(super) fn note(hazards: &mut Vec<Hazard>, during: Range<u32>, cell: Cell) {
        match hazards.iter_mut().find(|hazard| hazard.during == during) {
            Some(hazard) => hazard.cells.add(cell),
            None => hazards.push(Hazard { during, cells: Cells::from_iter([cell]) }),
        }
    }
}

pub(super) struct Forecast {
    hazards: Vec<Hazard>,
    /// Bombs and crates that are going to burn, each with the tick from which it is gone.
    clearings: Vec<(u32, Cell)>,
    /// Bombs that are yet to be laid, and when.
    layings: Vec<(u32, Cell)>,
    /// Where a step can lead now.
    pub(super) clear: Cells,
}

/// The first moves from which there is a way to outlive a forecast.
pub(super) struct Refuge {
    from: Cells,
    stay: Cells,
    into: Cells,
}

impl Refuge {
    pub(super) fn allows(&self, cell: Cell, way: Option<Facing>) -> bool {
        self.from.has(cell) && way.map_or(self.stay.has(cell), |it| self.into.has(cell.towards(it)))
    }

    pub(super) fn saves(&self, cell: Cell) -> bool {
        self.allows(cell, None) || Facing::ALL.iter().any(|&way| self.allows(cell, Some(way)))
    }
}

impl Forecast {
    /// Of the bombs that there are and these others, chains and all.
    pub(super) fn new(sight: &Sight, others: impl IntoIterator<Item = Charge>) -> Forecast {
        let mut charges: Vec<Charge> = sight.charges.iter().copied().chain(others).collect();
        let (lying, layings): (Vec<_>, _) =
            charges.iter().map(|it| (it.laid, it.cell)).partition(|it| it.0 == 0);
        let clear = sight.open & !Cells::from_iter(lying.into_iter().map(|(_, cell)| cell));
        let burning = sight.world.entities().iter().filter_map(|it| {
            it.traits
                .flame_cell
                .filter(|flame_cell| flame_cell.is_crate)
                .map(|flame_cell| (flame_cell.left.0.into(), it.cell()))
        });
        let (mut hazards, mut clearings) = (sight.hazards.clone(), Vec::from_iter(burning));
        while let Some(next) = (0..charges.len()).min_by_key(|&index| charges[index].fuse) {
            let Charge { cell: origin, range, fuse: now, .. } = charges.swap_remove(next);
            clearings.push((now, origin));
            let Some(range) = range else { continue };
            let at = |cell| {
                let is_gone = || clearings.iter().any(|&(when, it)| it == cell && when <= now);
                let square = sight.square(cell);
                let square =
                    if square == Square::Crate && is_gone() { Square::Open } else { square };
                (square, charges.iter().any(|other| other.cell == cell))
            };
            let covered: Vec<Cell> = Square::cross(origin, range, at).collect();
            let end = now + u32::from(FlameCell::TIME.0);
            clearings
                .extend(covered.iter().filter(|&&it| sight.crates.has(it)).map(|&it| (end, it)));
            for caught in charges.iter_mut().filter(|other| covered.contains(&other.cell)) {
                caught.fuse = caught.fuse.min(now + u32::from(Fuse::CHAIN_DELAY.0));
            }
            hazards.push(Hazard { during: now..end, cells: covered.into_iter().collect() });
        }
        Forecast { hazards, clearings, layings, clear }
    }

    /// Every cell that is in danger at any time.
    pub(super) fn threatened(&self) -> Cells {
        self.hazards.iter().fold(Cells::NONE, |all, hazard| all | hazard.cells)
    }

    /// Where a step can lead at a time.
    pub(super) fn clear_at(&self, time: u32) -> Cells {
        let by_then = |changes: &[(u32, Cell)]| -> Cells {
            changes.iter().filter(|&&(when, _)| when <= time).map(|&(_, cell)| cell).collect()
        };
        self.clear & !by_then(&self.layings) | by_then(&self.clearings)
    }

    /// Works back from the horizon, a step's time at a time. A walker is in the cell that it leaves
    /// for the first half of a step. `margin` is the ticks to keep from any hazard.
    pub(super) fn refuge(&self, pace: StepTime, margin: u32, also: &[Hazard]) -> Refuge {
        let deadly = |ticks: Range<u32>| {
            let meets = |hazard: &&Hazard| {
                hazard.during.start < ticks.end + margin
                    && ticks.start < hazard.during.end.saturating_add(margin)
            };
            self.hazards
                .iter()
                .chain(also)
                .filter(meets)
                .fold(Cells::NONE, |all, it| all | it.cells)
        };
        let (pace, half) = (u32::from(pace.0), u32::from(pace.0.div_ceil(2)));
        let all = !Cells::NONE;
        let mut refuge = Refuge { from: all, stay: all, into: all };
        for begun in (0..HORIZON.div_ceil(pace)).rev().map(|step| step * pace) {
            let lives_on = refuge.from & (refuge.stay | refuge.into.grown());
            let stay = lives_on & !deadly(begun + half..begun + pace + 1);
            let into = stay & self.clear_at(begun);
            refuge = Refuge { from: !deadly(begun + 1..begun + half), stay, into };
        }
        refuge
    }
}
