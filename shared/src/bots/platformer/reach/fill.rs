//! The flood fill. It follows players and the enemies that they can bounce off together, since each
//! can open the way for the other.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Abilities;
use super::devices::{Devices, Effect};
use super::envelope::{Mover, STEPS_PER_CELL};
use super::flight::{Envelopes, Flight};
use super::footholds::{fast_columns, ground, has_corner_above, hold, sustains_flight};
use super::places::{Launch, Place, feet, highest_in};
use crate::bots::platformer::grid::{Grid, NEIGHBORS, SKY};
use crate::core::{Cell, EntityId, Kind, Point, Rect, Subpixels};
use crate::games::Entity;
use crate::level::{Level, TileMap};

/// Bounds the time and the memory. Comparing two flights is one unit.
const MAX_WORK: u64 = 1 << 26;
const WORK_PER_VISIT: u64 = 16;

pub(super) struct Fill<'a> {
    map: &'a TileMap,
    abilities: Abilities,
    places: Grid<Place>,
    devices: Devices,
    fast_columns: Vec<bool>,
    envelopes: Envelopes,
    /// Each flight that has entered a cell, with the number of the one before it in that cell.
    visits: Vec<(Flight, Option<NonZeroU32>)>,
    arrivals: VecDeque<(Cell, Flight)>,
}

