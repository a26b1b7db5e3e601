//! Settles where the start, the checkpoints and the goal really are.

use super::objects::{Objects, Placed};
use super::warnings::Warnings;
use crate::core::{Cell, Kind, Point, Rect, Size, Subpixels};
use crate::level::{Behavior, Checkpoint, Layer, Level, Tile, TileMap};

/// How many cells anything but the start is moved to get it out of a wall.
const FURTHEST_NUDGE: i32 = 8;
/// Under open sky, a checkpoint or a goal reaches this many cells above the level.
const HEADROOM: i32 = 64;
const POLE_WIDTH: Subpixels = Subpixels::from_pixels(4);

/// Levels keep a `goto` by the start as a shortcut for their maker. That is not the goal.
const NEAREST_EXIT: i32 = 8;

/// The start and the other checkpoints, unless the level is solid throughout.
pub(super) fn checkpoints(
    map: &TileMap,
    objects: &Objects,
    warnings: &mut Warnings,
) -> Option<Vec<Checkpoint>> {
    let size = Kind::PLAYER.size();
    if let Some(second) = objects.starts.get(1) {
        warnings.add(
            second.at,
            "there is more than one start; the first counts, unless \"kind\" is \"arena\"",
        );
    }
    let wished = objects.starts.first().map(|start| start.position);
    let wished = wished.or(first_standing_room(map).map(Cell::corner)).unwrap_or_default();
    let start = nearest_free(map, wished, size, map.width.max(map.height))?;
    let others =
        objects.checkpoints.iter().filter_map(|placed| settle(map, *placed, size, warnings));
    let checkpoint = |position: Point| {
        let middle =
            Point { x: position.x + size.width.half(), y: position.y + size.height.half() };
        Checkpoint { position, area: shaft(map, middle.cell()) }
    };
    Some([start].into_iter().chain(others).map(checkpoint).collect())
}

/// Returns the goal, if the level marks one in any way.
pub(super) fn marked_goal(
    map: &TileMap,
    (layers, tiles): (&[Layer], &[Tile]),
    objects: &Objects,
    start: Point,
    warnings: &mut Warnings,
) -> Option<Rect> {
    let mut pole_at = |Placed { position, at }, height: i32| {
        let top =
            Point { x: position.x + Subpixels::TILE.half(), y: position.y.max(Subpixels::ZERO) }
                .cell();
        if map.index(top).is_none() {
            warnings.add(at, "this goal lies outside the level; it is left out");
            return None;
        }
        Some(pole(map, top, height.min(map.height - top.y)))
    };
    let placed_pole = objects.poles.iter().find_map(|&(placed, height)| pole_at(placed, height));
    let distance = |placed: &&Placed| placed.position.cell().steps_to(start.cell());
    let is_far = |exit: &Rect| {
        let (exit, start) = (Point { x: exit.left, y: exit.top }.cell(), start.cell());
        (exit.x - start.x).abs().max((exit.y - start.y).abs()) > NEAREST_EXIT
    };
    placed_pole
        .or_else(|| painted_pole(map, layers, tiles))
        .or_else(|| objects.triggers.iter().map(|&(area, _)| area).find(is_far))
        .or_else(|| pole_at(*objects.goal_aliases.iter().max_by_key(distance)?, 1))
}

/// Returns a message for the start and for the goal of a platform level, if it does not mark them.
pub(super) fn guesses(level: &Level, has_start: bool, has_goal: bool) -> Vec<String> {
    let message = |name: &str, cell: Option<Cell>| {
        let outcome = match cell {
            Some(Cell { x, y }) => format!("it is guessed to be at cell ({x}, {y})"),
            None => "the level has none".into(),
        };
        format!(
            "no {name} is marked, so {outcome}; add an entity named {name:?}, or in Tiled an object \
             of that class"
        )
    };
    let foot =
        |area: Rect| Point { y: area.bottom - Subpixels::TILE.half(), ..area.middle() }.cell();
    let start = (!has_start).then(|| message("start", Some(level.start().cell())));
    let goal = (!has_goal).then(|| message("goal", level.goal().map(foot)));
    start.into_iter().chain(goal).collect()
}

/// In the leftmost column that has any, the lowest standing room that is not a mere slot.
fn first_standing_room(map: &TileMap) -> Option<Cell> {
    let cells = (0..map.width).flat_map(|x| (0..map.height).rev().map(move |y| Cell { x, y }));
    let mut rooms = cells.filter(|&cell| map.is_standing_room(cell));
    let is_roomy =
        |cell: &Cell| !map.is_solid(cell.offset(1, 0)) || !map.is_solid(cell.offset(-1, 0));
    rooms.clone().find(is_roomy).or_else(|| rooms.next())
}

pub(super) fn settle(
    map: &TileMap,
    placed: Placed,
    size: Size,
    warnings: &mut Warnings,
) -> Option<Point> {
    let cell = placed.position.cell();
    let is_near_level = (-1..=map.width).contains(&cell.x) && cell.y < map.height;
    // Files place a box of one tile, and a body of another height stands on the floor of that.
    let wished = Point { y: placed.position.y + Subpixels::TILE - size.height, ..placed.position };
    let position = is_near_level.then(|| nearest_free(map, wished, size, FURTHEST_NUDGE)).flatten();
    if position.is_none() {
        let (x, y) = (placed.position.x.pixels(), placed.position.y.pixels());
        let message = format!("[{x}, {y}] is outside the level or deep in a wall; it is left out");
        warnings.count("outside the level", None, || placed.at.remark(message));
    }
    position
}

