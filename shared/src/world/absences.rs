//! What play has taken out of the level, and how long it is until each thing comes back.

use crate::units::Countdown;

/// Sorted by key. A countdown that does not run means that the thing is gone for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Absences<Key>(Vec<(Key, Countdown)>);

impl<Key> Default for Absences<Key> {
    fn default() -> Self {
        Absences(Vec::new())
    }
}

impl<Key: Copy + Ord> Absences<Key> {
    /// Enough for every creature of a level.
    pub(crate) const MOST: usize = crate::level::MOST_CREATURES;

    #[inline]
    pub(crate) fn contains(&self, key: Key) -> bool {
        !self.0.is_empty() && self.find(key).is_ok()
    }

    /// False if there is no room for more.
    pub(crate) fn add(&mut self, key: Key, comeback: Countdown) -> bool {
        let place = self.find(key).err().filter(|_| self.0.len() < Self::MOST);
        place.map(|index| self.0.insert(index, (key, comeback))).is_some()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Key, Countdown)> {
        self.0.iter().copied()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// How many the next tick offers to bring back.
    pub(super) fn due(&self) -> usize {
        self.0.iter().filter(|(_, wait)| wait.0 == 1).count()
    }

    /// Lets a tick pass. Whatever is due is offered to `brings_back`, and waits if that says no.
    pub(super) fn run(&mut self, mut brings_back: impl FnMut(Key) -> bool) {
        self.0.retain_mut(|(key, wait)| match wait.0 {
            1 => !brings_back(*key),
            _ => !wait.run(),
        });
    }

    fn find(&self, key: Key) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(other, _)| other)
    }
}
