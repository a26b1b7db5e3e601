//! The route finder, which proves that a level can be finished.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::action::step;
use super::distance_field::Distance;
use super::goal_distance::goal_distances;
use super::grid::Grid;
use super::heuristic::Heuristic;
use super::search::{Resolution, Search, SearchOptions, SearchResult, Target, has_won};
use crate::core::{Cell, Keys, Point, SeatId, State};
use crate::level::Level;
use crate::modes::Mode;
use crate::protocol::{Ghost, GhostRecorder};
use crate::world::{World, WorldCommand};

/// The total budget, in entity-ticks.
const MAX_EFFORT: u64 = 500_000_000;
/// A search that makes no progress in this much effort restarts at the next resolution, if one is
/// left. Slightly longer or shorter actions often get past the obstacle.
const MAX_STALL: u64 = 60_000_000;
const RESOLUTIONS: [Resolution; 4] = [
    Resolution::COARSE,
    Resolution::COARSE.with_ticks(5),
    Resolution::COARSE.with_ticks(7),
    Resolution::FINE,
];
/// The budget of one call of [`RouteFinder::advance`].
const EFFORT_PER_CALL: u64 = 200_000;

/// Keys that take a lone player from the start of a level to its end, without a death.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    keys: Vec<Keys>,
    path: Vec<Point>,
}

impl Route {
    /// Plays the keys from the start of the level, and returns a route only if they finish it.
    fn verify(keys: Vec<Keys>, level: &Level, mode: Mode) -> Option<Route> {
        let (mut world, mut path, mut is_won) = (initial_world(level, mode), Vec::new(), false);
        for &held in &keys {
            is_won |= has_won(level, &step(&mut world, level, held));
            let player =
                Some(&world.entities()[0]).filter(|player| player.state() != State::Dead)?;
            path.push(player.bounds().middle());
        }
        is_won.then_some(Route { keys, path })
    }

    /// Plays the route again, and records it.
    pub(in crate::bots) fn ghost(&self, level: &Level, mode: Mode) -> Option<Ghost> {
        let (mut world, mut recorder) = (initial_world(level, mode), GhostRecorder::default());
        for (clock, &held) in (0..GhostRecorder::MAX_TICKS).zip(&self.keys) {
            step(&mut world, level, held);
            recorder.follow(&world.entities()[0], clock);
        }
        recorder.to_ghost()
    }

    /// The keys to hold in each tick, from the one after the tick in which the player joins.
    pub fn keys(&self) -> &[Keys] {
        &self.keys
    }

    /// The position of the player's centre after each of those ticks.
    pub fn path(&self) -> &[Point] {
        &self.path
    }
}

/// The result of a search for a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The level can be finished.
    Found(Route),
    /// No route was found. One may exist that needs finer timing or a longer search.
    NotFound {
        /// Of the cells that a player stood or swam in, the one nearest to the goal.
        furthest: Cell,
    },
}

/// Searches for key presses that finish a level, by running the real [`World::step`]. It works
/// incrementally, and its total effort is bounded.
///
/// ```
/// use stompede_shared::bots::{RouteFinder, Verdict};
/// use stompede_shared::{Level, Mode};
///
/// let level = Level::from_rows(&["S..........G", "###.....####"])?;
/// assert!(matches!(RouteFinder::new(&level, Mode::default()).finish(), Verdict::Found(_)));
/// # Ok::<(), stompede_shared::formats::Problem>(())
/// ```
pub struct RouteFinder<'a> {
    level: &'a Level,
    mode: Mode,
    heuristic: Heuristic,
    search: Search,
    /// The resolutions to try if the current search fails.
    resolutions: &'static [Resolution],
    earlier_effort: u64,
    /// The current search's effort when it last got nearer to the goal.
    effort_at_progress: u64,
    /// The cells that earlier searches stood or swam in.
    visited: HashSet<Cell>,
    /// Computed on first use, since a search that succeeds does not need it.
    goal_distances: OnceLock<Grid<Distance>>,
}

impl<'a> RouteFinder<'a> {
    /// Starts a search from the level's start. In co-op a route has to defeat any boss.
    pub fn new(level: &'a Level, mode: Mode) -> RouteFinder<'a> {
        let heuristic = Heuristic::new(level, mode);
        let search = new_search(level, mode, &heuristic, RESOLUTIONS[0]);
        RouteFinder {
            level,
            mode,
            heuristic,
            search,
            resolutions: &RESOLUTIONS[1..],
            earlier_effort: 0,
            effort_at_progress: 0,
            visited: HashSet::new(),
            goal_distances: OnceLock::new(),
        }
    }

    /// Searches for a few milliseconds, and returns the verdict if there is one.
    pub fn advance(&mut self) -> Option<Verdict> {
        let before = self.search.furthest;
        let result = self.search.advance(self.level, &self.heuristic, EFFORT_PER_CALL);
        if self.search.furthest < before {
            self.effort_at_progress = self.search.effort();
        }
        let is_stalled = self.search.effort() - self.effort_at_progress > MAX_STALL
            && !self.resolutions.is_empty();
        let not_found = |finder: &Self| Verdict::NotFound { furthest: finder.furthest() };
        match result {
            Some(SearchResult::Found { keys, .. }) => Some(
                Route::verify(keys, self.level, self.mode)
                    .map_or_else(|| not_found(self), Verdict::Found),
            ),
            _ if self.spent() >= 1.0 => Some(not_found(self)),
            None if !is_stalled => None,
            None | Some(SearchResult::Exhausted) => {
                let Some(&resolution) = self.resolutions.split_off_first() else {
                    return Some(not_found(self));
                };
                self.visited.extend(&self.search.visited);
                self.earlier_effort += self.search.effort();
                self.effort_at_progress = 0;
                self.search = new_search(self.level, self.mode, &self.heuristic, resolution);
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

    /// The fraction of its budget that it has spent, from 0 to 1.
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

fn new_search(level: &Level, mode: Mode, heuristic: &Heuristic, resolution: Resolution) -> Search {
    Search::new(
        initial_world(level, mode),
        heuristic,
        SearchOptions { resolution, run_key: Keys::RUN },
        Target::Goal,
    )
}

/// Returns the world just after one player has joined.
fn initial_world(level: &Level, mode: Mode) -> World {
    let mut world = World::in_mode(level, mode);
    world.step(level, &[WorldCommand::Join(SeatId::FIRST, String::new())]);
    world
}
