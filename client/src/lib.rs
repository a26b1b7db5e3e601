//! Stompede's client.
//!
//! A [`Session`] is the whole of a client with no I/O: it takes frames, keys and the time, and gives
//! frames and a [`Scene`] to draw. A [`Client`] puts one on a real socket. With the `window`
//! feature, `window::Window` puts that on a screen.

mod assets;
#[cfg(feature = "window")]
mod audio;
mod camera;
mod compat;
#[cfg(feature = "window")]
mod discovery;
mod netcode;
mod notices;
#[cfg(target_family = "wasm")]
mod page;
mod replay;
mod session;
mod time;
mod transport;
#[cfg(feature = "window")]
pub mod window;

pub use assets::{Art, ArtError, LevelPreview};
pub use camera::{Camera, Viewport};
#[doc(hidden)]
pub use compat::root::*;
pub use netcode::Figure;
pub use notices::WithNotice;
pub use replay::Viewer;
pub use session::{LinkHealth, Options, Rejoin, Scene, Session, Stats, Status};
pub use transport::{Address, Client, DelayLine, Lag};
