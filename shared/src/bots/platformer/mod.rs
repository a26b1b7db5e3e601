//! Route planning on platform levels.
//!
//! `search` is a best-first search over `action`s, ordered by `heuristic`. `route_finder` runs it
//! all the way to the goal, unless `reach` proves that no player can get there. A bot's `planner`
//! runs it for one short segment at a time, in a `plan_job`.

mod action;
mod attempt;
mod boss_fight;
mod distance_field;
mod door_graph;
mod flood_fill;
mod frontier;
mod gems;
mod goal_distance;
mod grid;
mod heuristic;
mod local_world;
mod pipe_links;
mod plan_job;
mod planner;
mod reach;
mod restarts;
mod route;
mod route_finder;
mod safe_stop;
mod search;
mod search_tree;
mod state_key;
mod traps;
mod unreachable;

pub(super) use action::step;
pub(super) use distance_field::Distance;
pub use gems::{GemProof, prove_gems};
pub(super) use heuristic::Heuristic;
pub(super) use local_world::initial_world;
pub(super) use plan_job::SegmentJob;
pub(super) use planner::Planner;
pub use reach::Reach;
pub use route::Route;
pub use route_finder::{RouteFinder, Verdict};
pub(super) use traps::find_traps;
pub use traps::traps;
pub(super) use unreachable::out_of_reach;
pub use unreachable::reach_warnings;

/// The flag for work that cannot be cancelled.
static NEVER: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
