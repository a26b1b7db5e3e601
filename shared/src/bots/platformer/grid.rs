//! A dense map from cells to values.

use crate::core::Cell;
use crate::level::TileMap;

/// The rows of open air above the level that a grid includes.
pub(super) const SKY: i32 = 2;
pub(super) const NEIGHBORS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// A value for each cell of a level and of the sky just above it.
#[derive(Clone)]
pub(super) struct Grid<T> {
    width: i32,
    /// The row after the last.
    end: i32,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(super) fn new(map: &TileMap, value: T) -> Grid<T> {
        Grid::with_rows_below(map, 0, value)
    }

    pub(super) fn with_rows_below(map: &TileMap, rows: i32, value: T) -> Grid<T> {
        let (width, end) = (map.width, map.height + rows);
        Grid { width, end, values: vec![value; (width * (end + SKY)) as usize] }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let width = self.width;
        (-SKY..self.end).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (-SKY..self.end).contains(&cell.y)
    }

    /// Returns the nearest cell that is in the grid. Every access goes to that.
    pub(super) fn clamp(&self, cell: Cell) -> Cell {
        Cell { x: cell.x.clamp(0, self.width - 1), y: cell.y.clamp(-SKY, self.end - 1) }
    }

    fn index(&self, cell: Cell) -> usize {
        let Cell { x, y } = self.clamp(cell);
        ((y + SKY) * self.width + x) as usize
    }

    pub(super) fn at(&self, cell: Cell) -> T {
        self.values[self.index(cell)]
    }

    pub(super) fn at_mut(&mut self, cell: Cell) -> &mut T {
        let index = self.index(cell);
        &mut self.values[index]
    }

    pub(super) fn set(&mut self, cell: Cell, value: T) {
        *self.at_mut(cell) = value;
    }
}

/// The cells of a level and of the sky just above it.
pub(super) fn all_cells(map: &TileMap) -> impl Iterator<Item = Cell> {
    (-SKY..map.height).flat_map(|y| (0..map.width).map(move |x| Cell { x, y }))
}
