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
//! A method that is asked about something that is not there, such as the player of a client that
//! was refused, panics with the reason, as an assertion does.

mod agreement;
mod failure_replay;
mod inspect;
mod machine;
mod player;
mod trouble;

#[doc(hidden)]
pub use crate::compat::*;
pub use agreement::Disagreement;
pub use player::Player;
pub use stompede_client::{Lag, Options, Scene, Session, Status};
pub use stompede_server::Settings;
pub use stompede_shared::bots::Skill;
pub use stompede_shared::protocol::{Chair, Chat, Command, GuestId};
pub use stompede_shared::{EventKind, Keys, Level, Mode, Phase, State, World};

use std::collections::BTreeMap;
use std::time::Duration;

use stompede_server::{ConnectionId, Room};
use stompede_shared::{Point, Tick};

use failure_replay::Recorder;
use machine::Machine;

/// The longest that [`Game::join`] waits for a first snapshot.
const JOIN_PATIENCE: f64 = 15.0;

/// One of a game's simulated clients.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(usize);

/// A room and its clients. Time passes only inside the methods that say so.
pub struct Game {
    room: Room,
    machines: Vec<Machine>,
    /// The machine at the other end of each connection that is in use.
    ends: BTreeMap<ConnectionId, usize>,
    now: Duration,
    seed: u64,
    chance: fastrand::Rng,
    recorder: Option<Recorder>,
}

impl Game {
    /// An empty room on one level, with seed 0.
    pub fn new(level: Level) -> Game {
        Game::with(Settings::new(level), 0)
    }

    /// An empty room with a playlist, a size or a password. The seed decides the links' jitter,
    /// where each client's frames fall between the server's ticks, and what crates hold.
    pub fn with(settings: Settings, seed: u64) -> Game {
        let (room, chance) = (Room::new(settings, seed), fastrand::Rng::with_seed(seed));
        Game {
            room,
            machines: Vec::new(),
            ends: BTreeMap::new(),
            now: Duration::ZERO,
            seed,
            chance,
            recorder: Recorder::from_environment(),
        }
    }

    /// Connects a client, and lets time pass until it is playing or has been refused.
    pub fn join(&mut self, player: impl Into<Player>) -> ClientId {
        let client = self.connect(player);
        self.run_until(JOIN_PATIENCE, |game| *game.session(client).status() != Status::Joining);
        client
    }

    /// Connects a client, and lets no time pass.
    pub fn connect(&mut self, player: impl Into<Player>) -> ClientId {
        let connection = self.room.connect(self.chance.u128(..));
        self.machines.push(Machine::new(player.into(), connection, self.now, &mut self.chance));
        self.ends.insert(connection, self.machines.len() - 1);
        ClientId(self.machines.len() - 1)
    }

    /// Closes a client's connection. The server learns of it once that has crossed the link.
    pub fn leave(&mut self, client: ClientId) {
        self.machines[client.0].leave(self.now);
    }

    /// Holds exactly these keys from now on.
    pub fn hold(&mut self, client: ClientId, keys: Keys) {
        self.machines[client.0].hold(keys);
    }

    /// The same for the player on any chair of a client's couch.
    pub fn hold_on(&mut self, client: ClientId, chair: Chair, keys: Keys) {
        self.machines[client.0].session.set_keys_of(chair, keys);
    }

    /// Has a client ask for one more seat. Its [couch](Session::couch) has that after a round trip.
    pub fn sit(&mut self, client: ClientId, chair: Chair, name: &str) {
        self.machines[client.0].session.sit(chair, name);
    }

    /// Has a client give up the seat on a chair.
    pub fn rise(&mut self, client: ClientId, chair: Chair) {
        self.machines[client.0].session.rise(chair);
    }

    /// A client's session, to chat, mute or give commands with.
    pub fn session_mut(&mut self, client: ClientId) -> &mut Session {
        &mut self.machines[client.0].session
    }

    /// Presses keys and lets go of them at once, beside those that are held.
    pub fn tap(&mut self, client: ClientId, keys: Keys) {
        self.machines[client.0].tap(keys);
    }

    /// Has `pilot` choose a client's keys before each of its frames, from what the client knows.
    /// [`Game::hold`] takes the keys back.
    pub fn steer(&mut self, client: ClientId, pilot: impl FnMut(&Session) -> Keys + 'static) {
        self.machines[client.0].pilot = Some(Box::new(pilot));
    }

    /// Calls `observer` after each of a client's frames, to see what it would draw.
    pub fn observe(&mut self, client: ClientId, observer: impl FnMut(&Session) + 'static) {
        self.machines[client.0].observer = Some(Box::new(observer));
    }

    /// Puts a client's player at a point, in pixels, on the next tick.
    pub fn place(&mut self, client: ClientId, x: i32, y: i32) {
        self.room.place(self.seat(client).id(), Point::from_pixels(x, y));
    }

    /// Swaps in the levels of these settings, as `--watch` does when a file is saved.
    pub fn revise_levels(&mut self, settings: &Settings) {
        self.room.revise_levels(settings);
    }

    /// Lets time pass until the server has stepped this many times.
    pub fn run_ticks(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.pass_to_next_tick();
            for (index, machine) in self.machines.iter_mut().enumerate() {
                machine.deliver_up(&mut self.room, self.now);
                if machine.redial(&mut self.room, self.now, &mut self.chance) {
                    self.ends.retain(|_, &mut other| other != index);
                    self.ends.insert(machine.connection, index);
                }
            }
            self.room.tick();
            if let Some(recorder) = &mut self.recorder {
                recorder.record_tick(&self.room);
            }
            while let Some((connection, outgoing)) = self.room.poll_outgoing() {
                if let Some(&index) = self.ends.get(&connection) {
                    self.machines[index].send_down(outgoing, self.now);
                }
            }
        }
    }

    /// Lets this much time pass, to the nearest tick.
    pub fn run_seconds(&mut self, seconds: f64) {
        self.run_ticks(in_ticks(seconds));
    }

    /// Lets time pass until `is_done` holds after a tick, and says how many ticks that took.
    ///
    /// # Panics
    ///
    /// If it does not hold within that many seconds.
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

    /// Clients share nothing between two ticks, so each can run all its frames in turn.
    fn pass_to_next_tick(&mut self) {
        self.now += Tick::PERIOD;
        self.machines.iter_mut().for_each(|machine| machine.run_until(self.now));
    }
}

fn in_ticks(seconds: f64) -> u32 {
    (seconds * f64::from(Tick::PER_SECOND)).round() as u32
}