impl<'a> Fill<'a> {
    pub(super) fn new(level: &'a Level, abilities: Abilities) -> Fill<'a> {
        let places = Grid::of(level, abilities.height());
        let mut fill = Fill {
            map: &level.map,
            abilities,
            devices: Devices::new(level, &places, abilities.height()),
            places,
            fast_columns: fast_columns(&level.map),
            envelopes: Envelopes::new(&level.map),
            visits: Vec::new(),
            arrivals: VecDeque::new(),
        };
        for creature in level.spawns.iter().map(|it| Entity::spawned(EntityId::NOBODY, it)) {
            let (kind, body) = (creature.kind, creature.bounds());
            match kind.script() {
                _ if creature.boss_script().is_some() => {}
                Some(script) if script.flies() => {}
                Some(_) if kind.hits_blocks() => fill.drop_at(body, Mover::Kicked(kind)),
                Some(_) if kind.is_carrier() => fill.drop_at(body, Mover::Enemy(kind)),
                _ if kind.is_ever_stompable() && !kind.follows_path() => {
                    fill.drop_at(body, Mover::Enemy(kind))
                }
                _ => {}
            }
        }
        fill
    }

    pub(super) fn drop_player_at(&mut self, position: Point) {
        let mover = Mover::Player { launch: Launch::Fall, is_fast: false };
        self.drop_at(Rect::new(position, Kind::PLAYER.size()), mover);
    }

    /// A body that appears inside a wall can move out of it.
    fn drop_at(&mut self, body: Rect, mover: Mover) {
        body.cells().for_each(|cell| self.open(cell));
        feet(body).cells().for_each(|cell| self.launch(cell, mover, body.bottom));
    }

    /// Returns `None` if it is cancelled or gives up.
    pub(super) fn run(mut self, is_cancelled: &AtomicBool) -> Option<Grid<Place>> {
        let mut work = 0;
        while let Some((cell, flight)) = self.arrivals.pop_front() {
            if work > MAX_WORK || is_cancelled.load(Ordering::Relaxed) {
                return None;
            }
            if self.flights_in(cell).inspect(|_| work += 1).any(|it| it.is_as_good_as(flight)) {
                continue;
            }
            work += WORK_PER_VISIT;
            let last_visit = &mut self.places.at_mut(cell).last_visit;
            self.visits.push((flight, *last_visit));
            *last_visit = NonZeroU32::new(self.visits.len() as u32);
            self.spread(cell, flight);
            match self.envelopes.mover(flight) {
                Mover::Player { .. } => self.visit_as_player(cell, flight),
                Mover::Enemy(kind) | Mover::Kicked(kind) => self.visit_as_enemy(cell, flight, kind),
            }
        }
        Some(self.places)
    }

    fn flights_in(&self, cell: Cell) -> impl Iterator<Item = Flight> {
        let visit = |number: Option<NonZeroU32>| Some(self.visits[number?.get() as usize - 1]);
        std::iter::successors(visit(self.places.at(cell).last_visit), move |it| visit(it.1))
            .map(|(flight, _)| flight)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.places.contains(cell) && (!self.map.is_solid(cell) || self.places.at(cell).is_opened)
    }

    fn launch(&mut self, cell: Cell, mover: Mover, origin: Subpixels) {
        let envelope = self.envelopes.index_of(mover);
        // A fresh flight goes first, since it makes the longer ones around it redundant.
        let flight = Flight { envelope, is_falling: false, origin, steps: 0 };
        self.arrivals.push_front((self.places.clamp(cell), flight));
    }

    fn launch_player(&mut self, cell: Cell, launch: Launch, origin: Subpixels) {
        let is_fast = self.fast_columns[cell.x as usize];
        self.launch(cell, Mover::Player { launch, is_fast }, origin);
    }

    /// Queues a flight's moves to the cells around.
    fn spread(&mut self, from: Cell, flight: Flight) {
        for (x, y) in NEIGHBORS {
            let to = from.offset(x, y);
            let is_stopped = (y < 0 && flight.is_falling) || (y > 0 && self.is_platform(to));
            if is_stopped || !self.is_open(to) {
                continue;
            }
            let mut next = Flight { is_falling: flight.is_falling || y > 0, ..flight };
            if x != 0 {
                let is_pushed = matches!(self.envelopes.mover(flight), Mover::Player { .. })
                    && self.envelopes.is_rising(flight)
                    && has_corner_above(self.map, from, x);
                next.steps += STEPS_PER_CELL - u32::from(is_pushed);
            }
            if self.envelopes.highest(next) <= to.bounds().bottom {
                self.arrivals.push_back((to, next));
            }
        }
    }

    fn is_platform(&self, cell: Cell) -> bool {
        self.map.behavior(cell).is_one_way()
    }

    /// Lets every body through a solid cell. It still counts as a floor too.
    fn open(&mut self, cell: Cell) {
        if self.places.contains(cell) && !self.is_open(cell) {
            self.places.at_mut(cell).is_opened = true;
            for from in NEIGHBORS.map(|(x, y)| self.places.clamp(cell.offset(x, y))) {
                for flight in Vec::from_iter(self.flights_in(from)) {
                    self.spread(from, flight);
                }
            }
        }
    }

    fn break_bricks(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let map = self.map;
        let bricks = cells.into_iter().filter(|&cell| map.behavior(cell).is_breakable());
        bricks.for_each(|cell| self.open(cell));
    }

    fn visit_as_player(&mut self, cell: Cell, flight: Flight) {
        let (before, highest) = (self.places.at(cell), self.envelopes.highest(flight));
        self.places.at_mut(cell).highest = before.highest.min(highest);
        if sustains_flight(self.map, cell) && self.envelopes.is_rising(flight) {
            self.launch(cell, self.envelopes.mover(flight), cell.corner().y);
        }
        if before.is_reached() {
            return;
        }
        let floor = ground(self.map, cell).into_iter().chain(before.origin(Launch::Jump)).min();
        if let Some(floor) = floor.filter(|_| self.abilities.has_friend) {
            self.launch_player(cell, Launch::Springboard, floor - Kind::PLAYER.size().height);
        }
        if let Some(origin) = floor.into_iter().chain(hold(self.map, cell)).min() {
            self.launch_player(cell, Launch::Jump, origin);
        }
        for launch in [Launch::Spring, Launch::Bounce] {
            if let Some(origin) = before.origin(launch) {
                self.launch_player(cell, launch, origin);
            }
        }
        if before.origin(Launch::Bounce).is_some() {
            // A shell's feet may be a row lower than the player's.
            for cell in [cell, self.places.clamp(cell.offset(0, 1))] {
                Vec::from_iter(self.flights_in(cell))
                    .into_iter()
                    .for_each(|it| self.kick(cell, it));
            }
        }
        if self.map.behavior(cell.offset(0, 1)).crumbles() {
            self.open(cell.offset(0, 1));
        }
        if self.abilities.can_be_big {
            self.break_bricks([-2, -1, 1].map(|y| cell.offset(0, y)));
        }
        for effect in self.devices.set_off(cell) {
            match effect {
                Effect::Open(door) => door.cells().for_each(|cell| self.open(cell)),
                Effect::Warp(position) => self.drop_player_at(position),
            }
        }
    }

    /// Lets a shell that a player has got to go on at the speed of a kick.
    fn kick(&mut self, cell: Cell, flight: Flight) {
        if let Mover::Enemy(kind) = self.envelopes.mover(flight)
            && kind.hits_blocks()
        {
            let envelope = self.envelopes.index_of(Mover::Kicked(kind));
            self.arrivals.push_back((cell, Flight { envelope, ..flight }));
        }
    }

    fn visit_as_enemy(&mut self, cell: Cell, flight: Flight, kind: Kind) {
        let mover = self.envelopes.mover(flight);
        if let Some(floor) = ground(self.map, cell) {
            self.launch(cell, mover, floor);
        }
        if mover == Mover::Kicked(kind) {
            let rows = -1 - kind.size().height.tile()..=0;
            self.break_bricks(rows.flat_map(|y| [-1, 1].map(|x| cell.offset(x, y))));
        }
        let launch = match kind.is_carrier() {
            true => Launch::Jump,
            false if kind.is_ever_stompable() => Launch::Bounce,
            false => return,
        };
        let top = highest_in(cell, self.envelopes.highest(flight)) - kind.size().height;
        for above in (top.tile().clamp(-SKY, cell.y)..=cell.y).map(|y| Cell { y, ..cell }) {
            let is_higher = self.places.offer_in(above, launch, top);
            if self.places.at(above).is_reached() {
                self.kick(cell, flight);
                if is_higher {
                    self.launch_player(above, launch, highest_in(above, top));
                }
                if is_higher && launch == Launch::Jump && self.abilities.has_friend {
                    let head = highest_in(above, top) - Kind::PLAYER.size().height;
                    self.launch_player(above, Launch::Springboard, head);
                }
            }
        }
    }
}
