//! The levels that a room goes round, and those that its owner can bring in instead.

use std::sync::{Arc, OnceLock};

use stompede_shared::{Level, Mode};

/// A level, and the messages that carry it, which all rooms share.
pub(crate) struct Course {
    pub(crate) level: Arc<Level>,
    binary: OnceLock<Vec<u8>>,
    pub(crate) json: OnceLock<String>,
    /// What its records are filed under.
    pub(crate) fingerprint: OnceLock<String>,
}

impl Course {
    pub(crate) fn new(level: Level) -> Arc<Course> {
        let (binary, json, fingerprint) = Default::default();
        Arc::new(Course { level: level.into(), binary, json, fingerprint })
    }

    pub(crate) fn binary(&self) -> &[u8] {
        self.binary.get_or_init(|| self.level.encode())
    }
}

/// A level, followed by the levels that lie beside it.
pub(crate) type Entry = Vec<Arc<Course>>;

#[derive(Clone, Default)]
pub(crate) struct Playlist {
    /// Never empty, in settings.
    pub(crate) entries: Vec<Entry>,
    pub(crate) spares: Vec<Entry>,
    /// The entry to begin on. With none it is the first, or in a party a vote.
    pub(crate) first: Option<usize>,
}

impl Playlist {
    pub(crate) fn level(&self, entry: usize) -> &Level {
        &self.entries[entry][0].level
    }

    /// The level of this name among an entry and those beside it.
    pub(crate) fn beside(&self, entry: usize, name: &str) -> Option<Arc<Course>> {
        self.entries[entry].iter().find(|course| course.level.name() == name).cloned()
    }

    /// All that can be chosen.
    pub(crate) fn offers(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().chain(&self.spares).map(|entry| &*entry[0].level)
    }

    /// Adds an entry, or puts it in the place of its namesake.
    pub(crate) fn take_in(&mut self, new: Entry) {
        let mut all = self.entries.iter_mut().chain(&mut self.spares);
        match all.find(|old| old[0].level.name() == new[0].level.name()) {
            Some(old) => *old = new,
            None => self.spares.push(new),
        }
    }

    /// The round of all the levels that suit a mode, if there are any.
    pub(crate) fn for_mode(&self, mode: Mode, first: Option<&str>) -> Option<Playlist> {
        let all = self.entries.iter().chain(&self.spares).cloned();
        let (entries, spares): (Vec<Entry>, _) = all.partition(|it| mode.suits(it[0].level.kind()));
        let first = entries.iter().position(|entry| Some(entry[0].level.name()) == first);
        (!entries.is_empty()).then_some(Playlist { entries, spares, first })
    }
}
