//! The two kinds of level.

use crate::Kind;

/// Which of the two games a level is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelKind {
    /// Seen from the side.
    #[default]
    Platform,
    /// Seen from above.
    Arena,
}

impl LevelKind {
    /// Its name in level files and in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            LevelKind::Platform => "platform",
            LevelKind::Arena => "arena",
        }
    }

    /// What a seat steers in it.
    pub(crate) fn player(self) -> Kind {
        match self {
            LevelKind::Platform => Kind::PLAYER,
            LevelKind::Arena => Kind::BOMBER,
        }
    }

    pub(crate) fn named(name: &str) -> Option<LevelKind> {
        [LevelKind::Platform, LevelKind::Arena].into_iter().find(|kind| kind.name() == name)
    }
}
