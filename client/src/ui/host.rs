//! The interface through which the window starts and controls a server in its own process.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use stompede_shared::bots::Skill;
use stompede_shared::generator::Seed;
use stompede_shared::{HouseRules, Level, Mode, Point, SeatId};

use super::RecordRow;
use crate::notices::Text;
use crate::transport::{Address, SharedRoom};

/// Runs a server for the window. The window connects to it over a socket, as any client does.
pub trait Host {
    /// The titles of the levels that a game in this mode can start on. A party has none, because
    /// its players vote.
    fn levels(&self, mode: Mode) -> Vec<String> {
        self.level_list().titles(mode)
    }

    /// The levels that its games can be played on.
    #[doc(hidden)]
    fn level_list(&self) -> &dyn LevelList {
        &NoLevels
    }

    /// A player's best time on one of [`Host::levels`], in ticks. The forms call it on every frame.
    #[doc(hidden)]
    fn best_time(&self, _mode: Mode, _index: usize, _player: &str) -> Option<u32> {
        None
    }

    /// Every best time, each leaderboard's in order, or why they cannot be read.
    #[doc(hidden)]
    fn records(&self) -> Result<Vec<RecordRow>, String> {
        Ok(Vec::new())
    }

    /// The ghost of a best time, as a binary frame.
    #[doc(hidden)]
    fn ghost_of(&self, _row: &RecordRow) -> Option<Vec<u8>> {
        None
    }

    /// Starts a new game. Returns the address to join, or why the game cannot start.
    fn open(&mut self, options: &HostOptions) -> Result<Address, String>;

    /// Like [`Host::open`], with an error that can be translated. The window calls this one.
    #[doc(hidden)]
    fn open_with_notice(&mut self, options: &HostOptions) -> Result<Address, Text> {
        self.open(options).map_err(Text::untranslated)
    }

    /// Whether its games have a [local room](Host::local_room) and no socket, as in a page.
    #[doc(hidden)]
    fn is_local(&self) -> bool {
        false
    }

    /// The room of the game that is open, if the window is to run it and not to connect to it.
    #[doc(hidden)]
    fn local_room(&self) -> Option<SharedRoom> {
        None
    }

    /// Saves the level that a local game edits, since there may be no further frame.
    #[doc(hidden)]
    fn save_now(&mut self) {}

    /// The addresses at which other machines can join the game that is open.
    fn ways_in(&self) -> Vec<String> {
        Vec::new()
    }

    /// The folder in which rounds are recorded.
    fn replay_folder(&self) -> Option<PathBuf> {
        None
    }

    /// The names of the replay files in which a record was set.
    fn record_replays(&self) -> Vec<String> {
        Vec::new()
    }

    /// Teleports a player, if there is no other person in the game.
    fn place(&mut self, seat: SeatId, position: Point);

    /// Pauses or resumes the game. It only pauses if all its people are in this window.
    fn pause(&mut self, is_paused: bool);

    /// Ends the game.
    fn close(&mut self);
}

/// The levels of a [`Host`], as its forms list them.
pub trait LevelList {
    /// See [`Host::levels`].
    fn titles(&self, _mode: Mode) -> Vec<String> {
        Vec::new()
    }

    /// The level with this index in [`LevelList::titles`]. The forms call it on every frame.
    fn level(&self, _mode: Mode, _index: usize) -> Option<Arc<Level>> {
        None
    }

    /// The index in [`LevelList::titles`] of one of the player's own levels.
    fn index_of(&self, _mode: Mode, _file: &Path) -> Option<usize> {
        None
    }

    /// The levels of a time trial, under the names that a room gives them.
    fn courses(&self) -> Vec<Arc<Level>> {
        Vec::new()
    }

    /// Reads one more level before it is needed. Menus call it on every frame.
    fn read_ahead(&self) {}
}

struct NoLevels;

impl LevelList for NoLevels {}

/// The settings of a game that the player asks a [`Host`] to start.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HostOptions {
    /// The name under which it is announced on the local network.
    pub name: String,
    /// The game mode.
    pub mode: Mode,
    /// The house rules.
    pub house_rules: HouseRules,
    /// More house rules as keys and values, such as `levels`. They may name levels that the host
    /// does not have.
    #[doc(hidden)]
    pub rules: Vec<(String, String)>,
    /// Whether the game waits in a lobby until its owner starts it.
    pub has_lobby: bool,
    /// The index of the first level in [`Host::levels`].
    pub level: usize,
    /// A generated level to play before that one.
    #[doc(hidden)]
    pub generated: Option<Seed>,
    /// Whether a campaign begins in its first level.
    #[doc(hidden)]
    pub skips_map: bool,
    /// A level's file to open in the editor, in place of a game.
    #[doc(hidden)]
    pub edit: Option<PathBuf>,
    /// The number of computer players.
    pub bots: u16,
    /// Their skill. `None` mixes all skills.
    pub skill: Option<Skill>,
    /// Whether other machines may join.
    pub is_public: bool,
    /// The port to listen on. `None` is the default port if that is free, and any port otherwise.
    pub port: Option<u16>,
    /// The megabytes of replays to keep, if the player has chosen.
    pub replay_cap: Option<NonZero<u32>>,
    /// The password that others need to join.
    pub password: Option<String>,
}
