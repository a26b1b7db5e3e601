//! Legends: what the characters in `rows` stand for.

use std::collections::BTreeMap;

use super::Problem;
use super::document::At;
use super::problem::quoted;
use crate::core::Kind;
use crate::level::{Behavior, TileType};

/// What a character means when no legend in the file says otherwise.
pub(super) enum Standard {
    Blank,
    Tile(&'static str, Behavior),
    Entity(&'static str),
}

pub(super) fn standard(symbol: char) -> Option<Standard> {
    let tile = || TileType::all().find(|tile| tile.symbol == Some(symbol));
    let kind = || Kind::all().find(|kind| kind.symbol() == Some(symbol));
    match symbol {
        ' ' | '.' => Some(Standard::Blank),
        'S' => Some(Standard::Entity("start")),
        'C' => Some(Standard::Entity("checkpoint")),
        'G' => Some(Standard::Entity("goal")),
        _ if let Some(tile) = tile() => Some(Standard::Tile(tile.styles[0], tile.behavior)),
        _ => kind().map(|kind| Standard::Entity(kind.name())),
    }
}

/// The `legend` of a level, layer or pattern.
pub(super) fn read(owner: At) -> Result<BTreeMap<char, At>, Problem> {
    let Some(legend) = owner.get("legend") else { return Ok(BTreeMap::new()) };
    let entries = legend.members()?.map(|(key, meaning)| match key.parse::<char>() {
        Ok(symbol) => Ok((symbol, meaning)),
        Err(_) => {
            Err(meaning.error(format!("a legend's key is one character, not {}", quoted(key))))
        }
    });
    entries.collect()
}
