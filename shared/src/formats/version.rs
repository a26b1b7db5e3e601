//! The versions of the level format, and the words that each one has.
//!
//! Files that were made for other games use words such as `ice` and `door` in their own ways. A
//! word that a later version added therefore means nothing in an earlier one, unless the file asks
//! for it.

use crate::core::Kind;
use crate::level::{Behavior, Level, LevelKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(pub(crate) u8);

impl Default for Version {
    fn default() -> Version {
        Version::FIRST
    }
}

impl Version {
    pub(super) const FIRST: Version = Version(1);
    pub(super) const NEWEST: Version = Version(2);

    /// Returns the version with this number, if this release reads it.
    pub(super) fn numbered(number: i32) -> Option<Version> {
        let version = Version(number.try_into().ok()?);
        (Version::FIRST..=Version::NEWEST).contains(&version).then_some(version)
    }

    /// Returns the oldest version that has everything in a level.
    pub(super) fn needed_by(level: &Level) -> Version {
        Version(level.format_version().max(level.kind.version()))
    }

    /// Returns the version that added an entity or a behaviour of this name, in any case. For any
    /// other word it is the first.
    pub(super) fn that_added(word: &str) -> Version {
        let word = word.trim().to_lowercase();
        let of_behavior = || Behavior::named(&word).map(Behavior::version);
        Kind::placed_as(&word)
            .map(Kind::version)
            .or_else(of_behavior)
            .map_or(Version::FIRST, Version)
    }

    pub(super) fn behavior(self, word: &str) -> Option<Behavior> {
        Behavior::named(word).filter(|behavior| behavior.version() <= self.0)
    }

    pub(super) fn behavior_names<'a>(self) -> impl Iterator<Item = &'a str> + Clone {
        Behavior::names().filter(move |name| self.behavior(name).is_some())
    }

    /// Returns the kind that an entity's name stands for. A channel asks for a device in any
    /// version.
    pub(super) fn entity(self, name: &str, has_channel: bool) -> Option<Kind> {
        Kind::placed_as(name)
            .filter(|kind| kind.version() <= self.0 || (has_channel && kind.is_device()))
    }

    pub(super) fn entities(self) -> impl Iterator<Item = Kind> {
        Kind::placeable().filter(move |kind| kind.version() <= self.0)
    }

    pub(super) fn level_kinds(self) -> impl Iterator<Item = LevelKind> {
        LevelKind::ALL.into_iter().filter(move |kind| kind.version() <= self.0)
    }
}
