//! How a session asks to join, and how it shows the game.

use stompede_shared::bots::Skill;
use stompede_shared::protocol::Hello;

use super::Rejoin;

/// Who joins, and how.
#[derive(Clone, Debug)]
pub struct Options {
    pub(super) hello: Hello,
    pub(super) sight: Sight,
    /// With its seed.
    pub(super) pilot: Option<(Skill, u64)>,
    pub(super) rejoin: Rejoin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    Predicted,
    Interpolated,
    Blind,
}

impl Options {
    /// A player with this name. The server names one who leaves it blank.
    pub fn player(name: impl Into<String>) -> Options {
        let mut options = Options::spectator();
        options.hello.names.push(name.into());
        options
    }

    /// One more player on the same connection, on the couch's next chair.
    #[must_use]
    pub fn and_player(mut self, name: impl Into<String>) -> Options {
        self.hello.names.push(name.into());
        self
    }

    /// Someone who only watches.
    pub fn spectator() -> Options {
        Options {
            hello: Hello::default(),
            sight: Sight::Predicted,
            pilot: None,
            rejoin: Rejoin::default(),
        }
    }

    /// What a spectator is called in the chat.
    #[must_use]
    pub fn watching_as(mut self, name: impl Into<String>) -> Options {
        self.hello.spectator = Some(name.into());
        self
    }

    /// The player's name. A spectator has none.
    pub fn name(&self) -> Option<&str> {
        self.hello.names.first().map(String::as_str)
    }

    /// Gives the room's password.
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

    /// Has a computer player hold the keys. Those with different seeds play differently.
    #[must_use]
    pub fn piloted(mut self, skill: Skill, seed: u64) -> Options {
        (self.hello.is_bot, self.pilot) = (true, Some((skill, seed)));
        self
    }

    /// Shows the server's snapshots a little late rather than predicting.
    #[must_use]
    pub fn interpolated(self) -> Options {
        Options { sight: Sight::Interpolated, ..self }
    }

    /// Decodes every snapshot, and makes no scene and no events: the cheapest load on a server.
    #[must_use]
    pub fn blind(self) -> Options {
        Options { sight: Sight::Blind, ..self }
    }
}
