//! Where a player appears: at the place that the level names, or at the nearest safe one if they
//! would fall from there into lava, spikes or a pit.
//!
//! This is decided during play and not on loading, since the bricks under a checkpoint can break.

use std::collections::{BTreeSet, VecDeque};

use super::{Absences, World};
use crate::collision::Terrain;
use crate::level::{Behavior, LevelKind};
use crate::{Cell, Kind, Level, Point, Rect, Subpixels};

/// Bounds the search for safe ground, which a client repeats when it predicts.
const MAX_CELLS_SEARCHED: usize = 4_096;

/// What would hurt a player who appeared somewhere and pressed no key.
#[derive(Clone, Copy)]
enum Hazard {
    Lava,
    Spikes,
    Pit,
}

#[derive(Clone, Copy)]
pub(crate) struct SpawnPoints<'a> {
    level: &'a Level,
    terrain: Terrain<'a>,
    /// Until the round's clock runs, every lift is where the level placed it.
    has_clock_started: bool,
}

impl<'a> SpawnPoints<'a> {
    pub(crate) fn new(level: &'a Level, terrain: Terrain<'a>, clock: u32) -> SpawnPoints<'a> {
        SpawnPoints { level, terrain, has_clock_started: clock > 0 }
    }

    /// Falls back on the checkpoint before, and then on the start, if no safe ground is near.
    pub(crate) fn at_checkpoint(self, number: usize) -> Point {
        let checkpoints = self.level.checkpoints();
        let position = |number: usize| checkpoints.get(number).unwrap_or(&checkpoints[0]).position;
        let near = |number: usize| self.near(position(number), position(number.saturating_sub(1)));
        let mut numbers = vec![number, number.saturating_sub(1), 0];
        numbers.dedup();
        numbers.into_iter().find_map(near).unwrap_or(position(number))
    }

    /// `wanted` if that is safe, and otherwise the nearest safe ground that open cells lead to. Of
    /// two that are equally near, it is the one on the side of `came_from`.
    pub(crate) fn near(self, wanted: Point, came_from: Point) -> Option<Point> {
        if self.hazard_under(wanted).is_none() {
            return Some(wanted);
        }
        let (map, size) = (self.terrain.map, Kind::PLAYER.size());
        let Cell { x, y } = Rect::new(wanted, size).middle().cell();
        let first = Cell { x, y: y.clamp(0, map.height - 1) };
        let back = if came_from.x > wanted.x { 1 } else { -1 };
        let (mut seen, mut frontier) = (BTreeSet::from([first]), VecDeque::from([first]));
        while let Some(cell) = frontier.pop_front().filter(|_| seen.len() < MAX_CELLS_SEARCHED) {
            let corner = cell.corner();
            let position = Point { x: corner.x + (Subpixels::TILE - size.width).half(), ..corner };
            if self.terrain.is_floor(cell.offset(0, 1)) && self.hazard_under(position).is_none() {
                return Some(position);
            }
            let steps = [(back, 0), (0, -1), (-back, 0), (0, 1)];
            let neighbours = steps.map(|(right, down)| cell.offset(right, down)).into_iter();
            frontier.extend(neighbours.filter(|&next| self.is_open(next) && seen.insert(next)));
        }
        None
    }

    /// The goal and the doors count as walls, so that dying never finishes a level.
    fn is_open(self, cell: Cell) -> bool {
        let doors = self.level.passages.doors.iter().filter_map(|door| door.trigger);
        self.terrain.map.index(cell).is_some()
            && !self.terrain.is_solid(cell)
            && !doors.chain(self.level.goal()).any(|exit| exit.overlaps(cell.bounds()))
    }

    /// Follows a player's fall from there, row by row.
    fn hazard_under(self, position: Point) -> Option<Hazard> {
        let (map, body) = (self.terrain.map, Rect::new(position, Kind::PLAYER.size()));
        let columns = [body.left.tile(), (body.right - Subpixels::LEAST).tile()];
        let lowest_row = (body.bottom - Subpixels::LEAST).tile();
        let mut found = (Hazard::Pit, map.height);
        for y in lowest_row.max(0)..map.height {
            let cells = columns.map(|x| Cell { x, y });
            if y > lowest_row && cells.iter().any(|&cell| self.terrain.is_floor(cell)) {
                return None;
            }
            let has = |behavior| cells.iter().any(|&cell| map.behavior(cell) == behavior);
            if has(Behavior::Lava) || has(Behavior::Spikes) {
                found = (if has(Behavior::Lava) { Hazard::Lava } else { Hazard::Spikes }, y);
                break;
            }
        }
        let (hazard, row) = found;
        let fall = Rect { top: body.bottom, bottom: Subpixels::TILE * (row + 1), ..body };
        (!self.has_lift_in(fall)).then_some(hazard)
    }

    fn has_lift_in(self, area: Rect) -> bool {
        self.level.spawns.iter().any(|spawn| {
            spawn.kind.is_carrier()
                && (spawn.path == (0, 0) || !self.has_clock_started)
                && Rect::new(spawn.position, spawn.kind.size()).overlaps(area)
        })
    }
}

impl World {
    pub(super) fn spawn_points<'a>(&'a self, level: &'a Level) -> SpawnPoints<'a> {
        SpawnPoints::new(level, Terrain { map: &level.map, broken: &self.broken }, self.round.clock)
    }
}

impl Level {
    /// A warning for the start and for each checkpoint that is not a safe place to appear.
    #[doc(hidden)]
    pub fn spawn_warnings(&self) -> Vec<String> {
        let broken = Absences::default();
        let points = SpawnPoints::new(self, Terrain { map: &self.map, broken: &broken }, 1);
        let cell = |position| Rect::new(position, Kind::PLAYER.size()).middle().cell();
        let warning = |(number, position): (usize, Point)| {
            let hazard = match points.hazard_under(position)? {
                Hazard::Lava => "lava",
                Hazard::Spikes => "spikes",
                Hazard::Pit => "a pit",
            };
            let (from, to) = (cell(position), cell(points.at_checkpoint(number)));
            let outcome = match from == to {
                true => "and there is no safe ground near it".into(),
                false => format!("so players appear at ({}, {}) instead", to.x, to.y),
            };
            let what = if number == 0 { "start" } else { "checkpoint" };
            Some(format!(
                "the {what} at cell ({}, {}) is over {hazard}, {outcome}; put ground under it",
                from.x, from.y
            ))
        };
        let positions = self.checkpoints.iter().map(|checkpoint| checkpoint.position).enumerate();
        // A level with no floor at all has been warned of that.
        let has_floor = self.map.cells.iter().any(|&it| it.is_solid() || it == Behavior::Platform);
        positions
            .filter(|_| self.kind == LevelKind::Platform && has_floor)
            .filter_map(warning)
            .collect()
    }
}
