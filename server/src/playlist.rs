//! What a room plays: its mode and house rules, the levels in its rotation, and the spare levels that
//! its owner can choose instead.

use std::sync::{Arc, OnceLock};

use stompede_shared::{Activity, Level, Mode, RoomRules, printable};

use crate::notices::ServerText;

/// The limit on the levels that owners have brought to one room.
const MAX_UPLOADS: usize = 8;

/// A level with its encodings, each computed once and shared by all rooms.
pub(crate) struct CachedLevel {
    pub(crate) level: Arc<Level>,
    binary: OnceLock<Vec<u8>>,
    pub(crate) json: OnceLock<String>,
    pub(crate) preview: OnceLock<Vec<u8>>,
    /// The hash that its records are stored under.
    pub(crate) content_hash: OnceLock<String>,
    /// Whether a room's owner brought it. It then sets no records, which would outlast the room.
    pub(crate) is_uploaded: bool,
}

impl CachedLevel {
    pub(crate) fn new(level: Level) -> Arc<CachedLevel> {
        CachedLevel::with_origin(level, false)
    }

    fn with_origin(level: Level, is_uploaded: bool) -> Arc<CachedLevel> {
        Arc::new(CachedLevel {
            is_uploaded,
            level: level.into(),
            binary: OnceLock::new(),
            json: OnceLock::new(),
            preview: OnceLock::new(),
            content_hash: OnceLock::new(),
        })
    }

    /// The level as a binary frame.
    pub(crate) fn binary(&self) -> &[u8] {
        self.binary.get_or_init(|| self.level.encode())
    }
}

/// A main level, followed by the levels that its doors lead to.
pub(crate) type Entry = Vec<Arc<CachedLevel>>;

#[derive(Clone, Default)]
pub(crate) struct Playlist {
    pub(crate) mode: Mode,
    pub(crate) rules: RoomRules,
    pub(crate) has_lobby: bool,
    /// The rotation. `Settings::new` adds the first entry, so it is never empty.
    pub(crate) entries: Vec<Entry>,
    pub(crate) spares: Vec<Entry>,
    /// The index of the entry to start on. `None` means the first, or a vote if the mode opens with
    /// one.
    pub(crate) first: Option<usize>,
}

impl Playlist {
    /// Returns the main level of an entry.
    pub(crate) fn level(&self, entry: usize) -> &Level {
        &self.entries[entry][0].level
    }

    /// Whether the `levels` rule allows an entry. It narrows only the kinds of level that it names.
    pub(crate) fn is_chosen(&self, entry: usize) -> bool {
        let is_named = |level: &Level| self.rules.levels().iter().any(|it| it == level.name());
        let (level, others) = (self.level(entry), (0..self.entries.len()).map(|it| self.level(it)));
        is_named(level) || !others.filter(|it| it.kind() == level.kind()).any(is_named)
    }

    /// Finds a level by name within one entry.
    pub(crate) fn find_in_entry(&self, entry: usize, name: &str) -> Option<Arc<CachedLevel>> {
        self.entries[entry].iter().find(|cached| cached.level.name() == name).cloned()
    }

