//! Adds levels to the playlist of a running room, or replaces them: the host's, edited ones, generated
//! ones, and those that owners bring.

use std::sync::Arc;

use stompede_shared::generator::{Date, Seed};
use stompede_shared::{Level, RoomRules};

use super::{CachedLevel, Entry, Origin, Playlist};
use crate::notices::ServerText;

/// The limit on the levels that owners have brought to one room.
const MAX_UPLOADS: usize = 8;

impl Playlist {
    /// Replaces the entry of the same name, or adds `new` as a spare if there is none.
    pub(crate) fn insert(&mut self, new: Entry) {
        let is_daily = matches!(new.main.origin, Origin::Daily(_));
        let is_same = |old: &CachedLevel| {
            old.level.name() == new.main.level.name() || (is_daily && old.is_called(Seed::DAILY))
        };
        match self.find_entry_mut(is_same) {
            Some(old) => *old = new,
            None => self.spares.push(new),
        }
    }

    /// Replaces the level of the same name, and keeps those that its doors lead to.
    pub(crate) fn replace_level(&mut self, new: Arc<CachedLevel>) {
        if let Some(entry) = self.find_entry_mut(|old| old.level.name() == new.level.name()) {
            entry.main = new;
        }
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
        for old in self.all_entries_mut().filter(|it| matches!(it.main.origin, Origin::Daily(_))) {
            *old = Entry::new(new.clone());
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
        let unused = self.main_levels().enumerate().position(|(index, it)| {
            is_full && is_alike(&it) && !self.is_in_rule(it) && self.first != Some(index)
        });
        match unused.and_then(|index| self.all_entries_mut().nth(index)) {
            Some(old) => *old = Entry::new(new),
            None => self.push(Entry::new(new)),
        }
    }

    /// Adds a level that an owner has brought, in place of an earlier one of its title and kind.
    pub(crate) fn add_upload(&mut self, level: Level) -> Result<(), ServerText> {
        let is_full = self.uploads().count() == MAX_UPLOADS;
        let new = CachedLevel::with_origin(level, Origin::Upload);
        let is_earlier = |old: &CachedLevel| {
            old.origin == Origin::Upload
                && (old.level.title(), old.level.kind()) == (new.level.title(), new.level.kind())
        };
        match self.find_entry_mut(is_earlier) {
            Some(old) => *old = Entry::new(new),
            None if is_full => return Err(ServerText::TooManyUploads { max: MAX_UPLOADS }),
            None => self.push(Entry::new(new)),
        }
        Ok(())
    }

    pub(super) fn uploads(&self) -> impl Iterator<Item = &Entry> {
        self.all_entries().filter(|entry| entry.main.origin == Origin::Upload)
    }

    /// Adds an entry to the rotation, or as a spare if it does not suit the mode.
    pub(super) fn push(&mut self, entry: Entry) {
        let is_played = self.mode.suits(entry.main.level.kind());
        if is_played { &mut self.entries } else { &mut self.spares }.push(entry);
    }

    fn find_entry_mut(&mut self, is_wanted: impl Fn(&CachedLevel) -> bool) -> Option<&mut Entry> {
        self.all_entries_mut().find(|entry| is_wanted(&entry.main))
    }
}
