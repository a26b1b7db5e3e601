//! Builds a level from rows of text, for tests.

use super::files::Files;
use super::version::Version;
use super::warnings::Warnings;
use super::{Problem, json};
use crate::level::{Level, LevelKind};

impl Level {
    /// Builds a platform level from rows of text, for tests.
    ///
    /// `#` is ground, `o` a coin, `S` the start, `C` a checkpoint, `G` the goal and `w` a walker.
    /// `docs/levels.md` has the other characters.
    ///
    /// ```
    /// let level = stompede_shared::Level::from_rows(&["S..o..G", "#######"])?;
    /// assert_eq!((level.width(), level.height()), (7, 2));
    /// # Ok::<(), stompede_shared::formats::Problem>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Level, Problem> {
        Level::from_rows_of_kind(LevelKind::Platform, rows)
    }

    /// Builds an arena from rows of text: `#` is a wall, `B` a crate, `S` a start and `m` a slime.
    pub fn arena_from_rows(rows: &[impl AsRef<str>]) -> Result<Level, Problem> {
        Level::from_rows_of_kind(LevelKind::Arena, rows)
    }

    /// Builds a versus map from rows of text: `S` is a start, `W` the crown and `P` a flag.
    pub fn versus_from_rows(rows: &[impl AsRef<str>]) -> Result<Level, Problem> {
        Level::from_rows_of_kind(LevelKind::Versus, rows)
    }

    fn from_rows_of_kind(kind: LevelKind, rows: &[impl AsRef<str>]) -> Result<Level, Problem> {
        let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
        let file =
            serde_json::json!({"version": Version::NEWEST.0, "kind": kind.name(), "rows": rows});
        Level::from_json("rows", &file)
    }

    /// Builds a level from JSON that the program has made, and that names no other file.
    pub(crate) fn from_json(name: &str, file: &serde_json::Value) -> Result<Level, Problem> {
        let mut files = Files::new(name.into());
        let (text, purpose) = (file.to_string(), json::Purpose::Play);
        Ok(json::read(text.as_bytes(), &mut files, Warnings::default(), purpose)?.level)
    }
}
