//! What touches what: bodies against tiles, and entities against each other.

mod board;
mod collider;
mod occupancy;
mod pairs;
mod resolver;
mod terrain;

pub(crate) use board::Board;
pub use board::Square;
pub(crate) use collider::{Side, leading_cells, slip_past_corner, sweep};
pub(crate) use occupancy::Occupancy;
pub(crate) use pairs::Grid;
pub(crate) use resolver::TileMap;
pub(crate) use terrain::Terrain;
