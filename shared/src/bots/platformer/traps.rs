//! Finds traps: places that a player can enter and then never leave, not even by dying.
//!
//! It uses two flood fills. The fill for reachable cells underestimates the player, and the fill
//! for ways out overestimates them. So it can miss a trap, but reports no false one.

use std::collections::{BTreeSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};

use super::NEVER;
use super::flood_fill::{
    JUMP_RISE, SPRING_RISE, cells_near, doors, fill_through_doors, is_passable, open_doors,
    rise_available,
};
use super::grid::{Grid, NEIGHBORS, all_cells};
use crate::core::{Cell, Item, Kind, Point, Power, Rect};
use crate::level::{Level, PipeDestination, Spawn, TileMap};

/// The cells across that a jump is sure to cover, indexed by the cells that it first rises.
const SAFE_JUMP_LENGTHS: [i32; 5] = [1, 3, 5, 6, 5];

/// Returns one cell of each trap in a platform level, from left to right. `route` holds points that
/// a player is known to reach.
pub fn traps(level: &Level, route: &[Point]) -> Vec<Cell> {
    find_traps(level, route, &NEVER).unwrap_or_default()
}

/// Like [`traps`], but returns `None` if it is cancelled.
pub(in crate::bots) fn find_traps(
    level: &Level,
    route: &[Point],
    is_cancelled: &AtomicBool,
) -> Option<Vec<Cell>> {
    let (map, needed) = (&level.map, rise_needed(level, is_cancelled)?);
    let is_stuck =
        |cell| needed.contains(cell) && !map.is_solid(cell) && needed.at(cell) > JUMP_RISE;
    let (mut traps, mut seen) = (Vec::new(), Grid::new(map, false));
    let reached =
        fill_through_doors(level, |map| reachable_cells(map, level, route, is_cancelled))?;
    let mut candidates = Vec::from_iter(all_cells(map).filter(|&cell| reached.at(cell)));
    candidates.sort_unstable();
    for first in candidates {
        if is_stuck(first) && !seen.at(first) {
            traps.push(first);
        }
        let mut open = vec![first];
        while let Some(cell) = open.pop() {
            if is_stuck(cell) && !seen.at(cell) {
                seen.set(cell, true);
                open.extend(NEIGHBORS.map(|(x, y)| cell.offset(x, y)));
            }
        }
    }
    Some(traps)
}

fn is_harmful(map: &TileMap, cell: Cell) -> bool {
    map.behavior(cell).damage().is_some()
}

/// Marks the cells where a player can stand or swim after walking, climbing, falling and modest jumps.
fn reachable_cells(
    map: &TileMap,
    level: &Level,
    route: &[Point],
    is_cancelled: &AtomicBool,
) -> Option<Grid<bool>> {
    let mut seen = Grid::new(map, false);
    let goal = level.goal();
    let is_open = |cell: Cell| {
        let is_goal = goal.is_some_and(|goal| goal.overlaps(cell.bounds()));
        !map.is_solid(cell) && !map.is_slope(cell) && !is_harmful(map, cell) && !is_goal
    };
    let checkpoints = level.checkpoints.iter().map(|it| it.position);
    let middle = |corner: Point| Rect::new(corner, Kind::PLAYER.size()).middle();
    let origins = checkpoints.map(middle).chain(route.iter().copied());
    let mut open = Vec::from_iter(origins.map(|point| point.cell()));
    let (pipes, mut reached) = (&level.passages.pipes, Grid::new(map, false));
    while let Some(cell) = open.pop() {
        if is_cancelled.load(Ordering::Relaxed) {
            return None;
        } else if !seen.contains(cell) || seen.at(cell) || !is_open(cell) {
            continue;
        }
        seen.set(cell, true);
        if !map.is_standable(cell) {
            open.push(cell.offset(0, 1));
            if !map.is_wet(cell) && !map.behavior(cell).is_ladder() {
                continue;
            }
        }
        let mut below = (1..).map(|down| cell.offset(0, down));
        if map.behavior(cell.offset(0, 1)).is_ladder() || map.behavior(cell.offset(0, 1)).crumbles()
        {
            open.extend(below.find(|&it| !map.behavior(it).crumbles()));
        }
        reached.set(cell, true);
        let tops = (0..).map(|rise| cell.offset(0, -rise)).take_while(|&top| is_open(top));
        for (top, length) in tops.zip(SAFE_JUMP_LENGTHS) {
            open.push(top);
            for side in [-1, 1] {
                let across = (1..=length).map(|x| top.offset(side * x, 0));
                open.extend(across.take_while(|&next| is_open(next)));
            }
        }
        for pipe in pipes.iter().filter(|pipe| pipe.stand.cell() == cell) {
            if let PipeDestination::ToPipe(end) = pipe.leads {
                open.push(middle(pipes[usize::from(end)].stand).cell());
            }
        }
    }
    Some(reached)
}

