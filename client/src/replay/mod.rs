//! Playback of replay files.

mod viewer;

pub use viewer::Viewer;
