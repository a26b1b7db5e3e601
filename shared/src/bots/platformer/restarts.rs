//! One search after another, each at another resolution. Slightly longer or shorter actions often get
//! past an obstacle at which a search has stalled.

use std::collections::HashSet;

use super::heuristic::Heuristic;
use super::local_world::LocalWorld;
use super::search::{Resolution, Search, SearchOptions, SearchResult, Target};
use crate::core::{Cell, Keys};
use crate::level::Level;

const RESOLUTIONS: [Resolution; 4] = [
    Resolution::COARSE,
    Resolution::COARSE.with_ticks(5),
    Resolution::COARSE.with_ticks(7),
    Resolution::FINE,
];
/// The budget of one call of [`Restarts::advance`].
const EFFORT_PER_CALL: u64 = 200_000;

/// Limits on the work, in entity-ticks.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) effort: u64,
    /// A search that makes no progress in this much effort restarts at the next resolution.
    stall: u64,
    /// Whether the last search goes on when it stalls.
    is_persistent: bool,
}

impl Budget {
    pub(super) const FULL: Budget =
        Budget { effort: 500_000_000, stall: 60_000_000, is_persistent: true };
    pub(super) const MEDIUM: Budget =
        Budget { effort: 100_000_000, stall: 15_000_000, is_persistent: false };
    /// For a search that is expected to fail.
    pub(super) const QUICK: Budget =
        Budget { effort: 50_000_000, stall: 2_500_000, is_persistent: false };
}

pub(super) struct Restarts {
    start: LocalWorld,
    heuristic: Heuristic,
    target: Target,
    budget: Budget,
    search: Search,
    /// The resolutions to try if the current search fails.
    resolutions: &'static [Resolution],
    earlier_effort: u64,
    /// The current search's effort when it last got nearer to the target.
    effort_at_progress: u64,
    /// The cells that earlier searches stood or swam in.
    visited: HashSet<Cell>,
}

impl Restarts {
    pub(super) fn new(
        start: LocalWorld,
        heuristic: Heuristic,
        target: Target,
        budget: Budget,
    ) -> Restarts {
        Restarts {
            search: new_search(&start, &heuristic, target, RESOLUTIONS[0]),
            start,
            heuristic,
            target,
            budget,
            resolutions: &RESOLUTIONS[1..],
            earlier_effort: 0,
            effort_at_progress: 0,
            visited: HashSet::new(),
        }
    }

    pub(super) fn effort(&self) -> u64 {
        self.earlier_effort + self.search.effort()
    }

    pub(super) fn effort_since_progress(&self) -> u64 {
        self.search.effort() - self.effort_at_progress
    }

    /// The cells that the searches for a [`Target::Goal`] have stood or swum in.
    pub(super) fn visited(&self) -> impl Iterator<Item = &Cell> {
        self.visited.iter().chain(&self.search.visited)
    }

    /// Searches for a few milliseconds, and returns the result if there is one.
    pub(super) fn advance(&mut self, level: &Level) -> Option<SearchResult> {
        let before = self.search.furthest;
        let result = self.search.advance(level, &self.heuristic, EFFORT_PER_CALL);
        if self.search.furthest < before {
            self.effort_at_progress = self.search.effort();
        }
        let is_stalled = self.effort_since_progress() > self.budget.stall
            && !(self.budget.is_persistent && self.resolutions.is_empty());
        match result {
            Some(SearchResult::Found { .. }) => result,
            _ if self.effort() >= self.budget.effort => Some(SearchResult::Exhausted),
            None if !is_stalled => None,
            None | Some(SearchResult::Exhausted) => {
                let Some(&resolution) = self.resolutions.split_off_first() else {
                    return Some(SearchResult::Exhausted);
                };
                self.visited.extend(&self.search.visited);
                self.earlier_effort += self.search.effort();
                self.effort_at_progress = 0;
                self.search = new_search(&self.start, &self.heuristic, self.target, resolution);
                None
            }
        }
    }

    /// Returns the keys that reach the target, or else the cell nearest to it that a player stood in.
    pub(super) fn finish(mut self, level: &Level) -> Result<Vec<Keys>, Cell> {
        let mut furthest = self.search.furthest;
        loop {
            let result = self.advance(level);
            furthest = furthest.min(self.search.furthest);
            match result {
                Some(SearchResult::Found { keys, .. }) => return Ok(keys),
                Some(SearchResult::Exhausted) => return Err(furthest.1),
                None => {}
            }
        }
    }
}

fn new_search(
    start: &LocalWorld,
    heuristic: &Heuristic,
    target: Target,
    resolution: Resolution,
) -> Search {
    Search::new(start.clone(), heuristic, SearchOptions { resolution, run_key: Keys::RUN }, target)
}
