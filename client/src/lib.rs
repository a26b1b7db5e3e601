//! Stompede's client.
//!
//! A [`Session`] is a whole client without I/O: it takes frames, keys and the time, and produces frames
//! and a [`Scene`] to draw. A [`Client`] connects a session to a real socket. With the `window` feature,
//! `window::Window` shows it on a screen.

// The layers. Each imports only those above it.
#[cfg(target_family = "wasm")]
mod page;
mod time;

#[doc(hidden)]
pub mod notices;

mod storage;

mod assets;
mod netcode;
#[doc(hidden)]
pub mod progress;

mod session;

mod replay;
mod transport;

#[cfg(feature = "window")]
mod audio;
#[cfg(feature = "window")]
mod discovery;
#[cfg(feature = "window")]
mod geometry;
#[cfg(feature = "window")]
mod messages;

#[cfg(feature = "window")]
mod input;

#[cfg(feature = "window")]
mod settings;

#[cfg(feature = "window")]
mod couch;

// Without a window this is only the camera.
mod render;

#[cfg(feature = "window")]
mod modes;

#[cfg(feature = "window")]
mod view;

#[cfg(feature = "window")]
mod ui;

#[cfg(feature = "window")]
mod editor;

#[cfg(feature = "window")]
mod app;

#[cfg(feature = "window")]
pub mod window;

mod compat;

pub use assets::{Art, ArtError, LevelPreview};
#[doc(hidden)]
pub use assets::{SHEET_SUFFIX, level_files};
#[doc(hidden)]
pub use compat::root::*;
pub use netcode::Figure;
pub use notices::WithNotice;
pub use render::camera::{Camera, Viewport};
pub use replay::Viewer;
#[doc(hidden)]
pub use session::EditorReplica;
pub use session::{LinkHealth, Options, Rejoin, Scene, Session, Stats, Status};
#[doc(hidden)]
pub use storage::{StorageFull, files};
#[doc(hidden)]
pub use time::{now, seed};
pub use transport::{Address, Client, DelayLine, Lag};
