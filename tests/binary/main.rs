//! The real binary, over real sockets on loopback, and in real windows.

#![cfg(unix)]

mod arena;
mod command_line;
#[cfg(all(feature = "window", target_os = "linux"))]
mod couch;
#[cfg(all(feature = "window", target_os = "linux"))]
mod display;
mod json;
mod maker;
#[cfg(all(feature = "window", target_os = "linux"))]
mod menus;
#[cfg(all(feature = "window", target_os = "linux"))]
mod pad;
mod peer;
mod process;
mod serving;
#[cfg(all(feature = "window", target_os = "linux"))]
mod sound;
#[cfg(all(feature = "window", target_os = "linux"))]
mod windows;
