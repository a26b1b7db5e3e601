//! What every room of a server plays, and whom it lets in.

use stompede_shared::bots::Skill;
use stompede_shared::level::LevelKind;
use stompede_shared::{Level, Mode, SeatId, printable};

use crate::bot_quota::BotQuota;
use crate::playlist::{Course, Playlist};
use crate::{Archive, Bans, Limits, Network};

/// How rooms are set up. Clones share their levels.
#[derive(Clone)]
pub struct Settings {
    pub(crate) playlist: Playlist,
    pub(crate) mode: Mode,
    pub(crate) max_players: usize,
    pub(crate) password: Option<String>,
    pub(crate) bots: usize,
    /// With none, they are of all skills in turn.
    pub(crate) skill: Option<Skill>,
    pub(crate) has_owners: bool,
    pub(crate) limits: Limits,
    pub(crate) bot_quota: BotQuota,
    pub(crate) proxies: Vec<Network>,
    pub(crate) refuses_foreign_origins: bool,
    pub(crate) bans: Bans,
    pub(crate) archive: Archive,
    pub(crate) web_files: Vec<(&'static str, &'static [u8])>,
}

impl Settings {
    /// The seats in a room unless [`Settings::max_players`] says otherwise.
    pub const DEFAULT_MAX_PLAYERS: u16 = 32;

    /// Rooms that play this level over and over, in co-op unless it is an arena, with no password.
    pub fn new(level: Level) -> Settings {
        let limits = Limits::default();
        let settings = Settings {
            playlist: Playlist::default(),
            mode: Mode::default(),
            max_players: Settings::DEFAULT_MAX_PLAYERS.into(),
            password: None,
            bots: 0,
            skill: None,
            has_owners: true,
            limits,
            bot_quota: BotQuota::new(limits.added_bots),
            proxies: Vec::new(),
            refuses_foreign_origins: false,
            bans: Bans::default(),
            archive: Archive::default(),
            web_files: Vec::new(),
        };
        settings.then(level)
    }

    /// Adds a level to the playlist. After the last comes the first again.
    #[must_use]
    pub fn then(mut self, level: Level) -> Settings {
        self.playlist.entries.push(vec![Course::new(level)]);
        self
    }

    /// Adds a level that is not on the playlist, but that the [doors](Level::doors) of the last
    /// one there, or of others beside that, lead to.
    #[must_use]
    pub fn beside(mut self, level: Level) -> Settings {
        let last = self.playlist.entries.last_mut().expect("a playlist is never empty");
        last.push(Course::new(level));
        self
    }

    /// Adds a level that is played only once a room's owner has chosen it, or a mode that it suits.
    #[must_use]
    pub fn spare(mut self, level: Level) -> Settings {
        self.playlist.spares.push(vec![Course::new(level)]);
        self
    }

    /// The game to play.
    #[must_use]
    pub fn mode(self, mode: Mode) -> Settings {
        Settings { mode, ..self }
    }

    /// The seats in a room, from 1 to 256.
    #[must_use]
    pub fn max_players(self, count: u16) -> Settings {
        Settings { max_players: count.clamp(1, SeatId::MAX).into(), ..self }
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

    /// Lets nobody own a room, so that only the host can change one.
    #[must_use]
    pub fn without_owners(self) -> Settings {
        Settings { has_owners: false, ..self }
    }

    /// What the server grants at most.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Settings {
        Settings { limits, bot_quota: BotQuota::new(limits.added_bots), ..self }
    }

    /// Believes the `X-Forwarded-For` header of connections from there.
    #[must_use]
    pub fn proxy(mut self, proxy: Network) -> Settings {
        self.proxies.push(proxy);
        self
    }

    /// Refuses a WebSocket that a web page opens, unless this server served that page on loopback.
    /// Listening on loopback is no protection against a page in the host's own browser.
    #[doc(hidden)]
    #[must_use]
    pub fn refuse_foreign_origins(self) -> Settings {
        Settings { refuses_foreign_origins: true, ..self }
    }

    /// The bans to heed and to add to.
    #[must_use]
    pub fn bans(self, bans: Bans) -> Settings {
        Settings { bans, ..self }
    }

    /// Where to keep records, and replays if it is [recording](Archive::recording).
    #[must_use]
    pub fn archive(self, archive: Archive) -> Settings {
        Settings { archive, ..self }
    }

    /// Serves a file of the browser client at `/web/NAME`, less any `.gz`, which says that it is
    /// compressed. `index.html` is the page for each room.
    #[must_use]
    pub fn web_file(mut self, name: &'static str, content: &'static [u8]) -> Settings {
        self.web_files.push((name, content));
        self
    }

    /// Changes the mode and the playlist as a [`Command::Play`](stompede_shared::protocol::Command)
    /// asks, or says why not.
    pub(crate) fn switch_to(
        &mut self,
        mode: Option<Mode>,
        level: Option<&str>,
    ) -> Result<(), String> {
        let kind_of = |name| {
            let namesakes = self.playlist.offers().filter(|level| level.name() == name);
            let found =
                namesakes.min_by_key(|level| mode.is_some_and(|it| !it.suits(level.kind())));
            found
                .map(Level::kind)
                .ok_or(format!("there is no level {:?} here", printable(name, 64)))
        };
        let kind = level.map(kind_of).transpose()?;
        let suits = |mode: &Mode| kind.is_none_or(|kind| mode.suits(kind));
        let usual = if kind == Some(LevelKind::Arena) { Mode::Bomber } else { Mode::Coop };
        let mode = mode.or(Some(self.mode).filter(suits)).unwrap_or(usual);
        let playlist = self.playlist.for_mode(mode, level).filter(|_| suits(&mode));
        self.playlist = playlist.ok_or(format!("{} needs another kind of level", mode.name()))?;
        self.mode = mode;
        Ok(())
    }

    /// Takes on changed levels. Any mode that was switched to goes on.
    pub(crate) fn revise_levels(&mut self, revised: &Settings) {
        let switched =
            (self.mode != revised.mode).then(|| revised.playlist.for_mode(self.mode, None));
        self.playlist = switched.flatten().unwrap_or_else(|| revised.playlist.clone());
    }
}
