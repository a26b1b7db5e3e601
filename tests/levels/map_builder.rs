//! Builds small Tiled maps for tests.

use stompede::shared::level::Behavior;
use stompede::shared::{Cell, Level};

use crate::sheets::{folder_with, load, png};

/// A map of 8 by 3 cells with this content.
pub(crate) fn map(content: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="8" height="3" tilewidth="16" tileheight="16">
{content}
</map>"#
    )
}

/// A tileset of the four tiles of a 32-pixel image, with these `tile` elements.
pub(crate) fn tileset(image: &str, tiles: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2"><image source="{image}" width="32" height="32"/>{tiles}</tileset>"#
    )
}

/// A tile layer. Each digit is a tile's global id, and `.` is an empty cell.
pub(crate) fn layer(attributes: &str, rows: [&str; 3]) -> String {
    let cells = Vec::from_iter(rows.concat().replace('.', "0").chars().map(String::from)).join(",");
    format!(
        r#"<layer {attributes} width="8" height="3"><data encoding="csv">{cells}</data></layer>"#
    )
}

pub(crate) fn floor(attributes: &str) -> String {
    layer(attributes, ["........", "........", "11111111"])
}

/// Loads a map that has `t.png` beside it, and returns the level and its warnings.
pub(crate) fn load_map(text: &str) -> (Level, String) {
    load(&folder_with(&[("a.tmx", text.as_bytes()), ("t.png", &png(32))]), "a.tmx")
}

/// Returns each cell's behaviour as its character in the built-in legend.
pub(crate) fn cells(level: &Level) -> Vec<String> {
    let symbol = |x, y| match level.behavior(Cell { x, y }) {
        Behavior::Scenery => '.',
        Behavior::Coin => 'o',
        Behavior::Spikes => '^',
        Behavior::Lava => '%',
        Behavior::Platform => '=',
        Behavior::Ground => '#',
        _ => '?',
    };
    (0..level.height()).map(|y| (0..level.width()).map(|x| symbol(x, y)).collect()).collect()
}
