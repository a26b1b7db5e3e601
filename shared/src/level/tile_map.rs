//! The collision map: what is in each cell, inside the level or beyond its edges.

use super::{Behavior, Layer, LevelKind, Medium, Slope, Tile};
use crate::core::{Cell, Rect, Subpixels};

/// The behaviour of every cell, with all layers combined. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileMap {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Row by row.
    pub(crate) cells: Vec<Behavior>,
    /// Whether each cell is under water. Empty in a level with no water.
    pub(crate) wet: Vec<bool>,
    /// A bit for each behaviour that stops a body in this kind of level.
    solids: u64,
    /// Whether any cell is a slope. These flags let a level without such tiles skip the work.
    pub(crate) has_slopes: bool,
    /// Whether any cell has a behaviour that the first version of the level format lacks.
    pub(crate) has_special_tiles: bool,
    /// In reading order.
    pub(crate) teleporters: Vec<Cell>,
}

const _: () = assert!(Behavior::ALL.len() <= u64::BITS as usize);

impl TileMap {
    pub(crate) fn new(
        kind: LevelKind,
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
        let is_solid = |it: &&Behavior| it.is_solid() && !(kind.is_grid() && it.is_arena_floor());
        let solids = Behavior::ALL.iter().filter(is_solid).map(|&it| 1 << it as u8).sum();
        let height = (cells.len() / row) as i32;
        let mut map = TileMap {
            width,
            height,
            cells,
            wet,
            solids,
            has_slopes: false,
            has_special_tiles: false,
            teleporters: Vec::new(),
        };
        map.update_flags();
        map
    }

    /// Call it after changing `cells`.
    pub(crate) fn update_flags(&mut self) {
        self.has_slopes = self.cells.iter().any(|cell| cell.slope().is_some());
        self.has_special_tiles = self.cells.iter().any(|cell| cell.version() > 1);
        let teleporters = (0..).zip(&self.cells).filter(|(_, cell)| cell.teleports());
        let cell = |(index, _): (i32, _)| Cell { x: index % self.width, y: index / self.width };
        self.teleporters = teleporters.map(cell).collect();
    }

    /// Whether a cell with this behaviour stops a body from every side.
    #[inline]
    pub(crate) fn stops(&self, behavior: Behavior) -> bool {
        self.solids >> behavior as u8 & 1 != 0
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
            || self.stops(self.behavior(Cell { y: cell.y.max(0), ..cell }))
    }

    pub(crate) fn is_free(&self, area: Rect) -> bool {
        !area.cells().any(|cell| self.is_solid(cell)) && self.slope_in(area).is_none()
    }

    /// Whether the cell stops only a body that falls onto it.
    #[inline]
    pub(crate) fn is_one_way(&self, cell: Cell) -> bool {
        let behavior = self.behavior(cell);
        behavior.is_one_way()
            || (behavior.is_ladder() && !self.behavior(cell.offset(0, -1)).is_ladder())
    }

    /// Of the slopes that `area` overlaps, the one that reaches highest within its columns, with the
    /// `y` of that point.
    #[inline]
    pub(crate) fn slope_in(&self, area: Rect) -> Option<(Subpixels, Slope)> {
        if !self.has_slopes {
            return None;
        }
        let highest_point = |cell: Cell| {
            let (slope, bounds) = (self.behavior(cell).slope()?, cell.bounds());
            let x = match slope.right > slope.left {
                true => area.right.min(bounds.right),
                false => area.left.max(bounds.left),
            };
            let rise = Subpixels((x - bounds.left).0 * (slope.right - slope.left) / 16);
            Some((bounds.bottom - Subpixels::from_pixels(slope.left) - rise, slope))
        };
        let points = area.cells().filter_map(highest_point);
        points.filter(|&(top, _)| top < area.bottom).min_by_key(|&(top, _)| top)
    }

    /// Whether any cell can be stood on.
    pub(crate) fn has_floor(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_floor())
    }

    /// Whether the cell is free and has a floor under it.
    pub(crate) fn is_standable(&self, cell: Cell) -> bool {
        let below = cell.offset(0, 1);
        let is_floor = self.is_solid(below) || self.is_one_way(below) || self.is_slope(below);
        is_floor && !self.is_solid(cell) && !self.is_slope(cell)
    }

    #[inline]
    pub(crate) fn is_slope(&self, cell: Cell) -> bool {
        self.has_slopes && self.behavior(cell).slope().is_some()
    }
}
