//! A best time, as a [`Host`](super::Host) gives it to the records screen.

use std::path::PathBuf;

/// One line of a leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordRow {
    /// The hash of its level's content.
    pub hash: String,
    /// The name that its level had.
    pub level: String,
    /// Its level's index in [`LevelList::courses`](super::LevelList::courses), if that is there unchanged.
    pub course: Option<usize>,
    /// The name of what was played.
    pub activity: String,
    /// The runner's name.
    pub name: String,
    /// The time.
    pub ticks: u32,
    /// Its replay, if that is still there.
    pub replay: Option<PathBuf>,
}
