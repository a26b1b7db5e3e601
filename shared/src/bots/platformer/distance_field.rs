//! Distance fields: the estimated cost of the way from every cell to a destination, with all doors
//! shut.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::atomic::{AtomicBool, Ordering};

use super::grid::{Grid, all_cells};
use super::pipe_links::PipeLinks;
use crate::core::{Cell, Rect, Subpixels};
use crate::games::platformer::traits::routine::Touch;
use crate::level::{Behavior, Damage, Level, Spawn, TileMap};

/// A path's cost, in pixels of running on flat ground.
pub(crate) type Distance = u32;

// The cost of a move by one cell. "Out of reach" means further than a jump can go.
pub(super) const ACROSS: Distance = 16;
const ACROSS_OUT_OF_REACH: Distance = 24;
const UP: Distance = 8;
const UP_OUT_OF_REACH: Distance = 600;
const DOWN: Distance = 4;
/// Climbing is slow, and without this the search would see no gain in it.
const ALONG_LADDER: Distance = 12;
const THROUGH_PIPE: Distance = 130;
const THROUGH_HAZARD: Distance = 60;
const THROUGH_CRUMBLING: Distance = 100;
const THROUGH_BREAKABLE: Distance = 1_500;
/// Less than a wall, so that a search which cannot open a door ends in front of it.
pub(super) const THROUGH_DOOR: Distance = 20_000;
/// Walls have a finite cost, so that the cells around a walled-in goal are still ordered.
const THROUGH_WALL: Distance = 30_000;

/// How many cells across a player can jump from the ground, a spring and a flyer.
const JUMP_REACH: u8 = 23;
const SPRING_REACH: u8 = 33;
const BOUNCE_REACH: u8 = 15;
/// The reach that rising by one cell uses up.
const REACH_PER_CELL_UP: u8 = 4;

/// Computes the distance fields of one level. Once it is cancelled, they are incomplete.
pub(super) struct DistanceFields<'a> {
    level: &'a Level,
    supports: Grid<Support>,
    pipes: PipeLinks,
    is_cancelled: &'a AtomicBool,
}

impl<'a> DistanceFields<'a> {
    pub(super) fn of(level: &'a Level, is_cancelled: &'a AtomicBool) -> DistanceFields<'a> {
        let (supports, pipes) = (support_grid(level), PipeLinks::of(level));
        DistanceFields { level, supports, pipes, is_cancelled }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// Runs Dijkstra's algorithm backward from the destination. Each path also records the jump
    /// reach it needs to get to its next support. A cell is expanded again if a longer path needs
    /// less.
    pub(super) fn to(&self, destination: impl Iterator<Item = Cell>) -> Grid<Distance> {
        let (map, supports) = (&self.level.map, &self.supports);
        let (mut distances, mut min_needed) =
            (Grid::new(map, Distance::MAX), Grid::new(map, u8::MAX));
        let mut open: BinaryHeap<_> = destination.map(|cell| Reverse((0, 0, cell))).collect();
        while let Some(Reverse((distance, needed, to))) =
            open.pop().filter(|_| !self.is_cancelled())
        {
            if needed >= min_needed.at(to) {
                continue;
            }
            min_needed.set(to, needed - needed % REACH_PER_CELL_UP);
            distances.set(to, distance.min(distances.at(to)));
            let reach = supports.at(to).reach();
            let jump = |reach_used: u8, cost, cost_out_of_reach| match needed + reach_used {
                needed if needed <= reach => (needed, cost),
                _ => (reach, cost_out_of_reach),
            };
            let across = jump(1, ACROSS, ACROSS_OUT_OF_REACH);
            let up = jump(REACH_PER_CELL_UP, UP, UP_OUT_OF_REACH);
            let is_own_door = distance == 0 && map.behavior(to) == Behavior::ClosedDoor;
            let steps = [(-1, 0, across), (1, 0, across), (0, 1, up), (0, -1, (needed, DOWN))].map(
                |(x, y, (needed, cost))| {
                    let from = to.offset(x, y);
                    (from, needed, cost + if is_own_door { 0 } else { entry_cost(map, from, to) })
                },
            );
            let by_pipe = self.pipes.entrances_to(to).map(|from| (from, 0, THROUGH_PIPE));
            for (from, needed, cost) in steps.into_iter().chain(by_pipe) {
                let needed = supports.at(from).needed_on_entry(needed);
                if distances.contains(from) && needed < min_needed.at(from) {
                    open.push(Reverse((distance.saturating_add(cost), needed, from)));
                }
            }
        }
        distances
    }
}

