//! Tells apart the forms that the level format took as the tutorial went on.

use super::Problem;
use super::document::At;

/// The newest value of `version` that this release reads.
const VERSION: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// One layer, ranges by their corners, and a tile is solid if it is called `ground`.
    Corners,
    /// One layer, and ranges by their size from here on.
    Backgrounds,
    /// Layers that share one collision grid, where the last tile painted wins.
    Patterns,
    /// Layers that each count: a cell is solid if any makes it so. Our own levels are this.
    Sheets,
}

impl Form {
    pub(super) fn of(level: At) -> Result<Form, Problem> {
        let has = |key| level.get(key).is_some();
        Ok(match () {
            _ if is_ours(level)? || has("patternSheet") => Form::Sheets,
            _ if has("layers") => Form::Patterns,
            _ if has("backgrounds") && !has("spriteSheet") => Form::Corners,
            _ => Form::Backgrounds,
        })
    }
}

/// A fork's own `"version": "0.3"` says nothing about our format, so only a whole number counts.
fn is_ours(level: At) -> Result<bool, Problem> {
    let Some(at) = level.get("version") else { return Ok(false) };
    match at.whole_number() {
        Ok(version) if version > VERSION => Err(at.error(format!(
            "this level is version {version}, and this Stompede reads up to version {VERSION}; \
             update Stompede"
        ))),
        version => Ok(version == Ok(VERSION)),
    }
}
