//! Detects a level's version and dialect. The tutorial changed its format several times, with no
//! version key.

use super::document::JsonNode;
use crate::formats::Problem;
use crate::formats::version::Version;
use crate::formats::warnings::Warnings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// One layer. A range is given by its corners, and a tile is solid if it is called `ground`.
    Corners,
    /// One layer. In this dialect and the later ones, a range is given by its position and size.
    Backgrounds,
    /// Layers that share one collision grid, where the last tile painted wins.
    Patterns,
    /// Layers that are combined, so a cell is solid if any layer makes it so. Our levels use this.
    Sheets,
}

impl Dialect {
    pub(super) fn of(level: JsonNode) -> Result<Dialect, Problem> {
        let has = |key| level.get(key).is_some();
        Ok(if version(level)?.is_some() || has("patternSheet") {
            Dialect::Sheets
        } else if has("layers") {
            Dialect::Patterns
        } else if has("backgrounds") && !has("spriteSheet") {
            Dialect::Corners
        } else {
            Dialect::Backgrounds
        })
    }
}

/// Only an integer counts as our version. Forks of the tutorial have their own, such as `"0.3"`.
pub(super) fn version(level: JsonNode) -> Result<Option<Version>, Problem> {
    let Some(node) = level.get("version") else { return Ok(None) };
    let Version(newest) = Version::NEWEST;
    match node.integer().ok() {
        Some(number) if number > newest.into() => Err(node.error(format!(
            "this level is version {number}, and this Stompede reads up to version {newest}; \
             update Stompede"
        ))),
        number => Ok(number.and_then(Version::numbered)),
    }
}

/// Warns of a later version in quotes, which is read as a fork's own and so asks for nothing.
pub(super) fn check_quoted_version(level: JsonNode, warnings: &mut Warnings) {
    let Some(node) = level.get("version").filter(|node| node.is_text()) else { return };
    let version = node.text().ok().and_then(|text| Version::numbered(text.trim().parse().ok()?));
    if let Some(Version(number)) = version.filter(|it| *it > Version::FIRST) {
        warnings.add(node, format!("a version in quotes is ignored; write {number} without them"));
    }
}
