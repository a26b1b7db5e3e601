//! Finds a platform level's goal, or guesses one if the level marks none.

use super::objects::{Objects, Placed};
use super::placement::{free_column, standing_room};
use crate::core::{Cell, Kind, Point, Rect, Subpixels};
use crate::formats::warnings::Warnings;
use crate::level::{Layer, Tile, TileMap};

const POLE_WIDTH: Subpixels = Subpixels::from_pixels(4);

/// A `goto` trigger within this many cells of the start is its maker's shortcut, and not the goal.
const MIN_EXIT_CELLS: i32 = 8;

/// Returns the goal, if the level marks one in any way.
pub(super) fn marked(
    map: &TileMap,
    layers: &[Layer],
    tiles: &[Tile],
    objects: &Objects,
    start: Point,
    warnings: &mut Warnings,
) -> Option<Rect> {
    let mut pole_at = |Placed { position, node }, height: i32| {
        let top =
            Point { x: position.x + Subpixels::TILE.half(), y: position.y.max(Subpixels::ZERO) }
                .cell();
        if map.index(top).is_none() {
            warnings.add(node, "this goal lies outside the level; it is left out");
            return None;
        }
        Some(pole(map, top, height.min(map.height - top.y)))
    };
    let placed_pole = objects.poles.iter().find_map(|&(placed, height)| pole_at(placed, height));
    let distance = |placed: &&Placed| placed.position.cell().steps_to(start.cell());
    let is_far = |exit: &Rect| {
        let (exit, start) = (Point { x: exit.left, y: exit.top }.cell(), start.cell());
        (exit.x - start.x).abs().max((exit.y - start.y).abs()) > MIN_EXIT_CELLS
    };
    placed_pole
        .or_else(|| painted_pole(map, layers, tiles))
        .or_else(|| objects.triggers.iter().map(|&(area, _)| area).find(is_far))
        .or_else(|| pole_at(*objects.goal_aliases.iter().max_by_key(distance)?, 1))
}

/// Returns the area of a goal pole that extends down from `top`.
fn pole(map: &TileMap, top: Cell, height: i32) -> Rect {
    match (0..height).map(|down| top.offset(0, down)).find(|&cell| !map.is_solid(cell)) {
        Some(free) => {
            let column = free_column(map, free);
            let inset = (Subpixels::TILE - POLE_WIDTH).half();
            Rect { left: column.left + inset, right: column.right - inset, ..column }
        }
        // A player cannot enter a solid pole, so the area extends one pixel beyond it.
        None => {
            let (first, margin) = (top.bounds(), Subpixels::from_pixels(1));
            let bottom = top.offset(0, height).corner().y;
            Rect {
                left: first.left - margin,
                top: first.top - margin,
                right: first.right + margin,
                bottom,
            }
        }
    }
}

fn painted_pole(map: &TileMap, layers: &[Layer], tiles: &[Tile]) -> Option<Rect> {
    let poles: Vec<bool> = tiles.iter().map(Tile::is_pole).collect();
    if !poles.contains(&true) {
        return None;
    }
    let is_pole = |cell: &Cell| {
        let mut slots = layers.iter().filter_map(|layer| layer.cells[map.index(*cell)?].index());
        slots.any(|tile| poles[tile])
    };
    let top =
        (0..map.width).flat_map(|x| (0..map.height).map(move |y| Cell { x, y })).find(is_pole)?;
    let height = (0..).map(|down| top.offset(0, down)).take_while(is_pole).count();
    Some(pole(map, top, height as i32))
}

/// Guesses a goal by a flood fill from the start. It is the rightmost cell that a player can stand
/// in, or the leftmost if the start is at the right end.
pub(super) fn guess(map: &TileMap, start: Point) -> Option<Rect> {
    let (mut leftmost, mut rightmost) = (None::<Cell>, None::<Cell>);
    for cell in standing_room(map, start) {
        rightmost = rightmost.max(Some(cell));
        leftmost = leftmost.filter(|best| (best.x, -best.y) < (cell.x, -cell.y)).or(Some(cell));
    }
    let is_elsewhere =
        |end: &Cell| !free_column(map, *end).overlaps(Rect::new(start, Kind::PLAYER.size()));
    [rightmost, leftmost].into_iter().flatten().find(is_elsewhere).map(|end| pole(map, end, 1))
}
