//! Where a player appears: at the place that the level names, or at the nearest safe one if they
//! would fall from there into lava, spikes or a pit.
//!
//! This is decided during play and not on loading, since the bricks under a checkpoint can break.

use std::collections::{BTreeSet, VecDeque};

use crate::core::{Cell, EntityId, Kind, Point, Rect, RespawnTimers, Subpixels};
use crate::games::Entity;
use crate::games::platformer::traits::Carrier;
use crate::level::{Behavior, Level, Spawn};
use crate::physics::Terrain;

/// Ground within this many steps is used in any direction. Further off, it could be a shortcut.
const NEARBY: u32 = 3;
/// Bounds the search for safe ground, which a client repeats when it predicts.
const MAX_CELLS_SEARCHED: usize = 4_096;

/// What would hurt a player who appeared somewhere and pressed no key.
#[derive(Clone, Copy)]
enum Hazard {
    Tile(Behavior),
    Pit,
}

#[derive(Clone, Copy)]
pub(super) struct SpawnPoints<'a> {
    level: &'a Level,
    terrain: Terrain<'a>,
    /// The round's clock, which decides where the lifts are.
    clock: u32,
}

impl<'a> SpawnPoints<'a> {
    pub(super) fn new(level: &'a Level, terrain: Terrain<'a>, clock: u32) -> SpawnPoints<'a> {
        SpawnPoints { level, terrain, clock }
    }

    /// Beyond nearby ground, a checkpoint moves only back towards the one before it, so that dying
    /// never takes a player across a hazard.
    pub(super) fn at_checkpoint(self, number: usize) -> Point {
        let checkpoints = self.level.checkpoints();
        if let Some(start) = checkpoints.get(number).filter(|_| !self.level.kind.has_goal()) {
            return self.at_entrance(start.position);
        }
        let near = |number: usize| {
            let [previous, wanted] = [number.checked_sub(1)?, number].map(|it| checkpoints.get(it));
            let (previous, wanted) = (previous?.position, wanted?.position);
            let (from, to) = (cell_of(previous), cell_of(wanted));
            let is_fair =
                |it: Cell| it.steps_to(to) <= NEARBY || it.steps_to(from) <= to.steps_to(from);
            self.safe_ground(wanted, previous, is_fair)
        };
        let found = near(number).or_else(|| near(number.saturating_sub(1)));
        found.unwrap_or_else(|| self.at_entrance(self.level.start()))
    }

    /// Returns a safe spawn point near an entrance: the level's start, or where a player returns
    /// from another level. An entrance has no earlier checkpoint to fall back to.
    pub(super) fn at_entrance(self, wanted: Point) -> Point {
        self.safe_ground(wanted, wanted, |it| it.steps_to(cell_of(wanted)) <= NEARBY)
            .or_else(|| self.on_the_lift_from(wanted))
            .or_else(|| self.safe_ground(wanted, wanted, |_| true))
            .unwrap_or(wanted)
    }

    /// Returns `wanted` if that is safe, and otherwise the nearest safe ground that is allowed and
    /// that open cells lead to. Of two that are equally near, it is the one towards `came_from`.
    fn safe_ground(
        self,
        wanted: Point,
        came_from: Point,
        is_allowed: impl Fn(Cell) -> bool,
    ) -> Option<Point> {
        if self.hazard_under(wanted).is_none() {
            return Some(wanted);
        }
        let map = self.terrain.map;
        let Cell { x, y } = cell_of(wanted);
        let first = Cell { x, y: y.clamp(0, map.height - 1) };
        let back = if came_from.x > wanted.x { 1 } else { -1 };
        let (mut seen, mut frontier) = (BTreeSet::from([first]), VecDeque::from([first]));
        while let Some(cell) = frontier.pop_front().filter(|_| seen.len() < MAX_CELLS_SEARCHED) {
            let position = Kind::PLAYER.centred_in(cell);
            if is_allowed(cell)
                && self.is_ground(cell.offset(0, 1))
                && !map.is_slope(cell)
                && self.hazard_under(position).is_none()
            {
                return Some(position);
            }
            let steps = [(back, 0), (0, -1), (-back, 0), (0, 1)];
            let neighbours = steps.map(|(right, down)| cell.offset(right, down)).into_iter();
            frontier.extend(neighbours.filter(|&next| self.is_open(next) && seen.insert(next)));
        }
        None
    }

    fn is_ground(self, cell: Cell) -> bool {
        self.terrain.is_floor(cell) || self.terrain.map.is_slope(cell)
    }

    /// The goal and the doors count as walls, so that dying never finishes a level.
    fn is_open(self, cell: Cell) -> bool {
        let doors = self.level.passages.doors.iter().filter_map(|door| door.trigger);
        self.terrain.map.index(cell).is_some()
            && !self.terrain.is_solid(cell)
            && !doors.chain(self.level.goal()).any(|exit| exit.overlaps(cell.bounds()))
    }

    /// Returns the hazard that a player would fall into from `position`, if any. A lift counts as
    /// ground if the player is sure to land on it.
    fn hazard_under(self, position: Point) -> Option<Hazard> {
        let (hazard, fall) = self.harmful_fall(position)?;
        let stays_under = |lift: &Spawn| {
            let (right, down) = (Subpixels::TILE * lift.path.0, Subpixels::TILE * lift.path.1);
            let far_end = Point { x: lift.position.x + right, y: lift.position.y + down };
            self.clock == 0 || Rect::new(far_end, lift.kind.size()).overlaps(fall)
        };
        (!self.lifts_that_start_in(fall).any(stays_under)).then_some(hazard)
    }

    /// Follows a player's fall from there, row by row. Returns what it ends in and the area that it
    /// passes through, unless it ends on the ground.
    fn harmful_fall(self, position: Point) -> Option<(Hazard, Rect)> {
        let (map, body) = (self.terrain.map, Rect::new(position, Kind::PLAYER.size()));
        let columns = [body.left.tile(), (body.right - Subpixels::ONE).tile()];
        let lowest_row = (body.bottom - Subpixels::ONE).tile();
        let mut found = (Hazard::Pit, map.height);
        for y in lowest_row.max(0)..map.height {
            let cells = columns.map(|x| Cell { x, y });
            if y > lowest_row && cells.iter().any(|&cell| self.is_ground(cell)) {
                return None;
            }
            let tiles = cells.map(|cell| map.behavior(cell)).into_iter();
            if let Some(tile) = tiles.filter(|tile| tile.damage().is_some()).max() {
                found = (Hazard::Tile(tile), y);
                break;
            }
        }
        let (hazard, row) = found;
        Some((hazard, Rect { top: body.bottom, bottom: Subpixels::TILE * (row + 1), ..body }))
    }

    fn lifts_that_start_in(self, area: Rect) -> impl Iterator<Item = &'a Spawn> {
        // A carrier with a script may be anywhere by now.
        let is_lift = |it: &&Spawn| it.kind.is_carrier() && it.kind.script().is_none();
        let lifts = self.level.spawns.iter().filter(is_lift);
        lifts.filter(move |lift| lift.bounds().overlaps(area))
    }

    /// Returns a place on the lift that began the round under `wanted`, wherever that is by now.
    fn on_the_lift_from(self, wanted: Point) -> Option<Point> {
        let lift = self.lifts_that_start_in(self.harmful_fall(wanted)?.1).next()?;
        let (corner, _) =
            Entity::spawned(EntityId(0), lift).traits.path_follower?.motion(lift, self.clock);
        let size = Kind::PLAYER.size();
        let x = corner.x + (lift.kind.size().width - size.width).half();
        let position = Point { x, y: corner.y - size.height - Carrier::GRIP };
        self.terrain.is_free(Rect::new(position, size)).then_some(position)
    }
}

