//! The order in which an arena's walls close: clockwise, from the top left corner inward.

use super::{LevelKind, TileMap};
use crate::core::{Cell, Facing};

/// Every cell of an arena that is not a wall. It is empty for a platform level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spiral {
    pub(crate) cells: Vec<Cell>,
    /// For each cell of the map, its index in `cells`.
    pub(super) indices: Vec<Option<u16>>,
}

impl Spiral {
    pub(crate) fn of(map: &TileMap, kind: LevelKind) -> Spiral {
        let count = if kind.is_grid() { map.cells.len() } else { 0 };
        let mut spiral = Spiral { cells: Vec::new(), indices: vec![None; count] };
        let (mut is_passed, mut cell) = (vec![false; count], Cell { x: -1, y: 0 });
        let mut left = count;
        for direction in [Facing::Right, Facing::Down, Facing::Left, Facing::Up].into_iter().cycle()
        {
            if left == 0 {
                break;
            }
            while let Some(index) = map.index(cell.towards(direction)).filter(|&it| !is_passed[it])
            {
                (cell, is_passed[index], left) = (cell.towards(direction), true, left - 1);
                if !map.stops(map.cells[index]) || map.cells[index].is_breakable() {
                    spiral.indices[index] = Some(spiral.cells.len() as u16);
                    spiral.cells.push(cell);
                }
            }
        }
        spiral
    }
}
