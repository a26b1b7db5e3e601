//! Detects a level's version and dialect. The tutorial changed its format several times, with no
//! version key.

use super::document::JsonNode;
use crate::formats::Problem;
use crate::formats::version::Version;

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