fn cell_of(player: Point) -> Cell {
    Kind::PLAYER.middle_cell(player)
}

impl Level {
    /// A warning for the start and for each checkpoint that is not a safe place to appear.
    #[doc(hidden)]
    pub fn spawn_warnings(&self) -> Vec<String> {
        let broken = RespawnTimers::default();
        let warning = |(number, position): (usize, Point)| {
            // The start is judged as the round begins, and a checkpoint at any later time.
            let terrain = Terrain { map: &self.map, broken: &broken };
            let points = SpawnPoints::new(self, terrain, u32::from(number > 0));
            let hazard = match points.hazard_under(position)? {
                Hazard::Tile(tile) => tile.name(),
                Hazard::Pit => "a pit",
            };
            let (from, to) = (cell_of(position), cell_of(points.at_checkpoint(number)));
            let outcome = match from == to {
                true => "and there is no safe ground near it".into(),
                false => format!("so players appear at ({}, {}) instead", to.x, to.y),
            };
            let what = if number == 0 || !self.kind.has_goal() { "start" } else { "checkpoint" };
            Some(format!(
                "the {what} at cell ({}, {}) is over {hazard}, {outcome}; put ground under it",
                from.x, from.y
            ))
        };
        let positions = self.checkpoints.iter().map(|checkpoint| checkpoint.position).enumerate();
        // A level with no floor at all has been warned of that.
        let has_floor = self.map.has_floor();
        positions.filter(|_| !self.kind.is_grid() && has_floor).filter_map(warning).collect()
    }
}