/// Returns, for each cell, the rise that a player there needs to get out. It assumes that the
/// player can move sideways without limit until they start to fall.
fn rise_needed(level: &Level, is_cancelled: &AtomicBool) -> Option<Grid<u8>> {
    let (mut map, available) = (level.map.clone(), rise_available(level));
    let triggers = level.spawns.iter().filter(|it| it.kind.is_trigger());
    let channels = BTreeSet::from_iter(triggers.map(|it| it.group));
    let can_open = |door: &&Spawn| door.way_out.is_some() || channels.contains(&door.group);
    open_doors(&mut map, doors(level).filter(can_open));
    let map = &map;
    let can_pound = map.cells.iter().any(|it| it.item_for(Power::Small) == Some(Item::Grow));
    let has_shells = level.spawns.iter().any(|spawn| spawn.kind.hits_blocks());
    let (exits, mut needed) = (ways_out(level), Grid::new(map, u8::MAX));
    let mut open =
        VecDeque::from_iter(all_cells(map).filter(|&cell| exits.at(cell)).map(|cell| (cell, 0)));
    while let Some((cell, rise)) = open.pop_front() {
        let is_breakable = map.behavior(cell).is_breakable();
        let rise = if rise <= available.at(cell) { 0 } else { rise };
        if is_cancelled.load(Ordering::Relaxed) {
            return None;
        } else if !needed.contains(cell) || !is_passable(map, cell) || rise >= needed.at(cell) {
            continue;
        }
        needed.set(cell, rise);
        if rise < SPRING_RISE {
            open.push_back((cell.offset(0, 1), rise + 1));
        }
        // Players break bricks from below or with a pound, and shells from the side.
        if !is_breakable || has_shells {
            open.extend([-1, 1].map(|x| (cell.offset(x, 0), rise)));
        }
        if rise == 0
            && !map.behavior(cell).is_one_way()
            && (!is_breakable || has_shells || can_pound)
        {
            open.push_back((cell.offset(0, -1), 0));
        }
    }
    Some(needed)
}

/// Marks the ways out: the start, the goal, pipes, doors and anything that kills.
fn ways_out(level: &Level) -> Grid<bool> {
    let (map, passages) = (&level.map, &level.passages);
    let triggers = passages.doors.iter().filter_map(|door| door.trigger);
    let areas = triggers.chain(level.goal()).chain([level.checkpoints[0].area]);
    let pipes = passages.pipes.iter().filter(|pipe| pipe.leads != PipeDestination::Nowhere);
    let enemies = level
        .spawns
        .iter()
        .filter(|it| !it.kind.is_carrier() && !it.kind.is_spring() && !it.kind.is_inert());
    let deadly = all_cells(map).filter(|&cell| {
        is_harmful(map, cell)
            || (cell.y == map.height - 1 && (!map.is_solid(cell) || map.behavior(cell).crumbles()))
    });
    let cells = areas.flat_map(|area| area.cells()).chain(pipes.map(|pipe| pipe.stand.cell()));
    let mut exits = Grid::new(map, false);
    for cell in cells.chain(enemies.flat_map(cells_near)).chain(deadly) {
        exits.set(cell, true);
    }
    exits
}
