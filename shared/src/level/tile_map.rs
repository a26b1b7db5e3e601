//! The collision map: what is in each cell, inside the level or beyond its edges.

use super::{Behavior, Layer, Medium, Tile};
use crate::core::{Cell, Rect};

/// The behaviour of every cell, with all layers combined. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileMap {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Row by row.
    pub(crate) cells: Vec<Behavior>,
    /// Whether each cell is under water. Empty in a level with no water.
    pub(crate) wet: Vec<bool>,
}

impl TileMap {
    pub(crate) fn new(
        width: i32,
        cells: Vec<Behavior>,
        layers: &[Layer],
        tiles: &[Tile],
    ) -> TileMap {
        let is_water: Vec<bool> = tiles.iter().map(|tile| tile.medium() == Medium::Water).collect();
        let mut wet = vec![false; if is_water.contains(&true) { cells.len() } else { 0 }];
        let row = width as usize;
        for index in 0..wet.len() {
            let mut painted = layers.iter().filter_map(|layer| layer.cells[index].index());
            // A coin replaces the water in its layer, and must not become a pocket of air.
            let is_submerged_coin = cells[index].is_coin()
                && ((index >= row && wet[index - row]) || (index % row > 0 && wet[index - 1]));
            wet[index] = is_submerged_coin || painted.any(|tile| is_water[tile]);
        }
        TileMap { width, height: (cells.len() / row) as i32, cells, wet }
    }

    #[inline]
    pub(crate) fn is_wet(&self, cell: Cell) -> bool {
        !self.wet.is_empty() && self.index(cell).is_some_and(|index| self.wet[index])
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        inside.then(|| (cell.y * self.width + cell.x) as usize)
    }

    #[inline]
    pub(crate) fn behavior(&self, cell: Cell) -> Behavior {
        self.index(cell).map_or(Behavior::Scenery, |index| self.cells[index])
    }

    /// The sides are walls, below is a pit, and the top row continues upward.
    #[inline]
    pub(crate) fn is_solid(&self, cell: Cell) -> bool {
        !(0..self.width).contains(&cell.x)
            || self.behavior(Cell { y: cell.y.max(0), ..cell }).is_solid()
    }

    pub(crate) fn is_free(&self, area: Rect) -> bool {
        !area.cells().any(|cell| self.is_solid(cell))
    }

    /// Whether any cell can be stood on.
    pub(crate) fn has_floor(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_floor())
    }

    /// Whether the cell is free and has a floor under it.
    pub(crate) fn is_standable(&self, cell: Cell) -> bool {
        let below = cell.offset(0, 1);
        !self.is_solid(cell) && (self.is_solid(below) || self.behavior(below).is_one_way())
    }
}
