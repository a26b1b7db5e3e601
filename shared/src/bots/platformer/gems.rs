//! Proves that each gem can be taken, by one player or with a friend's help.
//!
//! The friend goes ahead alone, and then holds a plate or ducks. The player joins after that, at the
//! team's checkpoint, so each search has only one player's keys to choose.

use std::ops::RangeInclusive;

use super::action::step;
use super::heuristic::{Heuristic, feet_cell};
use super::local_world::{LocalWorld, initial_world};
use super::restarts::{Budget, Restarts};
use super::route::Route;
use super::safe_stop::{STOP_TICKS, is_supported};
use super::search::{Target, has_taken};
use crate::core::{Cell, EntityId, Keys, Kind, Rect, SeatId};
use crate::level::{Level, Spawn};
use crate::modes::Mode;
use crate::world::{World, WorldCommand};

/// A door this many steps from the gem, or from where a lone player got stuck, may be what stopped them.
const MAX_STEPS_TO_DOOR: u32 = 16;
/// The plates, and the places to duck in, that are tried for each gem.
const MAX_TRIES: usize = 3;
/// Where a friend may duck, in cells from the gem.
const SPRINGBOARD_COLUMNS: RangeInclusive<i32> = -10..=10;
const SPRINGBOARD_ROWS: RangeInclusive<i32> = 5..=9;

/// A search leaves the route this many ticks before its nearest point, to have room for a run-up.
const RUN_UP_TICKS: usize = 45;

/// How a gem was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GemProof {
    /// By a lone player.
    Alone,
    /// While a friend held a plate. A short search found no way alone.
    WithPlate,
    /// From the back of a friend who ducked. A short search found no way alone.
    WithSpringboard,
}

/// Returns the cell of each gem, and how it was taken in a co-op round that was played from its
/// start. `None` means that no way was found. `route` is one for co-op, which the searches branch off.
pub fn prove_gems(level: &Level, route: &Route) -> Vec<(Cell, Option<GemProof>)> {
    let gems = level.spawns.iter().enumerate().filter(|(_, it)| it.kind.is_gem());
    let prove = |(index, spawn): (usize, &Spawn)| {
        let (id, cell) = (EntityId::of_spawn(index), spawn.bounds().middle().cell());
        (cell, Gem { level, route: route.keys(), id, cell }.prove())
    };
    gems.map(prove).collect()
}

struct Gem<'a> {
    level: &'a Level,
    route: &'a [Keys],
    id: EntityId,
    cell: Cell,
}

