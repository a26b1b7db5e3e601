//! The kinds of level.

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
    /// Every kind, in the order in which lists show them.
    #[doc(hidden)]
    pub const ALL: [LevelKind; 2] = [LevelKind::Platform, LevelKind::Arena];

    /// Its name in level files and in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            LevelKind::Platform => "platform",
            LevelKind::Arena => "arena",
        }
    }

    /// What an English message calls one such level, such as "an arena".
    #[doc(hidden)]
    pub fn noun(self) -> &'static str {
        match self {
            LevelKind::Platform => "a platform level",
            LevelKind::Arena => "an arena",
        }
    }

    /// Whether players move from cell to cell, seen from above. Such a level has several starts.
    #[doc(hidden)]
    pub fn is_grid(self) -> bool {
        self == LevelKind::Arena
    }

    /// Whether such a level is finished by reaching a goal, and so has checkpoints and a route.
    #[doc(hidden)]
    pub fn has_goal(self) -> bool {
        self == LevelKind::Platform
    }

    pub(crate) fn named(name: &str) -> Option<LevelKind> {
        LevelKind::ALL.into_iter().find(|kind| kind.name() == name)
    }
}