/// Returns the extra cost of entering a cell from the next one, which depends on its tile.
pub(super) fn entry_cost(map: &TileMap, from: Cell, to: Cell) -> Distance {
    let (behavior, is_from_above) = (map.behavior(to), from.y < to.y);
    match behavior.damage() {
        _ if behavior.is_breakable() => THROUGH_BREAKABLE,
        _ if behavior.crumbles() && is_from_above => THROUGH_CRUMBLING,
        _ if behavior == Behavior::ClosedDoor => THROUGH_DOOR,
        _ if map.is_solid(to) || (behavior.is_one_way() && is_from_above) => THROUGH_WALL,
        // The bottom of a slope's cell is solid.
        _ if from.y != to.y && map.is_slope(if is_from_above { from } else { to }) => THROUGH_WALL,
        _ if from.y != to.y && behavior.is_ladder() => ALONG_LADDER,
        Some(Damage::Kills(_)) => THROUGH_WALL,
        Some(Damage::Hurts(_)) => THROUGH_HAZARD,
        None => 0,
    }
}

/// Whether a player in this cell can jump off a ladder, a slope or a grip wall.
pub(super) fn has_special_foothold(map: &TileMap, cell: Cell) -> bool {
    let has_grip = |x| map.behavior(cell.offset(x, 0)).has_grip() && !map.is_solid(cell);
    map.has_special_tiles
        && (map.behavior(cell).is_ladder() || map.is_slope(cell) || has_grip(-1) || has_grip(1))
}

/// What a player in a cell can push off from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Support {
    None,
    /// The cell is within the height of a spring's launch.
    AboveSpring,
    /// A flyer passes through the cell, and the player can bounce off it. Or it is in a jet.
    Flyer,
    /// Ground, water, a ladder, a grip wall, a spring, or wherever a carrier or a puffer goes.
    Ground,
}

impl Support {
    /// Returns the jump reach that a path needs on entering this cell, given its need on leaving.
    fn needed_on_entry(self, needed: u8) -> u8 {
        let is_reset =
            self == Support::Ground || (self == Support::Flyer && needed <= BOUNCE_REACH);
        if is_reset { 0 } else { needed }
    }

    fn reach(self) -> u8 {
        if self == Support::AboveSpring { SPRING_REACH } else { JUMP_REACH }
    }
}

fn support_grid(level: &Level) -> Grid<Support> {
    let (map, mut supports) = (&level.map, Grid::new(&level.map, Support::None));
    let mut mark = |cell, kind| {
        if supports.contains(cell) && supports.at(cell) != Support::Ground {
            supports.set(cell, kind);
        }
    };
    for spawn in &level.spawns {
        let first = spawn.position.cell();
        if spawn.kind.script().is_some() {
            scripted_supports(spawn, map).into_iter().for_each(|(cell, kind)| mark(cell, kind));
        } else if spawn.kind.follows_path() {
            let kind = if spawn.kind.is_carrier() { Support::Ground } else { Support::Flyer };
            for (right, down) in spawn.path_offsets() {
                mark(first.offset(right, down - 1), kind);
            }
        } else if spawn.kind.is_spring() {
            for up in 1..=i32::from(SPRING_REACH / REACH_PER_CELL_UP) {
                mark(first.offset(0, -up), Support::AboveSpring);
            }
            mark(first, Support::Ground);
        } else if spawn.kind.is_door() {
            mark(first.offset(0, 1), Support::Ground);
        }
    }
    let is_supported = |&cell: &Cell| {
        map.is_standable(cell) || map.is_wet(cell) || has_special_foothold(map, cell)
    };
    for cell in all_cells(map).filter(is_supported) {
        mark(cell, Support::Ground);
    }
    supports
}

/// A tortoise is left out, since the ground under it is a support already.
fn scripted_supports(spawn: &Spawn, map: &TileMap) -> Vec<(Cell, Support)> {
    let Some(script) = spawn.kind.script() else { return Vec::new() };
    let body = spawn.bounds();
    let column = |top: Cell, rows: i32, step: i32| {
        (0..rows).map(move |row| top.offset(0, row * step)).take_while(|&it| !map.is_solid(it))
    };
    let over = Rect { top: body.top - Subpixels::ONE, bottom: body.top, ..body }.cells();
    let cells: Vec<Cell> = match spawn.jet() {
        Some(jet) => column(body.middle().cell(), (jet.bottom - jet.top).tile(), -1).collect(),
        None if script.stroke() > 0 => over.flat_map(|it| column(it, script.stroke(), 1)).collect(),
        None if spawn.kind.follows_path() => {
            let along =
                |it: Cell| spawn.path_offsets().map(move |(right, down)| it.offset(right, down));
            over.flat_map(along).collect()
        }
        None => Vec::new(),
    };
    // A jet throws a player hardly higher than its top.
    let kind = if script.has_touch(Touch::Updraft) { Support::Flyer } else { Support::Ground };
    cells.into_iter().map(|cell| (cell, kind)).collect()
}
