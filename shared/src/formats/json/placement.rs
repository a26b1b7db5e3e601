//! Fits positions from a file to the tiles, moving them out of walls.

use std::collections::VecDeque;

use super::objects::Placed;
use crate::core::{Cell, Facing, Point, Rect, Size, Subpixels};
use crate::formats::warnings::Warnings;
use crate::level::{Behavior, TileMap};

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
    let lifted = onto_slope(map, wanted, size);
    if fits(&lifted) && wanted.cell().y < map.height {
        return Some(lifted);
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

/// Raises a body that is inside a slope until it rests on it.
pub(super) fn onto_slope(map: &TileMap, position: Point, size: Size) -> Point {
    let raised = |at: Point| {
        map.slope_in(Rect::new(at, size))
            .map_or(at, |(top, _)| Point { y: top - size.height, ..at })
    };
    // Raising a body that lies across two columns can bring it into the next slope up.
    raised(raised(position))
}

/// Returns the free cells above and below `cell` from floor to ceiling, an area that a player
/// cannot jump over. A one-way platform or a ladder's top counts as a floor but not as a ceiling.
pub(super) fn free_column(map: &TileMap, cell: Cell) -> Rect {
    let at = |y: i32| Cell { y, ..cell };
    let is_free = |y: &i32| !map.is_solid(at(*y)) && !map.is_slope(at(*y));
    let top = (-HEADROOM..cell.y).rev().take_while(is_free).last().unwrap_or(cell.y);
    let is_above_floor = |y: &i32| is_free(y) && (*y == cell.y || !map.is_one_way(at(*y)));
    let lowest = (cell.y.max(0)..map.height).take_while(is_above_floor).last().unwrap_or(cell.y);
    // On a slope the area ends at the middle of the surface, which is where a pole is drawn.
    let on_slope = |y: i32| {
        let slope = map.behavior(at(y)).slope()?;
        Some(at(y).bounds().bottom - Subpixels::from_pixels((slope.left + slope.right) / 2))
    };
    let bottom = on_slope(lowest).or(on_slope(lowest + 1)).unwrap_or(at(lowest).bounds().bottom);
    Rect { top: at(top).corner().y, bottom, ..cell.bounds() }
}

/// Returns the cells that a player can stand in, of those that free cells and doors connect to
/// `start`.
pub(super) fn standing_room(map: &TileMap, start: Point) -> impl Iterator<Item = Cell> {
    let first = Cell { y: start.cell().y.max(0), ..start.cell() };
    let (mut seen, mut frontier) = (vec![false; map.cells.len()], VecDeque::from([first]));
    let connected = std::iter::from_fn(move || {
        let cell = frontier.pop_front()?;
        for next in Facing::ALL.map(|direction| cell.towards(direction)) {
            let is_open = !map.is_solid(next) || map.behavior(next) == Behavior::ClosedDoor;
            if let Some(index) = map.index(next).filter(|&index| is_open && !seen[index]) {
                seen[index] = true;
                frontier.push_back(next);
            }
        }
        Some(cell)
    });
    connected.filter(|&cell| map.is_standable(cell))
}