/// The cell of an arena that something is placed in, unless that is solid.
pub(super) fn open_cell(map: &TileMap, placed: Placed, warnings: &mut Warnings) -> Option<Cell> {
    let cell = Rect::new(placed.position, Size::CELL).middle().cell();
    let is_open = map.index(cell).is_some() && !map.is_solid(cell);
    if !is_open {
        let message = format!("cell ({}, {}) is outside the arena or solid", cell.x, cell.y);
        let problem = || placed.at.remark(message + "; what is placed there is left out");
        warnings.count("outside the arena", None, problem);
    }
    is_open.then_some(cell)
}

/// `wished` if a body fits there, or else the nearest free cell within `reach` cells.
fn nearest_free(map: &TileMap, wished: Point, size: Size, reach: i32) -> Option<Point> {
    let fits = |position: &Point| map.is_free(Rect::new(*position, size));
    if fits(&wished) && wished.cell().y < map.height {
        return Some(wished);
    }
    let around = |at: i32, end: i32| {
        let at = at.clamp(0, end - 1);
        (at - reach).max(0)..(at + reach + 1).min(end)
    };
    let (columns, rows) = (around(wished.cell().x, map.width), around(wished.cell().y, map.height));
    let cells = rows.flat_map(|y| columns.clone().map(move |x| Cell { x, y }));
    let on_floor = |cell: Cell| Point { y: cell.bounds().bottom - size.height, ..cell.corner() };
    let distance =
        |to: &Point| i64::from((to.x - wished.x).0).pow(2) + i64::from((to.y - wished.y).0).pow(2);
    cells.map(on_floor).filter(fits).min_by_key(distance)
}

/// The free cells above and below one, from floor to ceiling, so that nobody jumps over them.
/// A platform is a floor, and no ceiling.
fn shaft(map: &TileMap, cell: Cell) -> Rect {
    let is_free = |y: &i32| !map.is_solid(Cell { y: *y, ..cell });
    let top = (-HEADROOM..cell.y).rev().take_while(is_free).last().unwrap_or(cell.y);
    let is_above_floor = |y: &i32| {
        is_free(y) && (*y == cell.y || map.behavior(Cell { y: *y, ..cell }) != Behavior::Platform)
    };
    let bottom = (cell.y.max(0)..map.height).take_while(is_above_floor).last().unwrap_or(cell.y);
    Rect { top: Cell { y: top, ..cell }.corner().y, ..Cell { y: bottom, ..cell }.bounds() }
}

/// The area of a goal pole that hangs down from `top`.
fn pole(map: &TileMap, top: Cell, height: i32) -> Rect {
    match (0..height).map(|down| top.offset(0, down)).find(|&cell| !map.is_solid(cell)) {
        Some(free) => {
            let shaft = shaft(map, free);
            let inset = (Subpixels::TILE - POLE_WIDTH).half();
            Rect { left: shaft.left + inset, right: shaft.right - inset, ..shaft }
        }
        // Nobody gets inside a solid pole, so touching it has to do.
        None => {
            let (first, skin) = (top.bounds(), Subpixels::from_pixels(1));
            let bottom = top.offset(0, height).corner().y;
            Rect {
                left: first.left - skin,
                top: first.top - skin,
                right: first.right + skin,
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
        let slots = layers.iter().filter_map(|layer| layer.cells[map.index(*cell)?].index());
        slots.into_iter().any(|tile| poles[tile])
    };
    let top =
        (0..map.width).flat_map(|x| (0..map.height).map(move |y| Cell { x, y })).find(is_pole)?;
    let height = (0..).map(|down| top.offset(0, down)).take_while(is_pole).count();
    Some(pole(map, top, height as i32))
}

/// The rightmost standing room that free cells connect to the start, or for a start that is itself
/// at the right end, the leftmost.
pub(super) fn far_end(map: &TileMap, start: Point) -> Option<Rect> {
    let first = Cell { y: start.cell().y.max(0), ..start.cell() };
    let (mut seen, mut frontier) =
        (vec![false; map.cells.len()], std::collections::VecDeque::from([first]));
    let (mut leftmost, mut rightmost) = (None::<Cell>, None::<Cell>);
    while let Some(cell) = frontier.pop_front() {
        if map.is_standing_room(cell) {
            rightmost = rightmost.max(Some(cell));
            leftmost = leftmost.filter(|best| (best.x, -best.y) < (cell.x, -cell.y)).or(Some(cell));
        }
        for next in [cell.offset(1, 0), cell.offset(-1, 0), cell.offset(0, 1), cell.offset(0, -1)] {
            if let Some(index) =
                map.index(next).filter(|&index| !seen[index] && !map.is_solid(next))
            {
                seen[index] = true;
                frontier.push_back(next);
            }
        }
    }
    let is_elsewhere =
        |end: &Cell| !shaft(map, *end).overlaps(Rect::new(start, Kind::PLAYER.size()));
    [rightmost, leftmost].into_iter().flatten().find(is_elsewhere).map(|end| pole(map, end, 1))
}
