//! Drawing. Nothing here reads a device or knows which mode is being played.
//!
//! The camera needs no window, and so is built without the `window` feature too.

#[cfg(feature = "window")]
pub(crate) mod arena;
pub(crate) mod camera;
#[cfg(all(test, feature = "window"))]
pub(crate) mod colour_vision;
#[cfg(feature = "window")]
pub(crate) mod gfx;
#[cfg(feature = "window")]
pub(crate) mod hud;
#[cfg(feature = "window")]
pub(crate) mod pictures;
#[cfg(feature = "window")]
pub(crate) mod platformer;
#[cfg(feature = "window")]
pub(crate) mod world;
#[cfg(feature = "window")]
pub(crate) mod world_map;
