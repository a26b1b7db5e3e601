//! A player's own levels: their codes, copies of them, and saving them.

mod codes;
pub(crate) mod copies;
mod saving;

use stompede::shared::{Cell, Level};

/// Asserts that two levels play and look the same, however their layers and tiles are numbered.
#[track_caller]
pub(crate) fn assert_same(copy: &Level, level: &Level) {
    let name = level.name();
    assert!(copy.canonical_bytes() == level.canonical_bytes(), "{name} plays differently");
    let outline = |it: &Level| {
        (it.kind(), it.title().to_string(), it.tune().to_string(), it.signs().to_vec())
    };
    assert_eq!(outline(copy), outline(level), "{name}");
    let tiles = |level: &Level, cell| {
        let tile = |layer| {
            Some((level.is_foreground(layer), level.tiles()[level.tile_at(layer, cell)?].clone()))
        };
        let mut tiles = Vec::from_iter((0..level.layer_count()).filter_map(tile));
        tiles.sort_by_key(|&(is_foreground, _)| is_foreground);
        tiles
    };
    for cell in (0..level.height()).flat_map(|y| (0..level.width()).map(move |x| Cell { x, y })) {
        assert_eq!(tiles(copy, cell), tiles(level, cell), "{name} at {cell:?}");
    }
}
