//! Legends: what the characters in `rows` stand for.

use std::collections::BTreeMap;

use super::document::JsonNode;
use crate::core::Kind;
use crate::formats::Problem;
use crate::formats::problem::quoted;
use crate::level::{Behavior, TileType};

/// The meaning of a character in the built-in legend, which a file's legends override.
pub(crate) enum Symbol {
    Blank,
    Tile(&'static str, Behavior),
    Entity(&'static str),
}

pub(crate) fn built_in(symbol: char) -> Option<Symbol> {
    let tile = || TileType::all().find(|tile| tile.symbol == Some(symbol));
    let kind = || Kind::all().find(|kind| kind.symbol() == Some(symbol));
    match symbol {
        ' ' | '.' => Some(Symbol::Blank),
        'S' => Some(Symbol::Entity("start")),
        'C' => Some(Symbol::Entity("checkpoint")),
        'G' => Some(Symbol::Entity("goal")),
        _ if let Some(tile) = tile() => Some(Symbol::Tile(tile.styles[0], tile.behavior)),
        _ => kind().map(|kind| Symbol::Entity(kind.name())),
    }
}

/// Reads the `legend` of a level, a layer or a pattern.
pub(super) fn read(owner: JsonNode) -> Result<BTreeMap<char, JsonNode>, Problem> {
    let Some(legend) = owner.get("legend") else { return Ok(BTreeMap::new()) };
    let entries = legend.members()?.map(|(key, entry)| match key.parse::<char>() {
        Ok(symbol) => Ok((symbol, entry)),
        Err(_) => Err(entry.error(format!("a legend's key is one character, not {}", quoted(key)))),
    });
    entries.collect()
}
