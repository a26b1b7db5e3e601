//! Every public item of the first release, with its signature, its fields and its traits. There is
//! nothing to run: if this no longer compiles, a program that was written against that release
//! does not either.
//!
//! Do not edit these files to follow a change. An item that is renamed keeps its old name in its
//! crate's `compat.rs`.

#[rustfmt::skip]
mod client;
#[cfg(feature = "window")]
#[rustfmt::skip]
mod client_window;
#[rustfmt::skip]
mod content;
#[rustfmt::skip]
mod harness;
#[rustfmt::skip]
mod server;
#[rustfmt::skip]
mod shared;
#[rustfmt::skip]
mod shared_level;
#[rustfmt::skip]
mod shared_pilot;
#[rustfmt::skip]
mod shared_protocol;
#[rustfmt::skip]
mod shared_protocol_replay;
