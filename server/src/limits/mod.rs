//! The limits that a host can change. `docs/hosting.md` lists them together with the fixed ones.

mod rate_limit;

pub(crate) use rate_limit::{Rate, RateLimiter};

use std::num::NonZero;

use serde::Deserialize;

/// A server's limits. They deserialise from a table in which every key is optional.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of limits")]
#[non_exhaustive]
pub struct Limits {
    /// Open connections, including dropped ones whose seats are kept.
    pub connections: NonZero<u16>,
    /// Connections from one address. The address may open twice this many in a burst, and then a
    /// fifth of this many each second.
    #[serde(alias = "connections-per-address")]
    pub connections_per_address: NonZero<u16>,
    /// Open rooms.
    pub rooms: NonZero<u16>,
    /// Spectators in a room.
    pub spectators: u16,
    /// Computer players that owners have added, in all rooms together.
    #[serde(alias = "added-bots")]
    pub added_bots: u16,
    /// Wrong passwords from one address in a minute.
    #[serde(alias = "password-attempts")]
    pub password_attempts: NonZero<u16>,
    /// The time allowed from connecting to the end of the HTTP request.
    #[serde(alias = "handshake-seconds")]
    pub handshake_seconds: NonZero<u16>,
    /// The time allowed from the WebSocket upgrade to the hello.
    #[serde(alias = "hello-seconds")]
    pub hello_seconds: NonZero<u16>,
}

impl Default for Limits {
    fn default() -> Limits {
        let limit = |count| NonZero::new(count).expect("no default is 0");
        Limits {
            connections: limit(4_096),
            connections_per_address: limit(100),
            rooms: limit(1_024),
            spectators: 64,
            added_bots: 256,
            password_attempts: limit(20),
            handshake_seconds: limit(10),
            hello_seconds: limit(10),
        }
    }
}
