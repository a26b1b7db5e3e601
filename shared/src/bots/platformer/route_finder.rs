//! The route finder, which proves that a level can be finished.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::NEVER;
use super::distance_field::Distance;
use super::goal_distance::goal_distances;
use super::grid::Grid;
use super::heuristic::Heuristic;
use super::local_world::LocalWorld;
use super::reach::Reach;
use super::restarts::{Budget, Restarts};
use super::route::Route;
use super::search::{SearchResult, Target};
use crate::core::Cell;
use crate::level::Level;
use crate::modes::Mode;

/// After this much effort with no progress, which is about half a second, it seldom finds a way.
const STUCK_AFTER: u64 = 15_000_000;

/// The result of a search for a route.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The level can be finished.
    Found(Route),
    /// No route was found. Unless the goal is out of any player's reach, one may exist that needs
    /// finer timing or a longer search.
    NotFound {
        /// Of the cells that a player got to stand or swim in, the one nearest to the goal.
        furthest: Cell,
    },
}

/// Searches for key presses that finish a level, by running the real [`step`](crate::World::step). It works
/// incrementally, and its total effort is bounded. It does not search at all if a gap or a wall
/// is beyond the best possible jump.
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
    is_cancelled: &'a AtomicBool,
    stage: Stage,
    /// Computed on first use, since a search that succeeds does not need it.
    goal_distances: OnceLock<Grid<Distance>>,
}

enum Stage {
    /// No exit is within reach. These are the cells that are, and where a player can rest.
    Blocked(Vec<Cell>),
    Searching(Box<Restarts>),
}

impl<'a> RouteFinder<'a> {
    /// Starts a search from the level's start. In co-op a route has to defeat any boss.
    pub fn new(level: &'a Level, mode: Mode) -> RouteFinder<'a> {
        RouteFinder::cancellable(level, mode, &NEVER)
    }

    /// Like [`RouteFinder::new`], but it searches even for a goal that is out of reach.
    #[doc(hidden)]
    pub fn without_bound(level: &'a Level, mode: Mode) -> RouteFinder<'a> {
        RouteFinder::with_bound(level, mode, &NEVER, None)
    }

    /// Once `is_cancelled` is set it does little more work, and its results mean nothing.
    pub(in crate::bots) fn cancellable(
        level: &'a Level,
        mode: Mode,
        is_cancelled: &'a AtomicBool,
    ) -> RouteFinder<'a> {
        let bound = Reach::of_lone_player(level, mode, is_cancelled);
        RouteFinder::with_bound(level, mode, is_cancelled, bound)
    }

    fn with_bound(
        level: &'a Level,
        mode: Mode,
        is_cancelled: &'a AtomicBool,
        bound: Option<Reach>,
    ) -> RouteFinder<'a> {
        let stage = match bound.filter(|it| !it.has_exit(mode)) {
            Some(reach) => Stage::Blocked(reach.resting_cells()),
            None => search_for_goal(level, mode, is_cancelled)
                .map_or(Stage::Blocked(Vec::new()), |it| Stage::Searching(it.into())),
        };
        RouteFinder { level, mode, is_cancelled, stage, goal_distances: OnceLock::new() }
    }

    /// Searches for a few milliseconds, and returns the verdict if there is one.
    pub fn advance(&mut self) -> Option<Verdict> {
        if let Stage::Searching(searches) = &mut self.stage
            && let SearchResult::Found { keys, .. } = searches.advance(self.level)?
            && let Some(route) = Route::verify(keys, self.level, self.mode, self.is_cancelled)
        {
            return Some(Verdict::Found(route));
        }
        Some(Verdict::NotFound { furthest: self.furthest() })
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
        let Stage::Searching(searches) = &self.stage else { return 0.0 };
        (searches.effort() as f64 / Budget::FULL.effort as f64).min(1.0)
    }

    /// Whether it has made no progress for a while, so that it will probably fail.
    pub(in crate::bots) fn is_stuck(&self) -> bool {
        matches!(&self.stage, Stage::Searching(it) if it.effort_since_progress() > STUCK_AFTER)
    }

    /// Of the cells that a player has stood or swum in so far, the one nearest to the goal.
    pub fn furthest(&self) -> Cell {
        let distances = (self.goal_distances)
            .get_or_init(|| goal_distances(self.level, self.mode, self.is_cancelled));
        let rank = |&&cell: &&Cell| (distances.at(cell), cell);
        let nearest = match &self.stage {
            Stage::Blocked(cells) => cells.iter().min_by_key(rank),
            Stage::Searching(it) => it.visited().min_by_key(rank),
        };
        nearest.copied().unwrap_or_default()
    }
}

/// Returns `None` if it is cancelled.
fn search_for_goal(level: &Level, mode: Mode, is_cancelled: &AtomicBool) -> Option<Restarts> {
    let is_wanted = || !is_cancelled.load(Ordering::Relaxed);
    let heuristic = is_wanted().then(|| Heuristic::cancellable(level, mode, is_cancelled))?;
    is_wanted().then(|| {
        Restarts::new(LocalWorld::at_start(level, mode), heuristic, Target::Goal, Budget::FULL)
    })
}
