//! The client's netcode: what makes local keys feel instant although the server decides.
//!
//! `docs/netcode.md` follows one key press through these files. Nothing here does I/O or reads a
//! clock; the time is always an argument.

mod clock_sync;
mod game_clock;
mod input_margin;
mod input_sender;
mod input_source;
mod interpolation;
mod loss_detection;
mod predicted_events;
mod prediction;
mod presentation;
mod reconciliation;
mod smoothing;

pub(crate) use clock_sync::in_ticks;
pub(crate) use game_clock::GameClock;
pub(crate) use input_sender::InputSender;
pub(crate) use input_source::{CouchInput, InputSource};
pub(crate) use interpolation::Blend;
pub(crate) use predicted_events::EventQueue;
pub(crate) use presentation::Presentation;
pub(crate) use reconciliation::Frame;
pub use smoothing::Figure;
pub(crate) use smoothing::{Change, Smoother};
