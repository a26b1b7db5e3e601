//! Route planning on platform levels.
//!
//! `search` is a best-first search over `action`s, ordered by `heuristic`. `route_finder` runs it
//! all the way to the goal. A bot's `planner` runs it for one short segment at a time, in a
//! `plan_job`.

mod action;
mod attempt;
mod distance_field;
mod door_graph;
mod flood_fill;
mod frontier;
mod goal_distance;
mod grid;
mod heuristic;
mod plan_job;
mod planner;
mod route_finder;
mod safe_stop;
mod search;
mod search_tree;
mod state_key;
mod traps;
mod unreachable;

pub(super) use action::step;
pub(super) use distance_field::Distance;
pub(super) use heuristic::Heuristic;
pub(super) use plan_job::SegmentJob;
pub(super) use planner::Planner;
pub use route_finder::{Route, RouteFinder, Verdict};
pub use traps::traps;
pub use unreachable::reach_warnings;
