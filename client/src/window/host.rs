//! The seam between the window and the server that it can start in its own process.

use std::num::NonZero;
use std::path::PathBuf;

use stompede_shared::bots::Skill;
use stompede_shared::{Mode, Point, SeatId};

use crate::Address;

/// Runs a server for the window, which reaches it over a socket like any other.
pub trait Host {
    /// The titles of the levels that a game in this mode can begin on. A party votes, and has none.
    fn levels(&self, mode: Mode) -> Vec<String>;

    /// Starts a fresh game, and says where to join it or why it cannot start.
    fn open(&mut self, plan: &Plan) -> Result<Address, String>;

    /// The addresses at which other machines can join the game that is open.
    fn ways_in(&self) -> Vec<String>;

    /// Where its rounds are recorded.
    fn replay_folder(&self) -> Option<PathBuf>;

    /// The names of the files there that records were set in.
    fn record_replays(&self) -> Vec<String>;

    /// Puts a player at a point, if there is no other person in the game.
    fn place(&mut self, seat: SeatId, position: Point);

    /// Stops the game, if all its people are in this window, or lets it go on.
    fn pause(&mut self, is_paused: bool);

    /// Ends the game.
    fn close(&mut self);
}

/// The game that the player asks a [`Host`] for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// What others see it as on their network.
    pub name: String,
    /// Which game.
    pub mode: Mode,
    /// The place in [`Host::levels`] to begin at.
    pub level: usize,
    /// How many computer players.
    pub bots: u16,
    /// Their skill. With none, they are of all skills.
    pub skill: Option<Skill>,
    /// Whether other machines may join.
    pub is_public: bool,
    /// With none, the usual port if it is free, and else any.
    pub port: Option<u16>,
    /// The megabytes of replays to keep, if the player has chosen.
    pub replay_cap: Option<NonZero<u32>>,
    /// What others must give to join.
    pub password: Option<String>,
}
