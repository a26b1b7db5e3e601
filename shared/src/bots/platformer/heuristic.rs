//! The search heuristic: an estimate of the distance to the goal from every cell.
//!
//! It only orders the search. It is not admissible, and where it is wrong a search takes longer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::{Grid, SKY};
use crate::core::{Cell, Subpixels};
use crate::games::Entity;
use crate::level::{Damage, Level, PipeDestination, TileMap};
use crate::modes::Mode;

/// A path's cost, in pixels of running on flat ground.
pub(crate) type Distance = u32;

// The cost of a move by one cell. "Out of reach" means further than a jump can go.
pub(super) const ACROSS: Distance = 16;
const ACROSS_OUT_OF_REACH: Distance = 24;
const UP: Distance = 8;
const UP_OUT_OF_REACH: Distance = 600;
const DOWN: Distance = 4;
const THROUGH_PIPE: Distance = 130;
const THROUGH_HAZARD: Distance = 60;
const THROUGH_BREAKABLE: Distance = 1_500;
/// Walls have a finite cost, so that the cells around a walled-in goal are still ordered.
pub(super) const THROUGH_WALL: Distance = 30_000;

/// How many cells across a player can jump from the ground, a spring and a flyer.
const JUMP_REACH: u8 = 23;
const SPRING_REACH: u8 = 33;
const BOUNCE_REACH: u8 = 15;
/// The reach that rising by one cell uses up.
const REACH_PER_CELL_UP: u8 = 4;
/// The estimate is for where a body's velocity takes it in this many ticks.
const MOMENTUM_TICKS: i32 = 8;
/// Bounds the work on a level from an untrusted server. No level file has this many exit cells.
const MAX_EXITS: usize = 1 << 15;

/// The estimated distance to the goal from each cell.
pub(crate) struct Heuristic {
    distances: Grid<Distance>,
}

impl Heuristic {
    /// Runs Dijkstra's algorithm backward from the exits. Each path also records the jump reach it
    /// needs to get to its next support. A cell is expanded again if a longer path needs less.
    pub(crate) fn new(level: &Level, mode: Mode) -> Heuristic {
        let (map, pipes) = (&level.map, &level.passages.pipes);
        let supports = support_grid(level);
        let (mut distances, mut min_needed) =
            (Grid::new(map, Distance::MAX), Grid::new(map, u8::MAX));
        let mut open: BinaryHeap<_> =
            exits(level, mode).map(|cell| Reverse((0, 0, cell))).collect();
        while let Some(Reverse((distance, needed, to))) = open.pop() {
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
            let down = (needed, if map.behavior(to).is_one_way() { THROUGH_WALL } else { DOWN });
            let steps = [(-1, 0, across), (1, 0, across), (0, 1, up), (0, -1, down)].map(
                |(x, y, (needed, cost))| (to.offset(x, y), needed, cost + entry_cost(map, to)),
            );
            let by_pipe = pipes.iter().filter(|pipe| {
                matches!(pipe.leads, PipeDestination::ToPipe(end) if pipes[usize::from(end)].stand.cell() == to)
            });
            let by_pipe = by_pipe.map(|pipe| (pipe.stand.cell(), 0, THROUGH_PIPE));
            for (from, needed, cost) in steps.into_iter().chain(by_pipe) {
                let needed = supports.at(from).needed_on_entry(needed);
                if distances.contains(from) && needed < min_needed.at(from) {
                    open.push(Reverse((distance.saturating_add(cost), needed, from)));
                }
            }
        }
        Heuristic { distances }
    }

    pub(super) fn at(&self, cell: Cell) -> Distance {
        self.distances.at(cell)
    }

    /// Returns the estimate for an entity, which is lower if the entity is moving toward the goal.
    pub(super) fn of(&self, entity: &Entity) -> Distance {
        let cell = feet_cell(entity);
        let (left, here, right) =
            (self.at(cell.offset(-1, 0)), self.at(cell), self.at(cell.offset(1, 0)));
        let downhill = i32::from(right < here.min(left)) - i32::from(left < here.min(right));
        let ahead = entity.bounds().middle().x - cell.bounds().middle().x
            + entity.velocity().x.per_tick() * MOMENTUM_TICKS;
        here.saturating_add(4 * ACROSS).saturating_add_signed(-downhill * ahead.whole_pixels())
    }
}

/// Returns the cell that an entity's feet are in.
pub(super) fn feet_cell(entity: &Entity) -> Cell {
    let bounds = entity.bounds();
    Cell { x: bounds.middle().x.tile(), y: (bounds.bottom - Subpixels::TILE.half()).tile() }
}

/// Whether taking this door finishes the level. A door that players come back from does not, nor
/// does a trigger away from the goal, which is a level maker's shortcut.
pub(super) fn is_exit(level: &Level, door: u16) -> bool {
    let door = &level.passages.doors[usize::from(door)];
    let is_at_goal = |trigger| level.goal().is_some_and(|goal| goal.overlaps(trigger));
    door.back_at.is_none() && door.trigger.is_none_or(is_at_goal)
}

/// Returns the cells in which a player finishes the level.
pub(super) fn exits(level: &Level, mode: Mode) -> impl Iterator<Item = Cell> {
    let is_open = move |door| {
        mode.activity_on(level.kind).is_some_and(|it| it.rules().has_doors) && is_exit(level, door)
    };
    let doors = (0..).zip(&level.passages.doors).filter(move |&(door, _)| is_open(door));
    let areas = doors.filter_map(|(_, door)| door.trigger).chain(level.goal());
    let pipes = level.passages.pipes.iter().filter(move |pipe| match pipe.leads {
        PipeDestination::ToDoor(door) => is_open(door),
        leads => leads == PipeDestination::Out,
    });
    areas.flat_map(|area| area.cells()).take(MAX_EXITS).chain(pipes.map(|pipe| pipe.stand.cell()))
}

/// Returns the extra cost of entering a cell, which depends on its tile.
pub(super) fn entry_cost(map: &TileMap, cell: Cell) -> Distance {
    let behavior = map.behavior(cell);
    match behavior.damage() {
        _ if behavior.is_breakable() => THROUGH_BREAKABLE,
        _ if map.is_solid(cell) => THROUGH_WALL,
        Some(Damage::Kills(_)) => THROUGH_WALL,
        Some(Damage::Hurts(_)) => THROUGH_HAZARD,
        None => 0,
    }
}

/// What a player in a cell can push off from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Support {
    None,
    /// The cell is within the height of a spring's launch.
    AboveSpring,
    /// A flyer passes through the cell, and the player can bounce off it.
    Flyer,
    /// Ground, water, a spring, or the path of a lift.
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
        if spawn.kind.follows_path() {
            let (right, down) = spawn.path;
            let steps = right.abs().max(down.abs()).max(1);
            let kind = if spawn.kind.is_carrier() { Support::Ground } else { Support::Flyer };
            for step in 0..=steps {
                mark(first.offset(right * step / steps, down * step / steps - 1), kind);
            }
        } else if spawn.kind.is_spring() {
            for up in 1..=i32::from(SPRING_REACH / REACH_PER_CELL_UP) {
                mark(first.offset(0, -up), Support::AboveSpring);
            }
            mark(first, Support::Ground);
        }
    }
    let cells = (-SKY..map.height).flat_map(|y| (0..map.width).map(move |x| Cell { x, y }));
    for cell in cells.filter(|&cell| map.is_standable(cell) || map.is_wet(cell)) {
        mark(cell, Support::Ground);
    }
    supports
}
