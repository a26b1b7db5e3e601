//! Tests of the real binary and the real server: over loopback sockets, in windows and in browsers.

#![cfg(unix)]

mod support {
    pub(crate) mod client;
    pub(crate) mod http;
    #[cfg(all(any(feature = "quic", feature = "window"), target_os = "linux"))]
    pub(crate) mod machine;
    pub(crate) mod peer;
    pub(crate) mod port_forward;
    pub(crate) mod process;
    pub(crate) mod virtual_clock;
    pub(crate) mod wait;
}

mod cli {
    mod commands;
    mod config;
    mod failed_writes;
    mod generated_levels;
    mod house_rules;
    #[cfg(feature = "window")]
    mod languages;
    mod level_tools;
    mod own_levels;
}

mod server {
    mod admission;
    mod agones;
    mod arena;
    mod bans;
    mod bots;
    mod console;
    mod edit_flood;
    mod editing;
    mod http;
    #[cfg(feature = "quic")]
    mod invites;
    mod json;
    mod limits;
    #[cfg(all(feature = "tls", target_os = "linux"))]
    mod moderation;
    mod nginx;
    pub(crate) mod public_records;
    mod reconnecting;
    mod replays;
    mod second_path;
    mod signals;
    mod sockets;
}

#[cfg(all(feature = "quic", target_os = "linux"))]
mod internet {
    mod miniupnpd;
    mod network;
    mod program;
    mod third_parties;

    #[cfg(feature = "window")]
    mod invite_screen;
    mod invites;
    mod port_mapping;
    mod privacy;
}

#[cfg(all(feature = "window", target_os = "linux"))]
mod window {
    pub(crate) mod display;
    mod gamepad;
    pub(crate) mod isolation;
    mod title;

    mod campaign;
    mod confirmations;
    mod couch;
    mod covers;
    pub(crate) mod editor;
    mod gameplay;
    pub(crate) mod invite;
    mod lan_discovery;
    mod lobby;
    mod menus;
    mod my_levels;
    mod replays;
    mod resizing;
    mod sound;
    mod trial;
}

#[cfg(all(feature = "window", target_os = "linux"))]
mod browser {
    mod chromium;
    mod spectator;

    mod desktop;
    mod editor;
    mod firefox_and_webkit;
    mod games_night;
    mod levels;
    mod links;
    mod no_server;
    mod page_recovery;
    mod phone;
}
