//! Reads a painted level as an arena, where a cell is open, a crate or a wall.

use super::{Problem, landmarks};
use crate::core::{Cell, MAX_ARENA_SIDE};
use crate::formats::document::At;
use crate::formats::objects::Objects;
use crate::formats::warnings::Warnings;
use crate::level::{Behavior, Checkpoint, TileMap};

/// Takes from the map what only means something from the side.
pub(super) fn flatten(
    map: &mut TileMap,
    level: At,
    warnings: &mut Warnings,
) -> Result<(), Problem> {
    if map.width.max(map.height) > MAX_ARENA_SIDE {
        return Err(level.error(format!(
            "this arena is {} by {} cells, and the limit is {MAX_ARENA_SIDE} each way",
            map.width, map.height
        )));
    }
    for behavior in &mut map.cells {
        let (plain, outcome) = match *behavior {
            Behavior::Scenery | Behavior::Brick | Behavior::Ground => continue,
            other if other.is_solid() => (Behavior::Ground, "a wall"),
            _ => (Behavior::Scenery, "only scenery"),
        };
        warnings.add(level, format!("in an arena, {:?} is {outcome}", behavior.name()));
        *behavior = plain;
    }
    Ok(())
}

/// The starts, each on an open cell of its own. With none given, the first open cell is one.
pub(super) fn starts(
    map: &TileMap,
    objects: &Objects,
    warnings: &mut Warnings,
) -> Option<Vec<Checkpoint>> {
    let mut cells = Vec::new();
    for &placed in &objects.starts {
        match landmarks::open_cell(map, placed, warnings) {
            Some(cell) if cells.contains(&cell) => warnings.add(
                placed.at,
                format!("cell ({}, {}) has two starts; one is left out", cell.x, cell.y),
            ),
            cell => cells.extend(cell),
        }
    }
    if cells.is_empty() {
        let mut all = (0..map.height).flat_map(|y| (0..map.width).map(move |x| Cell { x, y }));
        cells.push(all.find(|&cell| !map.is_solid(cell))?);
    }
    let start = |cell: Cell| Checkpoint { position: cell.corner(), area: cell.bounds() };
    Some(cells.into_iter().map(start).collect())
}
