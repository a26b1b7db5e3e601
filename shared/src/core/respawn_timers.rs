//! The bricks or creatures that were removed from a level, each with the time until it respawns.

use super::{Countdown, MAX_CREATURES};

/// Sorted by key. An entry whose timer is stopped never respawns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RespawnTimers<Key>(Vec<(Key, Countdown)>);

impl<Key> Default for RespawnTimers<Key> {
    fn default() -> Self {
        RespawnTimers(Vec::new())
    }
}

impl<Key: Copy + Ord> RespawnTimers<Key> {
    /// Enough for every creature of a level.
    pub(crate) const MAX: usize = MAX_CREATURES;

    #[inline]
    pub(crate) fn contains(&self, key: Key) -> bool {
        !self.0.is_empty() && self.find(key).is_ok()
    }

    /// Returns false if the key is already there or the list is full.
    pub(crate) fn add(&mut self, key: Key, delay: Countdown) -> bool {
        let place = self.find(key).err().filter(|_| self.0.len() < Self::MAX);
        place.map(|index| self.0.insert(index, (key, delay))).is_some()
    }

    pub(crate) fn remove(&mut self, key: Key) {
        self.0.retain(|&(other, _)| other != key);
    }

    /// The time left for a key.
    pub(crate) fn get(&self, key: Key) -> Option<Countdown> {
        self.find(key).ok().map(|index| self.0[index].1)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Key, Countdown)> {
        self.0.iter().copied()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The number of entries that the next tick tries to respawn.
    pub(crate) fn due(&self) -> usize {
        self.0.iter().filter(|(_, wait)| wait.0 == 1).count()
    }

    /// Advances by one tick. An entry that is due is passed to `try_respawn`, and stays due if that
    /// returns false.
    pub(crate) fn tick(&mut self, mut try_respawn: impl FnMut(Key) -> bool) {
        self.0.retain_mut(|(key, wait)| match wait.0 {
            1 => !try_respawn(*key),
            _ => !wait.tick(),
        });
    }

    fn find(&self, key: Key) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(other, _)| other)
    }
}
