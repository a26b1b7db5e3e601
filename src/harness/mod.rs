//! Tests with simulated clients: the real room and real sessions, joined by seeded links on a
//! virtual clock. There are no sockets and no sleeping, and the same seed gives the same game.
//!
//! ```
//! use stompede::harness::{Game, Keys, Lag, Level, Player};
//!
//! let mut game = Game::new(Level::from_rows(&[
//!     "S...o......#..G",
//!     "###############",
//! ])?);
//! let ann = game.join("Ann");
//! let bob = game.join(Player::named("Bob").lag(Lag::millis(250)));
//!
//! game.hold(ann, Keys::RIGHT);
//! game.run_seconds(3.0);
//!
//! // Ann has taken the coin and stands at the wall, and Bob draws her there.
//! assert_eq!(game.seat(ann).coins(), 1);
//! assert_eq!(game.player(ann).bounds().right.pixels(), 11.0 * 16.0);
//! assert_eq!(game.drawn(bob, ann).x(), game.player(ann).position().x.pixels());
//! game.agree()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Like an assertion, a method panics with the reason if it is asked for something that does not
//! exist, such as the player of a client that was refused.

mod agreement;
mod failure_replay;
mod faults;
mod inspect;
mod link;
mod player;
mod simulated_client;

#[doc(hidden)]
pub use crate::compat::*;
pub use agreement::Disagreement;
pub use player::Player;
pub use stompede_client::{Lag, Options, Scene, Session, Status};
pub use stompede_server::Settings;
pub use stompede_shared::bots::Skill;
pub use stompede_shared::protocol::{Chair, Chat, Command, GuestId};
pub use stompede_shared::{EventKind, HouseRules, Keys, Level, Mode, Phase, State, World};

use std::collections::BTreeMap;
use std::time::Duration;

use stompede_server::{ConnectionId, Room};
use stompede_shared::{Point, Tick};

use failure_replay::Recorder;
use simulated_client::SimulatedClient;

/// How long [`Game::join`] waits for a first snapshot.
const JOIN_TIMEOUT_SECONDS: f64 = 15.0;

/// One of a game's simulated clients.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(usize);

/// A room and its clients. Virtual time advances only in the methods that say so.
pub struct Game {
    room: Room,
    clients: Vec<SimulatedClient>,
    /// The index of the client on each live connection.
    client_by_connection: BTreeMap<ConnectionId, usize>,
    now: Duration,
    seed: u64,
    rng: fastrand::Rng,
    recorder: Option<Recorder>,
}

impl Game {
    /// An empty room on one level, with seed 0.
    pub fn new(level: Level) -> Game {
        Game::with(Settings::new(level), 0)
    }

    /// An empty room with these settings, such as a playlist, a size or a password. The seed
    /// decides the jitter, the phase of each client's frames against the server's ticks, and the
    /// contents of crates.
    pub fn with(settings: Settings, seed: u64) -> Game {
        let (room, rng) = (Room::new(settings, seed), fastrand::Rng::with_seed(seed));
        Game {
            room,
            clients: Vec::new(),
            client_by_connection: BTreeMap::new(),
            now: Duration::ZERO,
            seed,
            rng,
            recorder: Recorder::from_environment(),
        }
    }

    /// Connects a client, and advances time until it is playing or has been refused.
    pub fn join(&mut self, player: impl Into<Player>) -> ClientId {
        let client = self.connect(player);
        self.run_until(JOIN_TIMEOUT_SECONDS, |game| {
            *game.session(client).status() != Status::Joining
        });
        client
    }

    /// Connects a client without advancing time.
    pub fn connect(&mut self, player: impl Into<Player>) -> ClientId {
        let connection = self.room.connect(self.rng.u128(..));
        self.clients.push(SimulatedClient::new(player.into(), connection, self.now, &mut self.rng));
        self.client_by_connection.insert(connection, self.clients.len() - 1);
        ClientId(self.clients.len() - 1)
    }

    /// Closes a client's connection. The server learns of it after the link's delay.
    pub fn leave(&mut self, client: ClientId) {
        self.clients[client.0].leave(self.now);
    }

    /// Holds exactly these keys from now on.
    pub fn hold(&mut self, client: ClientId, keys: Keys) {
        self.clients[client.0].hold(keys);
    }

