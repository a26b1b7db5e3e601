//! The search heuristic: an estimate of the distance to the goal from every cell.
//!
//! It only orders the search. It is not admissible, and where it is wrong a search takes longer.

use std::sync::atomic::AtomicBool;

use super::NEVER;
use super::distance_field::{ACROSS, Distance, DistanceFields, THROUGH_DOOR};
use super::door_graph::DoorGraph;
use super::grid::Grid;
use crate::core::{Cell, Subpixels};
use crate::games::Entity;
use crate::level::{Level, PipeDestination};
use crate::modes::Mode;
use crate::world::World;

/// The estimate is for where a body's velocity takes it in this many ticks.
const MOMENTUM_TICKS: i32 = 8;
/// Bounds the work on a level from an untrusted server. No level file has this many exit cells.
const MAX_EXITS: usize = 1 << 15;

/// The estimated distance to the goal from each cell.
pub(crate) struct Heuristic {
    /// The distances by ways that pass through no door.
    distances: Grid<Distance>,
    doors: DoorGraph,
    /// Whether it leads out of the level, which a boss can prevent.
    pub(super) leads_to_exit: bool,
}

impl Heuristic {
    pub(crate) fn new(level: &Level, mode: Mode) -> Heuristic {
        Heuristic::cancellable(level, mode, &NEVER)
    }

    /// The result is of no use if `is_cancelled` was set.
    pub(super) fn cancellable(level: &Level, mode: Mode, is_cancelled: &AtomicBool) -> Heuristic {
        Heuristic { leads_to_exit: true, ..Heuristic::to(level, exits(level, mode), is_cancelled) }
    }

    /// Returns a heuristic whose goal is the nearest of these cells.
    pub(super) fn towards(level: &Level, cells: impl Iterator<Item = Cell>) -> Heuristic {
        Heuristic::to(level, cells, &NEVER)
    }

    fn to(
        level: &Level,
        cells: impl Iterator<Item = Cell>,
        is_cancelled: &AtomicBool,
    ) -> Heuristic {
        let fields = DistanceFields::of(level, is_cancelled);
        let distances = fields.to(cells);
        Heuristic {
            doors: DoorGraph::new(level, &fields, &distances),
            distances,
            leads_to_exit: false,
        }
    }

    /// Returns the estimate for a cell, with the switches and doors as they are in `world`.
    pub(super) fn at(&self, world: &World, cell: Cell) -> Distance {
        self.distances.at(cell).min(self.doors.distance(world, cell))
    }

    /// Whether an estimate includes a door that a lone player cannot open.
    pub(super) fn needs_help_at(&self, estimate: Distance) -> bool {
        !self.doors.is_empty() && estimate >= THROUGH_DOOR
    }

    /// Returns the estimate for an entity, which is lower if the entity is moving toward the goal.
    pub(super) fn of(&self, world: &World, entity: &Entity) -> Distance {
        let cell = feet_cell(entity);
        let [left, here, right] = [-1, 0, 1].map(|x| self.at(world, cell.offset(x, 0)));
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
