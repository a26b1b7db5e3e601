//! What a level's tiles let a body do: stand, push off, clip a corner, and gain speed.

use super::places::PIT_ROWS;
use crate::core::{Cell, Rect, Subpixels};
use crate::games::platformer::traits::stance::slide;
use crate::games::platformer::traits::walk;
use crate::level::{Behavior, TileMap};

/// A climb can end this far above a ladder, with a jump still to come.
const LADDER_OVERSHOOT: Subpixels = Subpixels::from_pixels(2);
/// A slide loses no speed while it falls, and goes up to this many cells across for each row.
const SLIDE_CELLS_PER_ROW: i32 = 3;

/// Whether a cell is solid whatever happens.
pub(super) fn is_permanent_wall(map: &TileMap, cell: Cell) -> bool {
    let tile = map.behavior(cell);
    map.is_solid(cell) && !(tile.is_breakable() || tile.crumbles() || tile == Behavior::ClosedDoor)
}

/// The least `y` at which the feet of a living body can rest in a cell.
pub(super) fn ground(map: &TileMap, cell: Cell) -> Option<Subpixels> {
    if is_near_slope(map, cell) {
        return Some(cell.corner().y);
    }
    let is_deadly = |cell| map.behavior(cell).is_deadly();
    // Only its middle has to be out of the lava. If that is over a floor, that cell counts instead.
    let can_lean_into = |x| {
        let (beside, under) = (cell.offset(x, 0), cell.offset(x, 1));
        !(is_deadly(beside) || is_permanent_wall(map, beside) || is_permanent_wall(map, under))
    };
    let below = cell.offset(0, 1);
    let has_floor = map.is_solid(below) || map.is_one_way(below) || map.is_slope(below);
    (has_floor && (!is_deadly(cell) || can_lean_into(-1) || can_lean_into(1)))
        .then(|| cell.bounds().bottom)
}

/// A body that touches a slope steps up it, even from the side and in mid-air.
fn is_near_slope(map: &TileMap, cell: Cell) -> bool {
    let is_in_column = |x| map.is_slope(cell.offset(x, 0)) || map.is_slope(cell.offset(x, -1));
    map.has_slopes && (-1..=1).any(is_in_column)
}

/// The least `y` from which a player in a cell can jump off water, a ladder or a grip wall.
pub(super) fn hold(map: &TileMap, cell: Cell) -> Option<Subpixels> {
    let is_at = |y| map.is_wet(cell.offset(0, y)) || map.behavior(cell.offset(0, y)).is_ladder();
    let is_grip = |(x, y)| map.behavior(cell.offset(x, y)).has_grip();
    let has_grip = || [-1, 1].into_iter().any(|x| (-2..=0).any(|y| is_grip((x, y))));
    (is_at(0) || is_at(-1) || (map.has_special_tiles && has_grip()))
        .then(|| cell.corner().y - LADDER_OVERSHOOT)
}

/// Whether a body can rise through a cell and lose less speed than gravity takes.
pub(super) fn sustains_flight(map: &TileMap, cell: Cell) -> bool {
    map.is_wet(cell) || map.is_wet(cell.offset(0, -1)) || is_near_slope(map, cell)
}

/// Whether corner correction can push a rising player out of a cell, to this side.
pub(super) fn has_corner_above(map: &TileMap, cell: Cell, side: i32) -> bool {
    (-2..0)
        .any(|y| map.is_solid(cell.offset(0, y)) && !is_permanent_wall(map, cell.offset(side, y)))
}

/// The cells that the feet of a body of this height can be in while it overlaps the area.
pub(super) fn feet_cells_touching(
    map: &TileMap,
    area: Rect,
    height: Subpixels,
) -> impl Iterator<Item = Cell> {
    let last_row = (area.bottom - Subpixels::ONE).tile();
    let is_in_the_open = move |cell: &Cell| {
        (last_row + 1..cell.y).all(|y| !is_permanent_wall(map, Cell { y, ..*cell }))
    };
    Rect { bottom: area.bottom + height, ..area }.cells().filter(is_in_the_open)
}

/// Returns, for each column, whether a player there can have more speed than a run gives.
pub(super) fn fast_columns(map: &TileMap) -> Vec<bool> {
    let has_ice = map.has_slopes && map.cells.iter().any(|it| it.is_slippery());
    let friction = if has_ice { slide::ICE_FRICTION } else { slide::FRICTION.min(walk::AIR_DRAG) };
    let ticks = (slide::MAX_SPEED - walk::RUN_SPEED).0 / friction.0;
    let run_out = (slide::MAX_SPEED.per_tick() * ticks).tile() + 2;
    // How many more stretches of fast columns begin at each column than end there.
    let mut changes = vec![0; map.width as usize + 1];
    for (index, tile) in (0..).zip(&map.cells).filter(|_| map.has_slopes) {
        let Some(slope) = tile.slope() else { continue };
        let (x, y) = (index % map.width, index / map.width);
        let length = run_out + SLIDE_CELLS_PER_ROW * (map.height + PIT_ROWS - y);
        let (left, right) = if slope.left > slope.right { (1, length) } else { (length, 1) };
        changes[(x - left).max(0) as usize] += 1;
        changes[(x + right + 1).min(map.width) as usize] -= 1;
    }
    let is_fast = |stretches: &mut i32, change| {
        *stretches += change;
        Some(*stretches > 0)
    };
    changes.into_iter().scan(0, is_fast).collect()
}
