//! The kinds of level.

/// What a level is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelKind {
    /// Seen from the side, with a goal.
    #[default]
    Platform,
    /// Seen from above.
    Arena,
    /// Seen from the side, with several starts and no goal.
    Versus,
}

impl LevelKind {
    /// Every kind, in the order in which lists show them.
    #[doc(hidden)]
    pub const ALL: [LevelKind; 3] = [LevelKind::Platform, LevelKind::Arena, LevelKind::Versus];

    /// Its name in level files and in the JSON protocol.
    pub fn name(self) -> &'static str {
        match self {
            LevelKind::Platform => "platform",
            LevelKind::Arena => "arena",
            LevelKind::Versus => "versus",
        }
    }

    /// What an English message calls one such level, such as "an arena".
    #[doc(hidden)]
    pub fn noun(self) -> &'static str {
        match self {
            LevelKind::Platform => "a platform level",
            LevelKind::Arena => "an arena",
            LevelKind::Versus => "a versus map",
        }
    }

    /// Whether players move from cell to cell, seen from above.
    #[doc(hidden)]
    pub fn is_grid(self) -> bool {
        self == LevelKind::Arena
    }

    /// Whether such a level is finished by reaching a goal, and so has checkpoints and a route.
    /// Any other has several starts.
    #[doc(hidden)]
    pub fn has_goal(self) -> bool {
        self == LevelKind::Platform
    }

    /// Its crowns and flags. A versus map is given a crown and two flags if it places none.
    pub(crate) fn objective_count(self) -> usize {
        if self == LevelKind::Versus { 3 } else { 0 }
    }

    /// The version of the level format that added it.
    pub(crate) fn version(self) -> u8 {
        if self == LevelKind::Versus { 2 } else { 1 }
    }

    pub(crate) fn named(name: &str) -> Option<LevelKind> {
        LevelKind::ALL.into_iter().find(|kind| kind.name() == name)
    }
}
