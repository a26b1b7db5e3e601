//! The limits that a host can change. `docs/hosting.md` has them all, with the fixed ones.

use std::num::NonZero;

use serde::Deserialize;

/// What a server grants at most. It reads from a table with these keys, each of them optional.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of limits")]
#[non_exhaustive]
pub struct Limits {
    /// Open connections, and seats that are kept for dropped ones.
    pub connections: NonZero<u16>,
    /// The same from one address. Twice as many may be opened at once, and then a fifth a second.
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
    /// From connecting to the end of the HTTP request.
    #[serde(alias = "handshake-seconds")]
    pub handshake_seconds: NonZero<u16>,
    /// From there to the hello.
    #[serde(alias = "hello-seconds")]
    pub hello_seconds: NonZero<u16>,
}

impl Default for Limits {
    fn default() -> Limits {
        let most = |count| NonZero::new(count).expect("no default is 0");
        Limits {
            connections: most(4_096),
            connections_per_address: most(100),
            rooms: most(1_024),
            spectators: 64,
            added_bots: 256,
            password_attempts: most(20),
            handshake_seconds: most(10),
            hello_seconds: most(10),
        }
    }
}
