//! The part of the heuristic that knows doors: it leads to a switch or a plate first, and then
//! through the door.
//!
//! Each device is a waypoint with a distance field of its own. A table holds the distance from each
//! waypoint to the goal, for every set of channels that can be switched on.

use super::distance_field::{ACROSS, Distance, DistanceFields};
use super::grid::Grid;
use crate::core::{Cell, EntityId, State};
use crate::level::{Level, Spawn};
use crate::world::World;

/// A lone player who runs over a plate gets through a door this far away before it shuts.
const PLATE_RANGE: Distance = 17 * ACROSS / 2;
// These bound the work. The devices beyond them are left for the search to find by itself.
const MAX_WAYPOINTS: usize = 64;
const MAX_FIELD_CELLS: usize = 1 << 22;
const MAX_SWITCHED_CHANNELS: usize = 10;

/// A set of the channels that have switches, with one bit for each.
type Switched = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Door,
    Switch,
    Plate,
    /// The cell from which the door of a dead end is pushed open.
    WayOut,
}

struct Waypoint {
    role: Role,
    device: EntityId,
    channel: u16,
    /// Its channel's bit, or 0 if that has no switch.
    bit: Switched,
    cell: Cell,
    /// The distances to it.
    field: Grid<Distance>,
}

pub(super) struct DoorGraph {
    waypoints: Vec<Waypoint>,
    /// Indexed by [`Switched`] and then by waypoint. A door's own distance assumes that it is open.
    remaining: Vec<Vec<Distance>>,
}

impl DoorGraph {
    /// `direct` holds the distances to the goal by ways that pass through no door.
    pub(super) fn new(
        level: &Level,
        fields: &DistanceFields,
        direct: &Grid<Distance>,
    ) -> DoorGraph {
        let waypoints = waypoints(level, fields);
        let all = waypoints.iter().fold(0, |all, it| all | it.bit);
        let mut graph = DoorGraph { waypoints, remaining: vec![Vec::new(); all + 1] };
        // A switch leads to a larger set, so those are solved first.
        for switched in (0..=all).rev().take_while(|_| !fields.is_cancelled()) {
            graph.solve(switched, direct);
        }
        graph
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waypoints.is_empty()
    }

    /// Returns the distance to the goal by way of any waypoint, or the maximum if there is none.
    #[inline]
    pub(super) fn distance(&self, world: &World, cell: Cell) -> Distance {
        if self.is_empty() {
            return Distance::MAX;
        }
        let device = |waypoint: &Waypoint| world.entity(waypoint.device);
        let is_on = |it: &&Waypoint| {
            it.role == Role::Switch && device(it).is_some_and(|it| it.state() == State::On)
        };
        let switched = self.waypoints.iter().filter(is_on).fold(0, |others, it| others ^ it.bit);
        // A sub-world leaves out a door that another player holds open.
        self.shortest(switched, cell, |door| {
            let openness = device(door).and_then(|it| it.openness());
            openness.is_none_or(|it| it > 0.0 && door.field.at(cell) <= PLATE_RANGE)
        })
    }

    /// `is_ajar` says whether a door that no switch holds open can still be passed.
    fn shortest(
        &self,
        switched: Switched,
        from: Cell,
        is_ajar: impl Fn(&Waypoint) -> bool,
    ) -> Distance {
        let all = self.waypoints.iter().zip(&self.remaining[switched]);
        let usable =
            all.filter(|(it, _)| it.role != Role::Door || switched & it.bit != 0 || is_ajar(it));
        let distances = usable.map(|(it, rest)| it.field.at(from).saturating_add(*rest));
        distances.min().unwrap_or(Distance::MAX)
    }

    /// Runs the Bellman-Ford algorithm for one set of channels.
    fn solve(&mut self, switched: Switched, direct: &Grid<Distance>) {
        self.remaining[switched] = vec![Distance::MAX; self.waypoints.len()];
        loop {
            let improved = |waypoint: &Waypoint| {
                let onward = |switched| {
                    direct.at(waypoint.cell).min(self.shortest(switched, waypoint.cell, |_| false))
                };
                match waypoint.role {
                    Role::Door => onward(switched),
                    Role::Switch if switched & waypoint.bit != 0 => Distance::MAX,
                    Role::Switch => onward(switched | waypoint.bit),
                    Role::Plate | Role::WayOut => self.through_nearby_door(switched, waypoint),
                }
            };
            let remaining = Vec::from_iter(self.waypoints.iter().map(improved));
            if remaining == self.remaining[switched] {
                return;
            }
            self.remaining[switched] = remaining;
        }
    }

    fn through_nearby_door(&self, switched: Switched, opener: &Waypoint) -> Distance {
        let is_opened = |door: &Waypoint| match opener.role {
            Role::WayOut => door.device == opener.device,
            _ => door.channel == opener.channel && door.field.at(opener.cell) <= PLATE_RANGE,
        };
        let all = self.waypoints.iter().zip(&self.remaining[switched]);
        let doors = all.filter(|(it, _)| it.role == Role::Door && is_opened(it));
        let distances = doors.map(|(it, rest)| it.field.at(opener.cell).saturating_add(*rest));
        distances.min().unwrap_or(Distance::MAX)
    }
}

fn waypoints(level: &Level, fields: &DistanceFields) -> Vec<Waypoint> {
    let limit = MAX_WAYPOINTS.min(MAX_FIELD_CELLS / level.map.cells.len());
    let (mut waypoints, mut switched) = (Vec::new(), Vec::new());
    let all = level.spawns.iter().enumerate();
    let places = all.flat_map(|(index, it)| places(it).map(move |place| (index, it, place)));
    for (index, spawn, (role, cell)) in places.take(limit).take_while(|_| !fields.is_cancelled()) {
        if role == Role::Switch && !switched.contains(&spawn.group) {
            if switched.len() == MAX_SWITCHED_CHANNELS {
                continue;
            }
            switched.push(spawn.group);
        }
        let top = (role == Role::Door).then_some(cell.offset(0, -1));
        let (device, field) = (EntityId::of_spawn(index), fields.to([cell].into_iter().chain(top)));
        waypoints.push(Waypoint { role, device, channel: spawn.group, bit: 0, cell, field });
    }
    for waypoint in &mut waypoints {
        waypoint.bit =
            switched.iter().position(|&it| it == waypoint.channel).map_or(0, |it| 1 << it);
    }
    waypoints
}

/// Returns the role and the cell of each waypoint that a spawn has.
fn places(spawn: &Spawn) -> impl Iterator<Item = (Role, Cell)> + use<> {
    let role = match spawn.kind {
        kind if kind.is_door() => Some(Role::Door),
        kind if kind.is_switch() => Some(Role::Switch),
        kind => kind.is_trigger().then_some(Role::Plate),
    };
    // A door is two cells tall, and its middle is the top edge of the lower one.
    let cell = spawn.bounds().middle().cell();
    let way_out = spawn.way_out.map(|out| (Role::WayOut, cell.towards(out.opposite())));
    role.map(|role| (role, cell)).into_iter().chain(way_out)
}