    /// Returns every level that an owner can choose.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().chain(&self.spares).map(|entry| &*entry[0].level)
    }

    /// Replaces the entry of the same name, or adds `new` as a spare if there is none.
    pub(crate) fn insert(&mut self, new: Entry) {
        let mut all = self.entries.iter_mut().chain(&mut self.spares);
        match all.find(|old| old[0].level.name() == new[0].level.name()) {
            Some(old) => *old = new,
            None => self.spares.push(new),
        }
    }

    /// Adds a level that an owner has brought, in place of an earlier one of its title and kind.
    pub(crate) fn add_upload(&mut self, level: Level) -> Result<(), ServerText> {
        let (new, count) = (CachedLevel::with_origin(level, true), self.uploads().count());
        let is_earlier = |old: &Arc<CachedLevel>| {
            old.is_uploaded
                && (old.level.title(), old.level.kind()) == (new.level.title(), new.level.kind())
        };
        match self.entries.iter_mut().chain(&mut self.spares).find(|it| is_earlier(&it[0])) {
            Some(old) => *old = vec![new],
            None if count == MAX_UPLOADS => {
                return Err(ServerText::TooManyUploads { max: MAX_UPLOADS });
            }
            None => self.push(vec![new]),
        }
        Ok(())
    }

    fn uploads(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().chain(&self.spares).filter(|entry| entry[0].is_uploaded)
    }

    fn push(&mut self, entry: Entry) {
        let is_played = self.mode.suits(entry[0].level.kind());
        if is_played { &mut self.entries } else { &mut self.spares }.push(entry);
    }

    /// Changes the mode and the first level as a [`Command::Play`](stompede_shared::protocol::Command)
    /// asks.
    pub(crate) fn switch_to(
        &mut self,
        mode: Option<Mode>,
        level: Option<&str>,
    ) -> Result<(), ServerText> {
        // Levels of different kinds can share a name. One that suits the mode is preferred.
        let kind_of = |name| {
            let matches = self.offers().filter(|level| level.name() == name);
            let found = matches.min_by_key(|level| mode.is_some_and(|it| !it.suits(level.kind())));
            let unknown = || ServerText::UnknownLevel { name: printable(name, 64) };
            found.map(Level::kind).ok_or_else(unknown)
        };
        let kind = level.map(kind_of).transpose()?;
        let mode = match (mode, kind) {
            (Some(mode), _) => mode,
            (None, Some(kind)) if !self.mode.suits(kind) => Mode::default_for(kind),
            (None, _) => self.mode,
        };
        let is_suitable = kind.is_none_or(|kind| mode.suits(kind));
        let playlist = self.for_mode(mode, level).filter(|_| is_suitable);
        *self = playlist.ok_or_else(|| ServerText::WrongLevelKind { mode: mode.name().into() })?;
        Ok(())
    }

    /// Sets all of these house rules or none. Returns them as they now are, as `KEY=VALUE` words.
    pub(crate) fn set_rules(&mut self, pairs: &[(String, String)]) -> Result<String, ServerText> {
        let rules = self.rules.clone().with_all(pairs.iter().map(|(key, value)| (key, value)))?;
        if rules.levels() != self.rules.levels() {
            rules.check_levels(self.offers().map(Level::name))?;
        }
        if !rules.house().activities().eq(self.rules.house().activities()) {
            let has_level =
                |it: &Activity| self.offers().any(|level| level.kind() == it.level_kind());
            if let Some(activity) = rules.house().activities().find(|it| !has_level(it)) {
                return Err(ServerText::NoLevelForActivity { activity: activity.name().into() });
            }
            if self.mode.has_votes() {
                self.entries.append(&mut self.spares);
            }
        }
        self.rules = rules;
        let is_given = |key: &str| pairs.iter().any(|(given, _)| given.trim() == key);
        let is_in_preset =
            |key: &str| is_given("preset") && matches!(key, "rounds" | "wins" | "time");
        Ok(self.describe_rules(|key| is_given(key) || is_in_preset(key)))
    }

    /// Returns the house rules whose keys are wanted, as `KEY=VALUE` words.
    pub(crate) fn describe_rules(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let entries = self.rules.entries().filter(|(key, _)| is_wanted(key));
        Vec::from_iter(entries.map(|(key, value)| format!("{key}={value}"))).join(" ")
    }

    /// Takes the levels of `revised`, and keeps this playlist's mode, house rules and uploads.
    pub(crate) fn revise(&mut self, revised: &Playlist) {
        let (mode, rules, has_lobby) = (self.mode, self.rules.clone(), self.has_lobby);
        let switched = if mode == revised.mode { None } else { revised.for_mode(mode, None) };
        let uploads = Vec::from_iter(self.uploads().cloned());
        *self = Playlist { mode, rules, has_lobby, ..switched.unwrap_or_else(|| revised.clone()) };
        uploads.into_iter().for_each(|entry| self.push(entry));
    }

    /// Returns a playlist that rotates through all the levels that suit `mode`, if there are any.
    fn for_mode(&self, mode: Mode, first: Option<&str>) -> Option<Playlist> {
        let all = self.entries.iter().chain(&self.spares).cloned();
        let (entries, spares): (Vec<Entry>, _) = all.partition(|it| mode.suits(it[0].level.kind()));
        let first = entries.iter().position(|entry| Some(entry[0].level.name()) == first);
        (!entries.is_empty()).then_some(Playlist {
            mode,
            rules: self.rules.clone(),
            has_lobby: self.has_lobby,
            entries,
            spares,
            first,
        })
    }
}
