//! Which seats have collected which coins, prizes and power-ups. Each exists once for every seat.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::core::{Cell, Item, Power, SeatId, SeatSet};
use crate::level::Level;

/// Copy-on-write, so that cloning a world for prediction is cheap. No set in it is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Collected(Arc<BTreeMap<Cell, SeatSet>>);

impl Collected {
    pub(crate) fn contains(&self, cell: Cell, seat: SeatId) -> bool {
        self.collectors(cell).contains(seat)
    }

    pub(crate) fn has_any(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    pub(crate) fn toggle(&mut self, cell: Cell, seat: SeatId) {
        let cells = Arc::make_mut(&mut self.0);
        let collectors = cells.entry(cell).or_default();
        collectors.toggle(seat);
        if collectors.is_empty() {
            cells.remove(&cell);
        }
    }

    /// The power-up that a seat sees in a cell. There is one if it has opened the block below and
    /// has not yet entered the cell.
    #[inline]
    pub(crate) fn item(
        &self,
        level: &Level,
        cell: Cell,
        seat: SeatId,
        power: Power,
    ) -> Option<Item> {
        let item = level.block_under_item(cell)?.item_for(power);
        item.filter(|_| self.contains(cell.offset(0, 1), seat) && !self.contains(cell, seat))
    }

    /// Refills the power-up blocks for a seat, after its player has died.
    pub(crate) fn restock(&mut self, level: &Level, seat: SeatId) {
        let is_power = |cell: &Cell| {
            level.behavior(*cell).holds_item() || level.block_under_item(*cell).is_some()
        };
        let collected =
            self.0.iter().filter(|(cell, collectors)| collectors.contains(seat) && is_power(cell));
        for cell in collected.map(|(&cell, _)| cell).collect::<Vec<_>>() {
            self.toggle(cell, seat);
        }
    }

    /// Refills every prize block for every seat.
    pub(crate) fn restock_prizes(&mut self, level: &Level) {
        let is_prize =
            |cell| level.behavior(cell).is_prize() || level.block_under_item(cell).is_some();
        Arc::make_mut(&mut self.0).retain(|&cell, _| !is_prize(cell));
    }

    /// Restores everything that a seat has collected, for the next player who takes it.
    pub(crate) fn remove_seat(&mut self, seat: SeatId) {
        Arc::make_mut(&mut self.0).retain(|_, collectors| {
            if collectors.contains(seat) {
                collectors.toggle(seat);
            }
            !collectors.is_empty()
        });
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The toggles that turn `earlier` into this.
    pub(crate) fn changes_since(&self, earlier: &Collected) -> Vec<(Cell, Vec<SeatId>)> {
        if Arc::ptr_eq(&self.0, &earlier.0) {
            return Vec::new();
        }
        let emptied = earlier.0.keys().filter(|cell| !self.0.contains_key(cell));
        let cells =
            self.0.keys().chain(emptied).map(|&c| (c, self.collectors(c), earlier.collectors(c)));
        let changed = cells.filter(|(_, now, before)| now != before);
        changed.map(|(cell, now, before)| (cell, now.differences(before).collect())).collect()
    }

    fn collectors(&self, cell: Cell) -> SeatSet {
        self.0.get(&cell).copied().unwrap_or_default()
    }
}
