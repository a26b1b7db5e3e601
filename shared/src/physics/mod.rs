//! Bodies and collision: a body against the tiles, and the search for bodies near each other.

mod body;
mod broad_phase;
mod collider;
mod terrain;

pub(crate) use body::{Body, Life};
pub(crate) use broad_phase::BroadPhase;
pub(crate) use collider::{leading_cells, slip_past_corner, sweep};
pub(crate) use terrain::Terrain;
