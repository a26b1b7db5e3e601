//! A rough distance to the goal from every cell, which tells a search what to try first.
//!
//! It decides nothing: where it is wrong, a search only takes longer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::core::{Cell, Subpixels};
use crate::games::Entity;
use crate::level::{Behavior, Leads, Level, TileMap};
use crate::modes::Mode;

/// In pixels of running on the flat.
pub(super) type Distance = u32;

pub(super) const ACROSS: Distance = 16;
const ACROSS_THIN_AIR: Distance = 24;
const UP: Distance = 8;
const UP_THIN_AIR: Distance = 600;
const DOWN: Distance = 4;
const THROUGH_PIPE: Distance = 130;
const THROUGH_SPIKES: Distance = 60;
const THROUGH_BRICKS: Distance = 1_500;
/// Even walls have a price, so that a goal that is walled in still has a nearest place.
pub(super) const THROUGH_WALL: Distance = 30_000;

/// How far a body gets from a foothold, in cells across. A cell upward uses several.
const JUMP_REACH: u8 = 23;
const SPRING_REACH: u8 = 33;
const BOUNCE_REACH: u8 = 15;
const REACH_FOR_A_CELL_UP: u8 = 4;
/// Rows of open air that are charted above the level.
pub(super) const SKY: i32 = 2;
/// A body counts as being where its speed takes it in this many ticks.
const MOMENTUM: i32 = 8;
/// More cells than the goal and the triggers of any level file cover. A server can send larger ones.
const MAX_EXITS: usize = 1 << 15;

/// A value for each cell of a level and of the sky just above it.
#[derive(Clone)]
pub(super) struct Grid<T> {
    width: i32,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(super) fn new(map: &TileMap, value: T) -> Grid<T> {
        Grid { width: map.width, values: vec![value; (map.width * (map.height + SKY)) as usize] }
    }

    fn rows(&self) -> std::ops::Range<i32> {
        -SKY..self.values.len() as i32 / self.width - SKY
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && self.rows().contains(&cell.y)
    }

    /// A cell outside counts as the nearest one inside.
    fn index(&self, cell: Cell) -> usize {
        let y = cell.y.clamp(-SKY, self.rows().end - 1);
        ((y + SKY) * self.width + cell.x.clamp(0, self.width - 1)) as usize
    }

    pub(super) fn at(&self, cell: Cell) -> T {
        self.values[self.index(cell)]
    }

    pub(super) fn set(&mut self, cell: Cell, value: T) {
        let index = self.index(cell);
        self.values[index] = value;
    }
}

pub(super) struct Chart {
    distances: Grid<Distance>,
}

impl Chart {
    /// It spreads back from the goal, and carries along how much of a jump each way needs to get
    /// to its next foothold. A cell is passed again by a longer way that needs less.
    pub(super) fn new(level: &Level, mode: Mode) -> Chart {
        let (map, pipes) = (&level.map, &level.passages.pipes);
        let footholds = footholds(level);
        let (mut distances, mut least_need) =
            (Grid::new(map, Distance::MAX), Grid::new(map, u8::MAX));
        let mut open: BinaryHeap<_> =
            exits(level, mode).map(|cell| Reverse((0, 0, cell))).collect();
        while let Some(Reverse((distance, need, to))) = open.pop() {
            if need >= least_need.at(to) {
                continue;
            }
            least_need.set(to, need - need % REACH_FOR_A_CELL_UP);
            distances.set(to, distance.min(distances.at(to)));
            let reach = footholds.at(to).reach();
            let leap = |effort: u8, cost, in_thin_air| match need + effort {
                need if need <= reach => (need, cost),
                _ => (reach, in_thin_air),
            };
            let across = leap(1, ACROSS, ACROSS_THIN_AIR);
            let up = leap(REACH_FOR_A_CELL_UP, UP, UP_THIN_AIR);
            let down =
                (need, if map.behavior(to) == Behavior::Platform { THROUGH_WALL } else { DOWN });
            let steps = [(-1, 0, across), (1, 0, across), (0, 1, up), (0, -1, down)]
                .map(|(x, y, (need, cost))| (to.offset(x, y), need, cost + toll(map, to)));
            let by_pipe = pipes.iter().filter(|pipe| {
                matches!(pipe.leads, Leads::ToPipe(end) if pipes[usize::from(end)].stand.cell() == to)
            });
            let by_pipe = by_pipe.map(|pipe| (pipe.stand.cell(), 0, THROUGH_PIPE));
            for (from, need, cost) in steps.into_iter().chain(by_pipe) {
                let need = footholds.at(from).need_before(need);
                if distances.has(from) && need < least_need.at(from) {
                    open.push(Reverse((distance.saturating_add(cost), need, from)));
                }
            }
        }
        Chart { distances }
    }

