//! Computer players on a versus map.
//!
//! `survey` builds the map's navigation `graph` once. Every few ticks a bot's `planner` picks a
//! `goal`, simulates a few `maneuver`s, and follows the one with the best `score`, given a `forecast`
//! of its rivals.

mod candidates;
mod forecast;
mod goal;
mod graph;
mod items;
mod maneuver;
mod planner;
mod repertoire;
mod score;
mod survey;

pub(super) use planner::Planner;
pub(super) use survey::{SharedGraph, Survey};
