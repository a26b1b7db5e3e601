//! What a room plays: its mode and house rules, the levels in its rotation, and the spare levels that
//! its owner can choose instead.

mod additions;
mod cached_level;

pub(crate) use cached_level::{CachedLevel, Origin};

use std::sync::{Arc, Mutex};

use stompede_shared::{Activity, Level, Mode, RoomRules, printable};

use crate::notices::ServerText;

#[derive(Clone)]
pub(crate) struct Entry {
    pub(crate) main: Arc<CachedLevel>,
    /// The levels that are reached only through doors.
    pub(crate) linked: Vec<Arc<CachedLevel>>,
}

impl Entry {
    pub(crate) fn new(main: Arc<CachedLevel>) -> Entry {
        Entry { main, linked: Vec::new() }
    }

    pub(crate) fn levels(&self) -> impl Iterator<Item = &Arc<CachedLevel>> {
        std::iter::once(&self.main).chain(&self.linked)
    }
}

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
    /// The last daily level that any room has made, for the others to take.
    latest_daily: Arc<Mutex<Option<Arc<CachedLevel>>>>,
}

impl Playlist {
    /// Returns the main level of an entry.
    pub(crate) fn level(&self, entry: usize) -> &Level {
        &self.entries[entry].main.level
    }

    /// Whether the `levels` rule allows an entry. It narrows only the kinds of level that it names.
    pub(crate) fn is_chosen(&self, entry: usize) -> bool {
        let is_alike = |other: &&Entry| other.main.level.kind() == self.level(entry).kind();
        let is_named = |entry: &Entry| self.is_in_rule(&entry.main);
        is_named(&self.entries[entry]) || !self.entries.iter().filter(is_alike).any(is_named)
    }

    fn is_in_rule(&self, level: &CachedLevel) -> bool {
        self.rules.levels().iter().any(|name| level.is_called(name))
    }

    /// Finds a level by name within one entry.
    pub(crate) fn find_in_entry(&self, entry: usize, name: &str) -> Option<Arc<CachedLevel>> {
        self.entries[entry].levels().find(|cached| cached.level.name() == name).cloned()
    }

    /// Returns every level that an owner can choose.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &Level> {
        self.main_levels().map(|it| &*it.level)
    }

    /// Finds a level that an owner can choose. `daily` stands for the one that follows the date.
    pub(crate) fn find_offer(&self, name: &str) -> Option<&Arc<CachedLevel>> {
        self.main_levels().find(|it| it.is_called(name))
    }

    fn main_levels(&self) -> impl Iterator<Item = &Arc<CachedLevel>> {
        self.all_entries().map(|entry| &entry.main)
    }

    /// The rotation, and then the spares.
    pub(crate) fn all_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().chain(&self.spares)
    }

    fn all_entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.entries.iter_mut().chain(&mut self.spares)
    }

    /// Changes the mode and the first level as a [`Command::Play`](stompede_shared::protocol::Command)
    /// asks. Given only a level that its mode does not play, it takes the usual mode for that level.
    pub(crate) fn switch_to(
        &mut self,
        mode: Option<Mode>,
        level: Option<&str>,
    ) -> Result<(), ServerText> {
        let required = mode.and_then(Mode::required_levels).unwrap_or_default();
        if required.iter().any(|name| self.find_offer(name).is_none()) {
            return Err(ServerText::NoCampaign);
        }
        // Levels of different kinds can share a name. One that suits the mode is preferred.
        let find = |name| {
            let matches = self.main_levels().filter(|it| it.is_called(name)).map(|it| &*it.level);
            let found = matches.min_by_key(|level| mode.is_some_and(|it| !it.suits(level.kind())));
            found.ok_or_else(|| ServerText::UnknownLevel { name: printable(name, 64) })
        };
        let named = level.map(find).transpose()?;
        let mode = match (mode, named) {
            (Some(mode), _) => mode,
            (None, Some(level)) if !plays(self.mode, level) => Mode::default_for(level.kind()),
            (None, _) => self.mode,
        };
        let is_suitable = named.is_none_or(|level| mode.suits(level.kind()));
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
        let all = self.all_entries().cloned();
        let (entries, spares): (Vec<Entry>, _) =
            all.partition(|it| mode.suits(it.main.level.kind()));
        let first =
            first.and_then(|name| entries.iter().position(|entry| entry.main.is_called(name)));
        (!entries.is_empty()).then_some(Playlist {
            mode,
            rules: self.rules.clone(),
            has_lobby: self.has_lobby,
            entries,
            spares,
            first,
            latest_daily: self.latest_daily.clone(),
        })
    }
}

fn plays(mode: Mode, level: &Level) -> bool {
    mode.suits(level.kind()) && mode.required_levels().is_none_or(|it| it.contains(&level.name()))
}
