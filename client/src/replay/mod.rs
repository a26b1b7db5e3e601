//! Playback of replay files, and their folder.

#[cfg(feature = "window")]
pub(crate) mod folder;
mod viewer;

pub use viewer::Viewer;
