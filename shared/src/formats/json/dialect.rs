//! Detects a level's dialect. The tutorial changed its format several times, with no version key.

use super::document::JsonNode;
use crate::formats::Problem;

/// The newest value of `version` that this release reads.
const VERSION: i32 = 1;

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
        Ok(if is_current_version(level)? || has("patternSheet") {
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
fn is_current_version(level: JsonNode) -> Result<bool, Problem> {
    let Some(node) = level.get("version") else { return Ok(false) };
    match node.integer() {
        Ok(version) if version > VERSION => Err(node.error(format!(
            "this level is version {version}, and this Stompede reads up to version {VERSION}; \
             update Stompede"
        ))),
        version => Ok(version == Ok(VERSION)),
    }
}
