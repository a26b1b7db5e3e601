//! The description of a simulated client.

use std::time::Duration;

use stompede_client::{Lag, Options};
use stompede_shared::Tick;
use stompede_shared::protocol::datagram::PathKind;

/// A client's options, link, display rate and clock. A name converts into one with no lag and a 60
/// Hz display.
#[derive(Clone, Debug)]
pub struct Player {
    pub(super) options: Options,
    pub(super) lag: Lag,
    pub(super) frame_time: Duration,
    pub(super) clock_rate: f64,
    pub(super) second_path: Option<PathKind>,
}

impl Player {
    /// A player with this name.
    pub fn named(name: &str) -> Player {
        Options::player(name).into()
    }

    /// Sets the lag of the link to the server.
    #[must_use]
    pub fn lag(self, lag: Lag) -> Player {
        Player { lag, ..self }
    }

    /// Makes it add datagrams over UDP when it sees packet loss, as a desktop client does. By default it
    /// has only its one WebSocket.
    #[must_use]
    pub fn with_udp(self) -> Player {
        Player { second_path: Some(PathKind::Quic), ..self }
    }

    /// Makes it add a second WebSocket when it sees packet loss, as a browser does.
    #[must_use]
    pub fn with_second_websocket(self) -> Player {
        Player { second_path: Some(PathKind::WebSocket), ..self }
    }

    /// Sets the frames per second, from 1 to 1,000.
    #[must_use]
    pub fn display_hz(self, rate: u32) -> Player {
        Player { frame_time: Duration::from_secs(1) / rate.clamp(1, 1_000), ..self }
    }

    /// Sets how much faster its clock runs than the server's: 0.01 is 1% fast, and -0.01 is 1%
    /// slow.
    #[must_use]
    pub fn clock_drift(self, fraction: f64) -> Player {
        Player { clock_rate: 1.0 + fraction.clamp(-0.5, 0.5), ..self }
    }
}

/// For a spectator, a password, or a client that does not predict.
impl From<Options> for Player {
    fn from(options: Options) -> Player {
        Player {
            options,
            lag: Lag::default(),
            frame_time: Tick::PERIOD,
            clock_rate: 1.0,
            second_path: None,
        }
    }
}

impl From<&str> for Player {
    fn from(name: &str) -> Player {
        Player::named(name)
    }
}
