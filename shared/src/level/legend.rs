//! Legends: what the characters in `rows` stand for.

use std::collections::BTreeMap;

use super::document::At;
use super::problem::quoted;
use super::{Behavior, Problem};

/// What a character means when no legend in the file says otherwise.
pub(super) enum Standard {
    Blank,
    Tile(&'static str, Behavior),
    Entity(&'static str),
}

pub(super) fn standard(symbol: char) -> Option<Standard> {
    Some(match symbol {
        ' ' | '.' => Standard::Blank,
        '#' => Standard::Tile("ground", Behavior::Ground),
        'B' => Standard::Tile("bricks", Behavior::Brick),
        '=' => Standard::Tile("platform", Behavior::Platform),
        '^' => Standard::Tile("spikes", Behavior::Spikes),
        '%' => Standard::Tile("lava", Behavior::Lava),
        '~' => Standard::Tile("water", Behavior::Scenery),
        'o' => Standard::Tile("coin", Behavior::Coin),
        '?' => Standard::Tile("chance", Behavior::Prize),
        '!' => Standard::Tile("chance", Behavior::PowerPrize),
        '*' => Standard::Tile("chance", Behavior::StarPrize),
        'S' => Standard::Entity("start"),
        'C' => Standard::Entity("checkpoint"),
        'G' => Standard::Entity("goal"),
        'w' => Standard::Entity("walker"),
        's' => Standard::Entity("shell"),
        'f' => Standard::Entity("flyer"),
        'p' => Standard::Entity("plant"),
        'c' => Standard::Entity("cannon"),
        'F' => Standard::Entity("fish"),
        'K' => Standard::Entity("boss"),
        'j' => Standard::Entity("spring"),
        'L' => Standard::Entity("lift"),
        'm' => Standard::Entity("slime"),
        'M' => Standard::Entity("beetle"),
        _ => return None,
    })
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
