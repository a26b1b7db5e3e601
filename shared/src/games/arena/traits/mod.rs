//! The traits of an arena's entities.

mod arena_life;
mod bomb_layer;
mod curse;
mod flame_cell;
mod fuse;
mod grid_walk;
mod pickup;
mod rider;
mod wander;

pub(crate) use arena_life::ArenaLife;
pub(crate) use bomb_layer::BombLayer;
pub(crate) use curse::Cursable;
pub use curse::Curse;
pub(crate) use flame_cell::FlameCell;
pub(crate) use fuse::Fuse;
pub(crate) use grid_walk::{GridWalk, StepTime};
pub(crate) use pickup::Pickup;
pub(crate) use rider::Rider;
pub(crate) use wander::Wander;
