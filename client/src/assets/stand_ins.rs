//! Our sprites for tiles that other people's levels call by other names.

use stompede_shared::level::{Behavior, Tile};

/// The tutorial's names, by how they begin. The first that fits counts.
const CHOSEN: [(&str, &str); 19] = [
    ("bridge-chain", "chain"),
    ("bridge-rail", "fence"),
    ("cannon-", "cannon-base"),
    ("castle-top-", "castle-top"),
    ("castle-window-", "castle-window"),
    ("grass", "ground"),
    ("hill-stains", "hill-fill"),
    ("metal-", "metal"),
    ("pipe-chrome-insert-vert-left", "pipe-insert-vert-left"),
    ("pipe-chrome-insert-vert-right", "pipe-insert-vert-right"),
    ("pipe-chrome-vert-left", "pipe-vert-left"),
    ("pipe-chrome-vert-right", "pipe-vert-right"),
    ("tile-black", "castle-door"),
    ("tile-green", "hill-fill"),
    ("tile-light-blue", "water"),
    ("tile-red", "lava-deep"),
    ("toad-", "torch"),
    ("tree-large", "tree-small"),
    ("tree-white", "tree-small"),
];

/// For any other name, by a word in it.
const SOLID_GUESSES: [(&str, &str); 9] = [
    ("brick", "bricks"),
    ("ground", "ground"),
    ("grass", "ground"),
    ("dirt", "ground"),
    ("box", "plank"),
    ("bridge", "bridge"),
    ("wood", "plank"),
    ("metal", "metal"),
    ("stone", "chocolate"),
];
const SCENERY_GUESSES: [(&str, &str); 8] = [
    ("water", "water"),
    ("fence", "fence"),
    ("rail", "fence"),
    ("trunk", "tree-trunk"),
    ("flower", "flower"),
    ("bush", "bush-2"),
    ("hill", "hill-fill"),
    ("castle", "castle-wall"),
];

/// The sprite for a name that is known. What is only scenery must not look as if it were solid.
pub(super) fn chosen(tile: &Tile) -> Option<&'static str> {
    match (&*tile.style, tile.behavior.is_solid()) {
        ("bricks" | "bricks-top", false) => Some("castle-wall"),
        ("bricks-top", true) => Some("bricks"),
        ("dirt", false) => Some("wall"),
        ("dirt", true) => Some("ground"),
        (style, false) if style.starts_with("grass") => Some("tuft"),
        (style, _) => {
            CHOSEN.iter().find(|(start, _)| style.starts_with(start)).map(|&(_, sprite)| sprite)
        }
    }
}

/// The sprite for a name that is not, unless the tile is see-through.
pub(super) fn guessed(tile: &Tile) -> Option<&'static str> {
    let by_word = |guesses: &[(&str, &'static str)]| {
        guesses.iter().find(|(word, _)| tile.style.contains(word)).map(|&(_, sprite)| sprite)
    };
    match tile.behavior {
        Behavior::Coin => Some("coin"),
        Behavior::Spikes => Some("spikes"),
        Behavior::Lava => Some("lava"),
        _ if matches!(&*tile.style, "" | "sky" | "air") => None,
        Behavior::Platform => Some("platform"),
        Behavior::Brick => Some("bricks"),
        prize if prize.is_prize() => Some("chance"),
        solid if solid.is_solid() => by_word(&SOLID_GUESSES).or(Some("stand-in-solid")),
        // Our own pole is drawn at the goal.
        _ if tile.is_pole() => None,
        _ => by_word(&SCENERY_GUESSES).or(Some("stand-in-scenery")),
    }
}
