//! A dense map from cells to values.

use crate::core::Cell;
use crate::level::TileMap;

/// The rows of open air above the level that a grid includes.
pub(super) const SKY: i32 = 2;

/// A value for each cell of a level and of the sky just above it.
#[derive(Clone)]
pub(super) struct Grid<T> {
    width: i32,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(super) fn new(map: &TileMap, value: T) -> Grid<T> {
        Grid { width: map.width, values: vec![value; (map.width * (map.height + SKY)) as usize] }
    }

    fn rows(&self) -> std::ops::Range<i32> {
        -SKY..self.values.len() as i32 / self.width - SKY
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && self.rows().contains(&cell.y)
    }

    /// Clamps a cell that is outside the grid to the nearest one inside.
    fn index(&self, cell: Cell) -> usize {
        let y = cell.y.clamp(-SKY, self.rows().end - 1);
        ((y + SKY) * self.width + cell.x.clamp(0, self.width - 1)) as usize
    }

    pub(super) fn at(&self, cell: Cell) -> T {
        self.values[self.index(cell)]
    }

    pub(super) fn set(&mut self, cell: Cell, value: T) {
        let index = self.index(cell);
        self.values[index] = value;
    }
}