    pub(super) fn at(&self, cell: Cell) -> Distance {
        self.distances.at(cell)
    }

    /// The distance for a body, which is less if it is already moving the right way.
    pub(super) fn of(&self, entity: &Entity) -> Distance {
        let cell = footing(entity);
        let (left, here, right) =
            (self.at(cell.offset(-1, 0)), self.at(cell), self.at(cell.offset(1, 0)));
        let downhill = i32::from(right < here.min(left)) - i32::from(left < here.min(right));
        let ahead = entity.bounds().middle().x - cell.bounds().middle().x
            + entity.velocity().x.per_tick() * MOMENTUM;
        here.saturating_add(4 * ACROSS).saturating_add_signed(-downhill * ahead.whole_pixels())
    }
}

/// The cell that a body's feet are in.
pub(super) fn footing(entity: &Entity) -> Cell {
    let bounds = entity.bounds();
    Cell { x: bounds.middle().x.tile(), y: (bounds.bottom - Subpixels::TILE.half()).tile() }
}

/// Whether leaving by this door is the end of the level: neither a visit to another, nor a
/// trigger that its maker left as a shortcut.
pub(super) fn is_exit(level: &Level, door: u16) -> bool {
    let door = &level.passages.doors[usize::from(door)];
    let is_at_goal = |trigger| level.goal().is_some_and(|goal| goal.overlaps(trigger));
    door.back_at.is_none() && door.trigger.is_none_or(is_at_goal)
}

pub(super) fn exits(level: &Level, mode: Mode) -> impl Iterator<Item = Cell> {
    let is_open =
        move |door| mode.activity_on(level.kind).rules().has_doors && is_exit(level, door);
    let doors = (0..).zip(&level.passages.doors).filter(move |&(door, _)| is_open(door));
    let areas = doors.filter_map(|(_, door)| door.trigger).chain(level.goal());
    let pipes = level.passages.pipes.iter().filter(move |pipe| match pipe.leads {
        Leads::ToDoor(door) => is_open(door),
        leads => leads == Leads::Out,
    });
    areas.flat_map(|area| area.cells()).take(MAX_EXITS).chain(pipes.map(|pipe| pipe.stand.cell()))
}

pub(super) fn toll(map: &TileMap, cell: Cell) -> Distance {
    match map.behavior(cell) {
        Behavior::Brick => THROUGH_BRICKS,
        Behavior::Spikes => THROUGH_SPIKES,
        Behavior::Lava => THROUGH_WALL,
        _ if map.is_solid(cell) => THROUGH_WALL,
        _ => 0,
    }
}

/// What a cell offers to a body that passes through it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Air {
    Open,
    /// A spring below throws a body this high.
    Sprung,
    /// A flyer comes by, to bounce off.
    Flown,
    /// Ground, water, a spring, or the path of a lift.
    Foothold,
}

impl Air {
    /// What a way needs on coming here, if it needs this much on leaving.
    fn need_before(self, need: u8) -> u8 {
        let is_met = self == Air::Foothold || (self == Air::Flown && need <= BOUNCE_REACH);
        if is_met { 0 } else { need }
    }

    fn reach(self) -> u8 {
        if self == Air::Sprung { SPRING_REACH } else { JUMP_REACH }
    }
}

fn footholds(level: &Level) -> Grid<Air> {
    let (map, mut air) = (&level.map, Grid::new(&level.map, Air::Open));
    let mut mark = |cell, kind| {
        if air.has(cell) && air.at(cell) != Air::Foothold {
            air.set(cell, kind);
        }
    };
    for spawn in &level.spawns {
        let first = spawn.position.cell();
        if spawn.kind.follows_path() {
            let ((right, down), steps) =
                (spawn.path, spawn.path.0.abs().max(spawn.path.1.abs()).max(1));
            let kind = if spawn.kind.is_carrier() { Air::Foothold } else { Air::Flown };
            (0..=steps).for_each(|step| {
                mark(first.offset(right * step / steps, down * step / steps - 1), kind)
            });
        } else if spawn.kind.is_spring() {
            (1..=i32::from(SPRING_REACH / REACH_FOR_A_CELL_UP))
                .for_each(|up| mark(first.offset(0, -up), Air::Sprung));
            mark(first, Air::Foothold);
        }
    }
    let cells = (-SKY..map.height).flat_map(|y| (0..map.width).map(move |x| Cell { x, y }));
    cells
        .filter(|&cell| map.is_standing_room(cell) || map.is_wet(cell))
        .for_each(|cell| mark(cell, Air::Foothold));
    air
}