impl Gem<'_> {
    fn prove(&self) -> Option<GemProof> {
        let Err(stuck_at) = self.take_alone(self.route, Budget::QUICK) else {
            return Some(GemProof::Alone);
        };
        if self.plates_near(stuck_at).any(|plate| self.take_with_plate(plate).is_some()) {
            return Some(GemProof::WithPlate);
        }
        if self.springboard_spots().any(|spot| self.take_with_springboard(spot).is_some()) {
            return Some(GemProof::WithSpringboard);
        }
        self.take_alone(&[], Budget::MEDIUM).ok().map(|()| GemProof::Alone)
    }

    /// On failure, returns the cell nearest to the gem that the player stood in.
    fn take_alone(&self, route: &[Keys], budget: Budget) -> Result<(), Cell> {
        let keys = branch_off(self.level, route, self.cell, Target::Gem(self.id), budget)?;
        self.verify(initial_world(self.level, Mode::Coop), &keys).ok_or(self.cell)
    }

    fn take_with_plate(&self, plate: &Spawn) -> Option<()> {
        let world = self.with_friend_at(plate.bounds(), Keys::NONE)?;
        // The heuristic takes a door without its entity to be open for good.
        let (mut open, channel) = (world.clone(), Some(plate.group.into()));
        open.game.entities.retain(|it| !it.kind.is_door() || it.channel(self.level) != channel);
        self.verify(world, &self.search(open, self.level)?)
    }

    fn take_with_springboard(&self, spot: Cell) -> Option<()> {
        let world = self.with_friend_at(spot.bounds(), Keys::DOWN)?;
        // The heuristic knows springs, and not friends.
        let mut with_spring = self.level.clone();
        let kind = Kind::named("spring")?;
        let position = world.players().get(1)?.cell().corner();
        with_spring.spawns.push(Spawn {
            kind,
            position,
            ..with_spring.spawns[self.id.spawn_index()]
        });
        self.verify(world.clone(), &self.search(world, &with_spring)?)
    }

    fn search(&self, start: World, heuristic_level: &Level) -> Option<Vec<Keys>> {
        let heuristic = Heuristic::towards(heuristic_level, [self.cell].into_iter());
        let search = Restarts::new(start.into(), heuristic, Target::Gem(self.id), Budget::QUICK);
        search.finish(self.level).ok()
    }

    /// Plays the first player's keys in the whole world.
    fn verify(&self, mut world: World, keys: &[Keys]) -> Option<()> {
        let is_taken = |&keys: &Keys| has_taken(self.id, &step(&mut world, self.level, keys));
        keys.iter().any(is_taken).then_some(())
    }

    /// Returns the world in which a friend has gone to a spot and holds these keys there, and the
    /// player has just joined.
    fn with_friend_at(&self, spot: Rect, held: Keys) -> Option<World> {
        let (level, cell) = (self.level, spot.middle().cell());
        let way = branch_off(level, self.route, cell, Target::Area(spot), Budget::QUICK).ok()?;
        let rest = [Keys::NONE, held].map(|keys| [keys; STOP_TICKS as usize]).concat();
        let mut world = World::in_mode(level, Mode::Coop);
        world.step(level, &[WorldCommand::Join(SeatId::new(2)?, String::new())]);
        for keys in way.into_iter().chain(rest) {
            step(&mut world, level, keys);
        }
        world.step(level, &[WorldCommand::Join(SeatId::FIRST, String::new())]);
        Some(world)
    }

    /// The plates of the doors near the gem or a cell, beginning with those of the nearest door.
    fn plates_near(&self, stuck_at: Cell) -> impl Iterator<Item = &Spawn> {
        let spawns = &self.level.spawns;
        let steps_to_door = |plate: &Spawn| {
            let doors = spawns.iter().filter(|it| it.kind.is_door() && it.group == plate.group);
            let cells = doors.map(|door| door.position.cell());
            cells.map(|it| it.steps_to(stuck_at).min(it.steps_to(self.cell))).min()
        };
        let plates = spawns.iter().filter(|it| it.kind.is_plate());
        let mut plates = Vec::from_iter(plates.filter_map(|it| Some((steps_to_door(it)?, it))));
        plates.retain(|&(steps, _)| steps <= MAX_STEPS_TO_DOOR);
        plates.sort_by_key(|&(steps, _)| steps);
        plates.into_iter().map(|(_, plate)| plate).take(MAX_TRIES)
    }

    /// The nearest floors below the gem from which a player can rise to about its height.
    fn springboard_spots(&self) -> impl Iterator<Item = Cell> {
        let map = &self.level.map;
        let is_open_above = |spot: &Cell| {
            let top = self.cell.y.max(spot.y - 7) + 1;
            (top..spot.y).all(|y| !map.is_solid(Cell { y, ..*spot }))
        };
        let column = |right| SPRINGBOARD_ROWS.map(move |down| self.cell.offset(right, down));
        let cells = SPRINGBOARD_COLUMNS.flat_map(column);
        let mut spots =
            Vec::from_iter(cells.filter(|&it| map.is_standable(it)).filter(is_open_above));
        spots.sort_by_key(|it| (it.x - self.cell.x).abs() + 3 * (it.y - self.cell.y));
        spots.into_iter().take(MAX_TRIES)
    }
}

/// Returns keys that follow a route for as long as that leads towards `cell`, and then reach the target.
fn branch_off(
    level: &Level,
    route: &[Keys],
    cell: Cell,
    target: Target,
    budget: Budget,
) -> Result<Vec<Keys>, Cell> {
    let heuristic = Heuristic::towards(level, [cell].into_iter());
    let mut start = LocalWorld::at_start(level, Mode::Coop);
    let mut world = start.clone();
    let distances = route.iter().enumerate().filter_map(|(tick, &keys)| {
        world.step(level, keys);
        let player = world.first_player();
        is_supported(player).then(|| (heuristic.at(&world, feet_cell(player)), tick))
    });
    let shared = &route[..distances.min().map_or(0, |(_, tick)| tick.saturating_sub(RUN_UP_TICKS))];
    for &keys in shared {
        start.step(level, keys);
    }
    Ok([shared, &Restarts::new(start, heuristic, target, budget).finish(level)?].concat())
}
