//! The route finder: proof that a level can be finished.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::chart::{Chart, Distance, Grid};
use super::goal_distance::goal_distances;
use super::search::{Aim, Finding, Grain, Manner, Search, has_won};
use super::stride::step;
use crate::core::{Cell, Keys, Point, SeatId, State};
use crate::level::Level;
use crate::modes::Mode;
use crate::world::{World, WorldCommand};

/// The work after which it gives up, in ticks of one entity.
const MAX_EFFORT: u64 = 500_000_000;
/// A search that gets no further in this much work gives way to the next, if there is one. Where
/// one is bogged down, another with slightly different strides often is not.
const MAX_STALL: u64 = 60_000_000;
const GRAINS: [Grain; 4] =
    [Grain::COARSE, Grain::COARSE.lasting(5), Grain::COARSE.lasting(7), Grain::FINE];
/// The work of one call of [`RouteFinder::advance`].
const SLICE: u64 = 200_000;

/// Keys that take a lone player from the start of a level to its end, without a death.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    keys: Vec<Keys>,
    path: Vec<Point>,
}

impl Route {
    /// Plays the keys from the level's beginning, and gives a route only if they finish it.
    fn confirm(keys: Vec<Keys>, level: &Level, mode: Mode) -> Option<Route> {
        let (mut world, mut path, mut is_won) = (beginning(level, mode), Vec::new(), false);
        for &held in &keys {
            is_won |= has_won(level, &step(&mut world, level, held));
            let player =
                Some(&world.entities()[0]).filter(|player| player.state() != State::Dead)?;
            path.push(player.bounds().middle());
        }
        is_won.then_some(Route { keys, path })
    }

    /// The keys to hold in each tick, from the one after the tick in which the player joins.
    pub fn keys(&self) -> &[Keys] {
        &self.keys
    }

    /// Where the middle of the player is after each of those ticks.
    pub fn path(&self) -> &[Point] {
        &self.path
    }
}

/// What a search for a route came to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The level can be finished.
    Found(Route),
    /// There may still be a route that takes finer timing, or longer to find.
    NotFound {
        /// Of the cells that a player stood or swam in, the one nearest to the goal.
        furthest: Cell,
    },
}

/// Searches key presses through the real [`World::step`], a slice at a time, with bounded effort.
///
/// ```
/// use stompede_shared::bots::{RouteFinder, Verdict};
/// use stompede_shared::{Level, Mode};
///
/// let level = Level::from_rows(&["S..........G", "###.....####"])?;
/// assert!(matches!(RouteFinder::new(&level, Mode::Coop).finish(), Verdict::Found(_)));
/// # Ok::<(), stompede_shared::level::Problem>(())
/// ```
pub struct RouteFinder<'a> {
    level: &'a Level,
    mode: Mode,
    chart: Chart,
    search: Search,
    /// Those to try if this search finds no route.
    grains: &'static [Grain],
    earlier_effort: u64,
    /// The search's effort when it last got further.
    headway: u64,
    /// The cells that earlier searches stood or swam in.
    visited: HashSet<Cell>,
    /// Computed on first use, since a search that succeeds does not need it.
    goal_distances: OnceLock<Grid<Distance>>,
}

impl<'a> RouteFinder<'a> {
    /// A search from the level's start. In co-op a route has to defeat any boss.
    pub fn new(level: &'a Level, mode: Mode) -> RouteFinder<'a> {
        let chart = Chart::new(level, mode);
        let search = search(level, mode, &chart, GRAINS[0]);
        let (grains, (visited, goal_distances)) = (&GRAINS[1..], Default::default());
        RouteFinder {
            level,
            mode,
            chart,
            search,
            grains,
            earlier_effort: 0,
            headway: 0,
            visited,
            goal_distances,
        }
    }

    /// Searches for a few milliseconds, and gives the verdict once there is one.
    pub fn advance(&mut self) -> Option<Verdict> {
        let before = self.search.furthest;
        let finding = self.search.advance(self.level, &self.chart, SLICE);
        if self.search.furthest < before {
            self.headway = self.search.effort();
        }
        let is_stalled = self.search.effort() - self.headway > MAX_STALL && !self.grains.is_empty();
        let not_found = |finder: &Self| Verdict::NotFound { furthest: finder.furthest() };
        match finding {
            Some(Finding::Way { keys, .. }) => Some(
                Route::confirm(keys, self.level, self.mode)
                    .map_or_else(|| not_found(self), Verdict::Found),
            ),
            _ if self.spent() >= 1.0 => Some(not_found(self)),
            None if !is_stalled => None,
            None | Some(Finding::Exhausted) => {
                let Some(&grain) = self.grains.split_off_first() else {
                    return Some(not_found(self));
                };
                self.visited.extend(&self.search.visited);
                (self.earlier_effort, self.headway) =
                    (self.earlier_effort + self.search.effort(), 0);
                self.search = search(self.level, self.mode, &self.chart, grain);
                None
            }
        }
    }

    /// Searches until there is a verdict.
    pub fn finish(mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.advance() {
                return verdict;
            }
        }
    }

    /// The share of its effort that it has spent, from 0 to 1.
    pub fn spent(&self) -> f64 {
        ((self.earlier_effort + self.search.effort()) as f64 / MAX_EFFORT as f64).min(1.0)
    }

    /// Of the cells that a player has stood or swum in so far, the one nearest to the goal.
    pub fn furthest(&self) -> Cell {
        let distances = self.goal_distances.get_or_init(|| goal_distances(self.level, self.mode));
        let visited = self.visited.iter().chain(&self.search.visited);
        visited.copied().min_by_key(|&cell| (distances.at(cell), cell)).unwrap_or_default()
    }
}

fn search(level: &Level, mode: Mode, chart: &Chart, grain: Grain) -> Search {
    Search::new(beginning(level, mode), chart, Manner { grain, pace: Keys::RUN }, Aim::Goal)
}

/// A level that one player has just joined.
fn beginning(level: &Level, mode: Mode) -> World {
    let mut world = World::in_mode(level, mode);
    world.step(level, &[WorldCommand::Join(SeatId::FIRST, String::new())]);
    world
}
