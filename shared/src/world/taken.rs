//! What is there once for every seat: which seats have taken which coins, prizes and power-ups.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::seat::SeatSet;
use crate::{Cell, Item, Level, Power, SeatId};

/// Shared between copies of a world until one of them changes it. No set in it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Taken(Arc<BTreeMap<Cell, SeatSet>>);

impl Taken {
    pub(crate) fn contains(&self, cell: Cell, seat: SeatId) -> bool {
        self.takers(cell).contains(seat)
    }

    pub(crate) fn has_any(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    pub(crate) fn toggle(&mut self, cell: Cell, seat: SeatId) {
        let cells = Arc::make_mut(&mut self.0);
        let takers = cells.entry(cell).or_default();
        takers.toggle(seat);
        if takers.is_empty() {
            cells.remove(&cell);
        }
    }

    /// The power-up in a cell: the seat has opened the block below, and not yet been in the cell.
    #[inline]
    pub(crate) fn item(
        &self,
        level: &Level,
        cell: Cell,
        seat: SeatId,
        power: Power,
    ) -> Option<Item> {
        let item = Item::in_block(level.block_under_item(cell)?, power);
        item.filter(|_| self.contains(cell.offset(0, 1), seat) && !self.contains(cell, seat))
    }

    /// Fills the blocks that hold power-ups again, for a seat that has lost its own.
    pub(crate) fn restock(&mut self, level: &Level, seat: SeatId) {
        let is_power = |cell: &Cell| {
            level.behavior(*cell).holds_item() || level.block_under_item(*cell).is_some()
        };
        let taken = self.0.iter().filter(|(cell, takers)| takers.contains(seat) && is_power(cell));
        for cell in taken.map(|(&cell, _)| cell).collect::<Vec<_>>() {
            self.toggle(cell, seat);
        }
    }

    /// Puts back a seat's coins, so that whoever sits there next finds them.
    pub(crate) fn forget(&mut self, seat: SeatId) {
        Arc::make_mut(&mut self.0).retain(|_, takers| {
            if takers.contains(seat) {
                takers.toggle(seat);
            }
            !takers.is_empty()
        });
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The toggles that turn `earlier` into this.
    pub(crate) fn changes_since(&self, earlier: &Taken) -> Vec<(Cell, Vec<SeatId>)> {
        if Arc::ptr_eq(&self.0, &earlier.0) {
            return Vec::new();
        }
        let emptied = earlier.0.keys().filter(|cell| !self.0.contains_key(cell));
        let cells = self.0.keys().chain(emptied).map(|&c| (c, self.takers(c), earlier.takers(c)));
        let changed = cells.filter(|(_, now, before)| now != before);
        changed.map(|(cell, now, before)| (cell, now.differences(before).collect())).collect()
    }

    fn takers(&self, cell: Cell) -> SeatSet {
        self.0.get(&cell).copied().unwrap_or_default()
    }
}
