//! The real binary, over real sockets on loopback, and in real windows.

#![cfg(unix)]

mod admission;
mod agones;
mod arena;
mod bans;
#[cfg(all(feature = "window", target_os = "linux"))]
mod browser;
#[cfg(all(feature = "window", target_os = "linux"))]
mod chromium;
mod command_line;
mod config;
mod console;
#[cfg(all(feature = "window", target_os = "linux"))]
mod couch;
#[cfg(all(feature = "window", target_os = "linux"))]
mod display;
#[cfg(all(feature = "window", target_os = "linux"))]
mod engines;
mod http;
#[cfg(all(feature = "window", target_os = "linux"))]
mod isolation;
mod json;
mod limits;
#[cfg(all(feature = "window", target_os = "linux"))]
mod lobby;
mod maker;
#[cfg(all(feature = "window", target_os = "linux"))]
mod menus;
#[cfg(all(feature = "window", target_os = "linux"))]
mod neighbours;
#[cfg(all(feature = "tls", target_os = "linux"))]
mod nginx;
#[cfg(all(feature = "window", target_os = "linux"))]
mod pad;
#[cfg(all(feature = "window", target_os = "linux"))]
mod page_recovery;
mod peer;
#[cfg(all(feature = "window", target_os = "linux"))]
mod phone;
mod process;
#[cfg(all(feature = "window", target_os = "linux"))]
mod questions;
mod reconnecting;
mod relay;
mod replays;
mod saving;
mod serving;
#[cfg(all(feature = "window", target_os = "linux"))]
mod sound;
mod visitors;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window_sizes;
#[cfg(all(feature = "window", target_os = "linux"))]
mod windows;
