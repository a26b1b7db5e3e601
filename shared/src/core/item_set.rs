//! The race items and arena pickups that the house rules allow.

use super::field;

/// Holds a bit for each item that is left out, so that the default has every item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ItemSet(u16);

impl ItemSet {
    /// The order is on the wire. `shield` is both the race item and the pickup.
    pub(crate) const NAMES: [&str; 16] = [
        "acorn", "trap", "shield", "boost", "hornet", "storm", "comet", "range", "bomb", "speed",
        "kick", "glove", "remote", "pierce", "line", "curse",
    ];
    pub(crate) const EMPTY: ItemSet = ItemSet(u16::MAX);

    /// Returns `None` if no item has this name.
    pub(crate) fn with(self, name: &str) -> Option<ItemSet> {
        Some(ItemSet(self.0 & !ItemSet::bit(name)?))
    }

    pub(crate) fn contains(self, name: &str) -> bool {
        ItemSet::bit(name).is_none_or(|bit| self.0 & bit == 0)
    }

    fn bit(name: &str) -> Option<u16> {
        ItemSet::NAMES.iter().position(|it| it.eq_ignore_ascii_case(name)).map(|index| 1 << index)
    }
}

field!(ItemSet, |set| set.0.into(), |wire| ItemSet(wire as u16));
