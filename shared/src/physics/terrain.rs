//! The level's collision map as it is now: without broken bricks, fallen blocks and open doors.

use crate::core::{Cell, Point, Rect, RespawnTimers, Subpixels};
use crate::level::{Behavior, Slope, TileMap};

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

    /// Whether a body that comes down on the cell stands on its top edge.
    #[inline]
    pub(crate) fn is_floor(self, cell: Cell) -> bool {
        self.is_solid(cell) || self.map.is_one_way(cell)
    }

    pub(crate) fn is_free(self, area: Rect) -> bool {
        !area.cells().any(|cell| self.is_solid(cell)) && self.map.slope_in(area).is_none()
    }

    /// The slope that a body rests on.
    #[inline]
    pub(crate) fn slope_under(self, body: Rect) -> Option<Slope> {
        self.map.slope_in(body.below(Subpixels::ONE)).map(|(_, slope)| slope)
    }

    /// The tile that a body stands on: the one under its middle, or else the one under either edge.
    #[inline]
    pub(crate) fn floor_under(self, body: Rect) -> Option<Behavior> {
        if body.bottom != body.bottom.snapped() {
            return None;
        }
        let columns = [body.middle().x, body.left, body.right - Subpixels::ONE];
        let mut cells = columns.into_iter().map(|x| Point { x, y: body.bottom }.cell());
        cells.find(|&cell| self.is_floor(cell)).map(|cell| self.map.behavior(cell))
    }
}
