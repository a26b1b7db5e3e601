//! What a room plays: its mode and house rules, the levels in its rotation, and the spare levels that
//! its owner can choose instead.

use std::sync::{Arc, Mutex, OnceLock};

use stompede_shared::generator::{Date, Seed};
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
    pub(crate) origin: Origin,
}

/// How a level came to a room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// From the server's settings or its console.
    Host,
    /// It is the daily level of this date, and gives way to each later one.
    Daily(Date),
    /// A room's owner brought it.
    Upload,
    /// It was generated because a command or a rule named it.
    Requested,
    /// It was generated under the `fresh` rule.
    Fresh,
}

impl CachedLevel {
    pub(crate) fn new(level: Level) -> Arc<CachedLevel> {
        CachedLevel::with_origin(level, Origin::Host)
    }

    pub(crate) fn with_origin(level: Level, origin: Origin) -> Arc<CachedLevel> {
        Arc::new(CachedLevel {
            origin,
            level: level.into(),
            binary: OnceLock::new(),
            json: OnceLock::new(),
            preview: OnceLock::new(),
            content_hash: OnceLock::new(),
        })
    }

    /// A level that only one room has sets no records, since they would outlast it.
    pub(crate) fn sets_records(&self) -> bool {
        matches!(self.origin, Origin::Host | Origin::Daily(_))
    }

    fn is_called(&self, name: &str) -> bool {
        self.level.name() == name
            || (name == Seed::DAILY && matches!(self.origin, Origin::Daily(_)))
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
    /// The last daily level that any room has made, for the others to take.
    latest_daily: Arc<Mutex<Option<Arc<CachedLevel>>>>,
}

impl Playlist {
    /// Returns the main level of an entry.
    pub(crate) fn level(&self, entry: usize) -> &Level {
        &self.entries[entry][0].level
    }

    /// Whether the `levels` rule allows an entry. It narrows only the kinds of level that it names.
    pub(crate) fn is_chosen(&self, entry: usize) -> bool {
        let is_alike = |other: &&Entry| other[0].level.kind() == self.level(entry).kind();
        let is_named = |entry: &Entry| self.is_in_rule(&entry[0]);
        is_named(&self.entries[entry]) || !self.entries.iter().filter(is_alike).any(is_named)
    }

    fn is_in_rule(&self, level: &CachedLevel) -> bool {
        self.rules.levels().iter().any(|name| level.is_called(name))
    }

    /// Finds a level by name within one entry.
    pub(crate) fn find_in_entry(&self, entry: usize, name: &str) -> Option<Arc<CachedLevel>> {
        self.entries[entry].iter().find(|cached| cached.level.name() == name).cloned()
    }

    /// Returns every level that an owner can choose.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().chain(&self.spares).map(|entry| &*entry[0].level)
    }

    /// Finds a level that an owner can choose. `daily` stands for the one that follows the date.
    pub(crate) fn find_offer(&self, name: &str) -> Option<&Arc<CachedLevel>> {
        self.main_levels().find(|it| it.is_called(name))
    }

    fn main_levels(&self) -> impl Iterator<Item = &Arc<CachedLevel>> {
        self.entries.iter().chain(&self.spares).map(|entry| &entry[0])
    }

    pub(crate) fn has_daily_before(&self, today: Date) -> bool {
        self.main_levels().any(|it| matches!(it.origin, Origin::Daily(date) if date < today))
    }

    /// Puts today's level in place of an earlier day's, if a room has made it. Returns whether it did.
    pub(crate) fn adopt_daily(&mut self, today: Date) -> bool {
        let latest = self.has_daily_before(today).then(|| self.latest_daily.lock().ok()?.clone());
        let Some(new) = latest.flatten().filter(|it| it.origin == Origin::Daily(today)) else {
            return false;
        };
        let all = self.entries.iter_mut().chain(&mut self.spares);
        for old in all.filter(|it| matches!(it[0].origin, Origin::Daily(_))) {
            *old = vec![new.clone()];
        }
        true
    }

    /// Adds a daily level, or one that was asked for. Past a limit, that takes the place of another
    /// which the `levels` rule does not name.
    pub(crate) fn add_generated(&mut self, new: Arc<CachedLevel>) {
        if let (Origin::Daily(_), Ok(mut latest)) = (new.origin, self.latest_daily.lock()) {
            *latest = Some(new.clone());
        }
        let name = if new.origin == Origin::Requested { new.level.name() } else { Seed::DAILY };
        if self.find_offer(name).is_some() {
            return;
        }
        let is_alike =
            |it: &&Arc<CachedLevel>| (it.origin, it.level.kind()) == (new.origin, new.level.kind());
        // There is room for all that the rule can name, the one that is chosen, and one more.
        let is_full = self.main_levels().filter(is_alike).count() > RoomRules::MAX_GENERATED + 1;
        let unused = self.main_levels().enumerate().find(|&(index, it)| {
            is_full && is_alike(&it) && !self.is_in_rule(it) && self.first != Some(index)
        });
        match unused.map(|(index, _)| index) {
            Some(index) if index < self.entries.len() => self.entries[index] = vec![new],
            Some(index) => self.spares[index - self.entries.len()] = vec![new],
            None => self.push(vec![new]),
        }
    }

    /// Replaces the entry of the same name, or adds `new` as a spare if there is none.
    pub(crate) fn insert(&mut self, new: Entry) {
        let mut all = self.entries.iter_mut().chain(&mut self.spares);
        let is_daily = matches!(new[0].origin, Origin::Daily(_));
        let is_same = |old: &CachedLevel| {
            old.level.name() == new[0].level.name() || (is_daily && old.is_called(Seed::DAILY))
        };
        match all.find(|old| is_same(&old[0])) {
            Some(old) => *old = new,
            None => self.spares.push(new),
        }
    }

    /// Adds a level that an owner has brought, in place of an earlier one of its title and kind.
    pub(crate) fn add_upload(&mut self, level: Level) -> Result<(), ServerText> {
        let (new, count) =
            (CachedLevel::with_origin(level, Origin::Upload), self.uploads().count());
        let is_earlier = |old: &Arc<CachedLevel>| {
            old.origin == Origin::Upload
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
        self.entries.iter().chain(&self.spares).filter(|entry| entry[0].origin == Origin::Upload)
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
            let matches = self.main_levels().filter(|it| it.is_called(name)).map(|it| &*it.level);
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
        let first =
            first.and_then(|name| entries.iter().position(|entry| entry[0].is_called(name)));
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
