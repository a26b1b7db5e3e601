//! The level's collision map without the bricks that have been broken.

use crate::core::{Cell, Rect, RespawnTimers};
use crate::level::TileMap;

#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub(crate) map: &'a TileMap,
    pub(crate) broken: &'a RespawnTimers<Cell>,
}

impl Terrain<'_> {
    #[inline]
    pub(crate) fn is_solid(self, cell: Cell) -> bool {
        self.map.is_solid(cell) && !self.broken.contains(cell)
    }

    /// Whether a body that comes down on the cell stands on it.
    #[inline]
    pub(crate) fn is_floor(self, cell: Cell) -> bool {
        self.is_solid(cell) || self.map.behavior(cell).is_one_way()
    }

    pub(crate) fn is_free(self, area: Rect) -> bool {
        !area.cells().any(|cell| self.is_solid(cell))
    }
}
