//! Stompede's client.
//!
//! A [`Session`] is a whole client without I/O: it takes frames, keys and the time, and produces frames
//! and a [`Scene`] to draw. A [`Client`] connects a session to a real socket. With the `window` feature,
//! `window::Window` shows it on a screen.

// The window's modules are layers, and each uses only those before it: geometry, messages, input,
// settings, discovery, couch, render, modes, view, ui, app, window.

#[cfg(feature = "window")]
mod app;
mod assets;
#[cfg(feature = "window")]
mod audio;
mod compat;
#[cfg(feature = "window")]
mod couch;
#[cfg(feature = "window")]
mod discovery;
#[cfg(feature = "window")]
mod geometry;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod messages;
#[cfg(feature = "window")]
mod modes;
mod netcode;
#[cfg(target_family = "wasm")]
mod page;
mod render;
mod session;
#[cfg(feature = "window")]
mod settings;
mod time;
mod transport;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
mod view;
#[cfg(feature = "window")]
pub mod window;

pub use assets::{Art, ArtError, LevelPreview};
#[doc(hidden)]
pub use compat::root::*;
pub use netcode::Figure;
pub use render::camera::{Camera, Viewport};
pub use session::{LinkHealth, Options, Rejoin, Scene, Session, Stats, Status, Viewer};
pub use transport::{Address, Client, DelayLine, Lag};
