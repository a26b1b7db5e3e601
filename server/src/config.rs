//! A server's settings: what its rooms play, and who may join.

use stompede_shared::bots::Skill;
use stompede_shared::editing::Document;
use stompede_shared::generator::Seed;
use stompede_shared::{HouseRules, Level, Mode, RoomRules, SeatId};

#[cfg(not(target_family = "wasm"))]
use crate::access::Bans;
use crate::ip_network::Network;
use crate::limits::Limits;
use crate::playlist::{CachedLevel, Entry, Origin, Playlist};
use crate::room::{BotQuota, Build, DocumentStore, RoomConfig, SharedDocument};
use crate::storage::Archive;

/// The settings of a server and its rooms. Clones share their levels.
#[derive(Clone)]
pub struct Settings {
    pub(crate) room: RoomConfig,
    pub(crate) proxies: Vec<Network>,
    pub(crate) refuses_foreign_origins: bool,
    #[cfg(not(target_family = "wasm"))]
    pub(crate) bans: Bans,
    pub(crate) archive: Archive,
    pub(crate) web_files: Vec<(&'static str, &'static [u8])>,
}

impl Settings {
    /// The default for [`Settings::max_players`].
    pub const DEFAULT_MAX_PLAYERS: u16 = 32;

    /// Returns settings for rooms that repeat this level, with no password. They play co-op, unless
    /// the level is an arena.
    pub fn new(level: Level) -> Settings {
        let limits = Limits::default();
        let room = RoomConfig {
            playlist: Playlist::default(),
            max_players: Settings::DEFAULT_MAX_PLAYERS.into(),
            password: None,
            bots: 0,
            skill: None,
            has_owners: true,
            limits,
            bot_quota: BotQuota::new(limits.added_bots),
            is_recording: false,
            allows_uploads: false,
            motd: None,
            document: None,
        };
        let settings = Settings {
            room,
            proxies: Vec::new(),
            refuses_foreign_origins: false,
            #[cfg(not(target_family = "wasm"))]
            bans: Bans::default(),
            archive: Archive::default(),
            web_files: Vec::new(),
        };
        settings.then(level)
    }

    /// Returns settings for a server with one room, whatever its code, in which this level is edited.
    #[doc(hidden)]
    pub fn for_editing(document: Document, store: impl DocumentStore + 'static) -> Settings {
        let mut settings = Settings::new(Level::clone(&Build::of(&document).level.level));
        settings.room.document = Some(SharedDocument::new(document, store));
        settings
    }

    /// Saves the level that is being edited now, on this thread.
    #[doc(hidden)]
    pub fn save_document(&self) {
        if let Some(document) = &self.room.document {
            document.save();
        }
    }

    /// Adds a level to the playlist, which loops.
    #[must_use]
    pub fn then(mut self, level: Level) -> Settings {
        self.room.playlist.entries.push(Entry::new(CachedLevel::new(level)));
        self
    }

    /// If the playlist's last level is a daily one, has each later day's take its place.
    #[doc(hidden)]
    #[must_use]
    pub fn following_the_date(mut self) -> Settings {
        let last = self.room.playlist.entries.last_mut().expect("a playlist is never empty");
        if let Some(date) = Seed::of_level(last.main.level.name()).and_then(Seed::date) {
            last.main =
                CachedLevel::with_origin(Level::clone(&last.main.level), Origin::Daily(date));
        }
        self
    }

    /// Adds a level that is reached only through [doors](Level::doors): from the playlist's last
    /// level, or from another level that was added beside that one.
    #[must_use]
    pub fn beside(mut self, level: Level) -> Settings {
        let last = self.room.playlist.entries.last_mut().expect("a playlist is never empty");
        last.linked.push(CachedLevel::new(level));
        self
    }

    /// Adds a level that is played only once a room's owner has chosen it, or a mode that it suits.
    #[must_use]
    pub fn spare(mut self, level: Level) -> Settings {
        self.room.playlist.spares.push(Entry::new(CachedLevel::new(level)));
        self
    }

    /// Sets the mode.
    #[must_use]
    pub fn mode(mut self, mode: Mode) -> Settings {
        self.room.playlist.mode = mode;
        self
    }

    /// Sets the house rules that each room starts with.
    #[must_use]
    pub fn house_rules(self, rules: HouseRules) -> Settings {
        self.room_rules(rules.into())
    }

    /// Like [`Settings::house_rules`], with the rules that name levels and players. A level that the
    /// playlist does not have is ignored.
    #[doc(hidden)]
    #[must_use]
    pub fn room_rules(mut self, rules: RoomRules) -> Settings {
        self.room.playlist.rules = rules;
        self
    }

    /// Sets whether each room waits in a lobby until its owner starts, and returns to it after each game.
    #[must_use]
    pub fn with_lobby(mut self, has_lobby: bool) -> Settings {
        self.room.playlist.has_lobby = has_lobby;
        self
    }

    /// Begins on the playlist's first level, also in a mode that would open with a map or a vote.
    #[doc(hidden)]
    #[must_use]
    pub fn begin_on_first_level(mut self) -> Settings {
        self.room.playlist.first = Some(0);
        self
    }

    /// Sets the message of the day, which each newcomer is sent.
    #[must_use]
    pub fn motd(mut self, text: impl Into<String>) -> Settings {
        self.room.motd = Some(text.into()).filter(|it| !it.trim().is_empty());
        self
    }

    /// Sets the number of seats in a room, from 1 to 256.
    #[must_use]
    pub fn max_players(mut self, count: u16) -> Settings {
        self.room.max_players = count.clamp(1, SeatId::MAX).into();
        self
    }

    /// Sets the number of computer players in each room. They give their seats up to people.
    #[must_use]
    pub fn bots(mut self, count: u16) -> Settings {
        self.room.bots = count.into();
        self
    }

    /// Gives all computer players this skill. By default they cycle through normal, easy and hard.
    #[must_use]
    pub fn skill(mut self, skill: Skill) -> Settings {
        self.room.skill = Some(skill);
        self
    }

    /// Requires this password to join.
    #[must_use]
    pub fn password(mut self, password: impl Into<String>) -> Settings {
        self.room.password = Some(password.into());
        self
    }

    /// Turns off room owners, so that only the host can change a room.
    #[must_use]
    pub fn without_owners(mut self) -> Settings {
        self.room.has_owners = false;
        self
    }

    /// Sets whether a room's owner may bring levels of their own, which only that room then has.
    #[doc(hidden)]
    #[must_use]
    pub fn allow_uploads(mut self, is_allowed: bool) -> Settings {
        self.room.allows_uploads = is_allowed;
        self
    }

    /// Sets the server's limits.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Settings {
        self.room.limits = limits;
        self.room.bot_quota = BotQuota::new(limits.added_bots);
        self
    }

    /// Trusts the `X-Forwarded-For` header on connections from this address or range.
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

    /// Sets the list of bans to enforce and to add to.
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn bans(self, bans: Bans) -> Settings {
        Settings { bans, ..self }
    }

    /// Sets the archive that stores records, and replays if it is [recording](Archive::recording).
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn archive(mut self, archive: Archive) -> Settings {
        self.room.is_recording = archive.is_recording;
        Settings { archive, ..self }
    }

    /// Serves a file of the browser client at `/web/NAME`. A name that ends in `.gz` marks
    /// compressed content, and is served without that ending. `index.html` is the page for every
    /// room.
    #[must_use]
    pub fn web_file(mut self, name: &'static str, content: &'static [u8]) -> Settings {
        self.web_files.push((name, content));
        self
    }
}
