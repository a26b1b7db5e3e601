//! Fits positions from a file to the tiles, moving them out of walls.

use super::objects::Placed;
use crate::core::{Cell, Point, Rect, Size, Subpixels};
use crate::formats::warnings::Warnings;
use crate::level::TileMap;

/// How far an entity is moved to get it out of a wall. The start has no such limit.
const MAX_NUDGE_CELLS: i32 = 8;
/// Under open sky, a checkpoint or a goal reaches this many cells above the level.
const HEADROOM: i32 = 64;

/// Returns the nearest position at which a body of this size is free, or warns if there is none.
pub(super) fn fit_body(
    map: &TileMap,
    placed: Placed,
    size: Size,
    warnings: &mut Warnings,
) -> Option<Point> {
    let cell = placed.position.cell();
    let is_near_level = (-1..=map.width).contains(&cell.x) && cell.y < map.height;
    // A file positions a one-tile box. A body of another height stands on that box's bottom.
    let wanted = Point { y: placed.position.y + Subpixels::TILE - size.height, ..placed.position };
    let position =
        is_near_level.then(|| nearest_free(map, wanted, size, MAX_NUDGE_CELLS)).flatten();
    if position.is_none() {
        let (x, y) = (placed.position.x.pixels(), placed.position.y.pixels());
        let message = format!("[{x}, {y}] is outside the level or deep in a wall; it is left out");
        warnings.count("outside the level", None, || placed.node.warning(message));
    }
    position
}

/// Returns the arena cell that an entity is placed in, or warns if that cell is not open.
pub(super) fn open_cell(map: &TileMap, placed: Placed, warnings: &mut Warnings) -> Option<Cell> {
    let cell = Rect::new(placed.position, Size::CELL).middle().cell();
    let is_open = map.index(cell).is_some() && !map.is_solid(cell);
    if !is_open {
        let message = format!("cell ({}, {}) is outside the arena or solid", cell.x, cell.y);
        let problem = || placed.node.warning(message + "; what is placed there is left out");
        warnings.count("outside the arena", None, problem);
    }
    is_open.then_some(cell)
}

/// Returns `wanted` if a body fits there, or else the nearest free place within `reach` cells.
pub(super) fn nearest_free(map: &TileMap, wanted: Point, size: Size, reach: i32) -> Option<Point> {
    let fits = |position: &Point| map.is_free(Rect::new(*position, size));
    if fits(&wanted) && wanted.cell().y < map.height {
        return Some(wanted);
    }
    let around = |middle: i32, end: i32| {
        let middle = middle.clamp(0, end - 1);
        (middle - reach).max(0)..(middle + reach + 1).min(end)
    };
    let (columns, rows) = (around(wanted.cell().x, map.width), around(wanted.cell().y, map.height));
    let cells = rows.flat_map(|y| columns.clone().map(move |x| Cell { x, y }));
    let on_floor = |cell: Cell| Point { y: cell.bounds().bottom - size.height, ..cell.corner() };
    let distance =
        |to: &Point| i64::from((to.x - wanted.x).0).pow(2) + i64::from((to.y - wanted.y).0).pow(2);
    cells.map(on_floor).filter(fits).min_by_key(distance)
}

/// Returns the free cells above and below `cell` from floor to ceiling, an area that a player
/// cannot jump over. A one-way platform counts as a floor but not as a ceiling.
pub(super) fn free_column(map: &TileMap, cell: Cell) -> Rect {
    let is_free = |y: &i32| !map.is_solid(Cell { y: *y, ..cell });
    let top = (-HEADROOM..cell.y).rev().take_while(is_free).last().unwrap_or(cell.y);
    let is_above_floor = |y: &i32| {
        is_free(y) && (*y == cell.y || !map.behavior(Cell { y: *y, ..cell }).is_one_way())
    };
    let bottom = (cell.y.max(0)..map.height).take_while(is_above_floor).last().unwrap_or(cell.y);
    Rect { top: Cell { y: top, ..cell }.corner().y, ..Cell { y: bottom, ..cell }.bounds() }
}
