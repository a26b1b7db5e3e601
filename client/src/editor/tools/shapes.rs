//! The cells of a line, a rectangle and a flood fill, and the handles on a level's edges.

use std::collections::HashSet;

use stompede_shared::editing::{Area, Document};
use stompede_shared::{Cell, Facing};

/// The most cells that one fill or rectangle paints, which keeps a frame short.
pub(in crate::editor) const MAX_CELLS: usize = 65_536;
/// The cells from one handle of an edge to the next, so that one is always in view.
const HANDLE_PITCH: i32 = 16;

pub(super) fn shifted(Area { first, end }: Area, right: i32, down: i32) -> Area {
    Area { first: first.offset(right, down), end: end.offset(right, down) }
}

pub(super) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (right, down) = (to.x - from.x, to.y - from.y);
    let steps = right.abs().max(down.abs());
    let part = |whole: i32, step: i32| {
        (f64::from(whole) * f64::from(step) / f64::from(steps.max(1))).round() as i32
    };
    (0..=steps).map(|step| from.offset(part(right, step), part(down, step))).collect()
}

/// `None` if it has too many cells.
pub(super) fn rectangle(from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let cells = Vec::from_iter(Area::spanning(from, to).cells().take(MAX_CELLS + 1));
    (cells.len() <= MAX_CELLS).then_some(cells)
}

/// The cells of the level that are joined to `start` by their sides and hold the same tiles. `None`
/// if there are too many.
pub(super) fn flood(document: &Document, start: Cell) -> Option<Vec<Cell>> {
    let (bounds, stack) = (document.bounds(), document.stack(start));
    let (mut seen, mut cells, mut frontier) = (HashSet::new(), Vec::new(), vec![start]);
    while let Some(cell) = frontier.pop() {
        if bounds.contains(cell) && document.stack(cell) == stack && seen.insert(cell) {
            cells.push(cell);
            frontier.extend([(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| cell.offset(x, y)));
        }
        if cells.len() > MAX_CELLS {
            return None;
        }
    }
    Some(cells)
}

/// The edge that a cell just outside the level is a handle of.
pub(in crate::editor) fn handle_at(bounds: Area, cell: Cell) -> Option<Facing> {
    let is_handle = |at: i32, first: i32, end: i32| {
        let offset = ((end - first) / 2).min(HANDLE_PITCH / 2);
        (first..end).contains(&at) && (at - first) % HANDLE_PITCH == offset
    };
    let Area { first, end } = bounds;
    let (in_row, in_column) =
        (is_handle(cell.y, first.y, end.y), is_handle(cell.x, first.x, end.x));
    let edges = [
        (in_row && cell.x == first.x - 1, Facing::Left),
        (in_row && cell.x == end.x, Facing::Right),
        (in_column && cell.y == first.y - 1, Facing::Up),
        (in_column && cell.y == end.y, Facing::Down),
    ];
    edges.into_iter().find(|it| it.0).map(|it| it.1)
}

/// The bounds with one edge's handle dragged to a cell.
pub(super) fn resized(mut bounds: Area, edge: Facing, to: Cell) -> Area {
    match edge {
        Facing::Left => bounds.first.x = (to.x + 1).min(bounds.end.x - 1),
        Facing::Right => bounds.end.x = to.x.max(bounds.first.x + 1),
        Facing::Up => bounds.first.y = (to.y + 1).min(bounds.end.y - 1),
        _ => bounds.end.y = to.y.max(bounds.first.y + 1),
    }
    bounds
}
