//! What every room of a server plays, and whom it lets in.

use std::sync::{Arc, OnceLock};

use stompede_shared::pilot::Skill;
use stompede_shared::{Level, Mode, SeatId};

/// How rooms are set up. Clones share their levels.
#[derive(Clone)]
pub struct Settings {
    /// Each entry is a level, followed by the levels that lie beside it.
    pub(crate) playlist: Vec<Vec<Arc<Course>>>,
    pub(crate) mode: Mode,
    pub(crate) max_players: usize,
    pub(crate) password: Option<String>,
    pub(crate) bots: usize,
    /// With none, they are of all skills in turn.
    pub(crate) skill: Option<Skill>,
}

/// A level, and the messages that carry it, which all rooms share.
pub(crate) struct Course {
    pub(crate) level: Arc<Level>,
    pub(crate) binary: OnceLock<Vec<u8>>,
    pub(crate) json: OnceLock<String>,
}

impl Course {
    pub(crate) fn new(level: Level) -> Arc<Course> {
        Arc::new(Course { level: level.into(), binary: OnceLock::new(), json: OnceLock::new() })
    }
}

impl Settings {
    /// The seats in a room unless [`Settings::max_players`] says otherwise.
    pub const DEFAULT_MAX_PLAYERS: u16 = 32;

    /// Rooms that play this level over and over, in co-op unless it is an arena, with no password.
    pub fn new(level: Level) -> Settings {
        let max_players = Settings::DEFAULT_MAX_PLAYERS.into();
        let (playlist, mode, password, bots, skill) = Default::default();
        Settings { playlist, mode, max_players, password, bots, skill }.then(level)
    }

    /// Adds a level to the playlist. After the last comes the first again.
    #[must_use]
    pub fn then(mut self, level: Level) -> Settings {
        self.playlist.push(vec![Course::new(level)]);
        self
    }

    /// Adds a level that is not on the playlist, but that the [doors](Level::doors) of the last
    /// one there, or of others beside that, lead to.
    #[must_use]
    pub fn beside(mut self, level: Level) -> Settings {
        self.playlist.last_mut().expect("a playlist is never empty").push(Course::new(level));
        self
    }

    /// The level of this name among an entry of the playlist and those beside it.
    pub(crate) fn beside_entry(&self, entry: usize, name: &str) -> Option<Arc<Course>> {
        self.playlist[entry].iter().find(|course| course.level.name() == name).cloned()
    }

    /// The game to play.
    #[must_use]
    pub fn mode(self, mode: Mode) -> Settings {
        Settings { mode, ..self }
    }

    /// The seats in a room, from 1 to 256.
    #[must_use]
    pub fn max_players(self, count: u16) -> Settings {
        Settings { max_players: count.clamp(1, SeatId::MOST).into(), ..self }
    }

    /// The computer players in each room, as far as people leave seats for them.
    #[must_use]
    pub fn bots(self, count: u16) -> Settings {
        Settings { bots: count.into(), ..self }
    }

    /// Gives all computer players this skill. Otherwise they are normal, easy and hard in turn.
    #[must_use]
    pub fn skill(self, skill: Skill) -> Settings {
        Settings { skill: Some(skill), ..self }
    }

    /// Lets in only those who give this password.
    #[must_use]
    pub fn password(self, password: impl Into<String>) -> Settings {
        Settings { password: Some(password.into()), ..self }
    }
}
