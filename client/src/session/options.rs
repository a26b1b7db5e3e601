//! How a session asks to join, and how it shows the game.

use stompede_shared::bots::Skill;
use stompede_shared::protocol::Hello;

use super::Rejoin;

/// Who joins, and how.
#[derive(Clone, Debug)]
pub struct Options {
    pub(super) hello: Hello,
    pub(super) view_mode: ViewMode,
    /// The skill and the seed of a computer player.
    pub(super) pilot: Option<(Skill, u64)>,
    pub(super) rejoin: Rejoin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ViewMode {
    Predicted,
    Interpolated,
    Headless,
}

impl Options {
    /// A player with this name. If it is blank, the server chooses one.
    pub fn player(name: impl Into<String>) -> Options {
        let mut options = Options::spectator();
        options.hello.names.push(name.into());
        options
    }

    /// Adds a player on the same connection, on the next chair.
    #[must_use]
    pub fn and_player(mut self, name: impl Into<String>) -> Options {
        self.hello.names.push(name.into());
        self
    }

    /// A spectator, who has no seat.
    pub fn spectator() -> Options {
        Options {
            hello: Hello::default(),
            view_mode: ViewMode::Predicted,
            pilot: None,
            rejoin: Rejoin::default(),
        }
    }

    /// Sets a spectator's name in the chat.
    #[must_use]
    pub fn watching_as(mut self, name: impl Into<String>) -> Options {
        self.hello.spectator = Some(name.into());
        self
    }

    /// The player's name. A spectator has none.
    pub fn name(&self) -> Option<&str> {
        self.hello.names.first().map(String::as_str)
    }

    /// Sets the password to join with.
    #[must_use]
    pub fn password(mut self, password: impl Into<String>) -> Options {
        self.hello.password = Some(password.into());
        self
    }

    /// Asks for the seats of an earlier session in the same room.
    #[doc(hidden)]
    #[must_use]
    pub fn rejoining(mut self, rejoin: Rejoin) -> Options {
        (self.hello.token, self.rejoin) = (rejoin.token(), rejoin);
        self
    }

    /// Keeps a copy of the level that the room edits, if it edits one.
    #[doc(hidden)]
    #[must_use]
    pub fn with_editor(mut self) -> Options {
        self.hello.has_editor = true;
        self
    }

    /// Lets a computer player control the keys. Different seeds play differently.
    #[must_use]
    pub fn piloted(mut self, skill: Skill, seed: u64) -> Options {
        (self.hello.is_bot, self.pilot) = (true, Some((skill, seed)));
        self
    }

    /// Interpolates between the server's snapshots, slightly in the past, instead of predicting.
    #[must_use]
    pub fn interpolated(self) -> Options {
        Options { view_mode: ViewMode::Interpolated, ..self }
    }

    /// Decodes every snapshot, but produces no scene and no events. This is the cheapest client for
    /// load tests.
    #[must_use]
    pub fn blind(self) -> Options {
        Options { view_mode: ViewMode::Headless, ..self }
    }
}