    /// Like [`Game::hold`], for the player on any chair.
    pub fn hold_on(&mut self, client: ClientId, chair: Chair, keys: Keys) {
        self.clients[client.0].session.set_keys_of(chair, keys);
    }

    /// Makes a client ask for another seat, which is on its [couch](Session::couch) after a round
    /// trip.
    pub fn sit(&mut self, client: ClientId, chair: Chair, name: &str) {
        self.clients[client.0].session.sit(chair, name);
    }

    /// Makes a client give up the seat on a chair.
    pub fn rise(&mut self, client: ClientId, chair: Chair) {
        self.clients[client.0].session.rise(chair);
    }

    /// A client's session, for chatting, muting and sending commands.
    pub fn session_mut(&mut self, client: ClientId) -> &mut Session {
        &mut self.clients[client.0].session
    }

    /// Presses and immediately releases these keys, in addition to those that are held.
    pub fn tap(&mut self, client: ClientId, keys: Keys) {
        self.clients[client.0].tap(keys);
    }

    /// Calls `pilot` before each of a client's frames to choose its keys, until the next
    /// [`Game::hold`].
    pub fn steer(&mut self, client: ClientId, pilot: impl FnMut(&Session) -> Keys + 'static) {
        self.clients[client.0].pilot = Some(Box::new(pilot));
    }

    /// Calls `observer` after each of a client's frames, to see what it would draw.
    pub fn observe(&mut self, client: ClientId, observer: impl FnMut(&Session) + 'static) {
        self.clients[client.0].observer = Some(Box::new(observer));
    }

    /// Puts a client's player at a point, in pixels, on the next tick.
    pub fn place(&mut self, client: ClientId, x: i32, y: i32) {
        self.room.place(self.seat(client).id(), Point::from_pixels(x, y));
    }

    /// Replaces the levels with those of these settings, as `--watch` does when a file is saved.
    pub fn revise_levels(&mut self, settings: &Settings) {
        self.room.revise_levels(settings);
    }

    /// Tells the room the date, which decides its daily level.
    #[doc(hidden)]
    pub fn set_date(&mut self, today: stompede_shared::generator::Date) {
        self.room.set_date(today);
    }

    /// Advances time by this many server ticks.
    pub fn run_ticks(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.run_clients_to_next_tick();
            for (index, client) in self.clients.iter_mut().enumerate() {
                client.deliver_up(&mut self.room, self.now);
                if client.reconnect(&mut self.room, self.now, &mut self.rng) {
                    self.client_by_connection.retain(|_, &mut other| other != index);
                    self.client_by_connection.insert(client.connection, index);
                }
            }
            self.room.tick();
            if let Some(recorder) = &mut self.recorder {
                recorder.record_tick(&self.room);
            }
            while let Some((connection, outgoing)) = self.room.poll_outgoing() {
                if let Some(&index) = self.client_by_connection.get(&connection) {
                    self.clients[index].send_down(outgoing, self.now);
                }
            }
        }
    }

    /// Advances time by this many seconds, rounded to whole ticks.
    pub fn run_seconds(&mut self, seconds: f64) {
        self.run_ticks(in_ticks(seconds));
    }

    /// Advances time until `is_done` returns true after a tick, and returns the number of ticks.
    ///
    /// # Panics
    ///
    /// If that does not happen within `seconds`.
    #[track_caller]
    pub fn run_until(&mut self, seconds: f64, mut is_done: impl FnMut(&Game) -> bool) -> u32 {
        for ticks in 1..=in_ticks(seconds) {
            self.run_ticks(1);
            if is_done(self) {
                return ticks;
            }
        }
        panic!(
            "it did not happen within {seconds} s (seed {}, tick {})\n{}",
            self.seed,
            self.world().tick(),
            self.replay_hint()
        );
    }

    /// Clients do not interact between two ticks, so each can run all its frames in turn.
    fn run_clients_to_next_tick(&mut self) {
        self.now += Tick::PERIOD;
        for client in &mut self.clients {
            client.run_until(self.now);
        }
    }
}

fn in_ticks(seconds: f64) -> u32 {
    (seconds * f64::from(Tick::PER_SECOND)).round() as u32
}
