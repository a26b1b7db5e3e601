//! Stompede as a library: the [`harness`] for testing with simulated clients, and the
//! [built-in levels and art](content).
//!
//! The three crates that make up the game are here as [`shared`], [`server`] and [`client`].

#[cfg(not(target_family = "wasm"))]
mod compat;
pub mod content;
#[cfg(not(target_family = "wasm"))]
pub mod harness;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod hosts;

pub use stompede_client as client;
pub use stompede_server as server;
pub use stompede_shared as shared;
