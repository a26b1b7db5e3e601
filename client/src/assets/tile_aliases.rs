//! Chooses built-in sprites for the tile names that third-party levels use.

use stompede_shared::level::{Behavior, Tile};

/// Prefixes of the tile names in the JavaScript tutorial's levels, each with its sprite. The first
/// match wins.
const ALIASES: [(&str, &str); 19] = [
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

/// Words to look for in an unknown name, each with its sprite.
const SOLID_KEYWORDS: [(&str, &str); 9] = [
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
const SCENERY_KEYWORDS: [(&str, &str); 8] = [
    ("water", "water"),
    ("fence", "fence"),
    ("rail", "fence"),
    ("trunk", "tree-trunk"),
    ("flower", "flower"),
    ("bush", "bush-2"),
    ("hill", "hill-fill"),
    ("castle", "castle-wall"),
];

/// Returns the sprite for a known third-party name. Scenery never gets one that looks solid.
pub(super) fn alias(tile: &Tile) -> Option<&'static str> {
    match (&*tile.style, tile.behavior.is_solid()) {
        // Ground's own edges and fills make a cover impossible to tell from it.
        ("cover", _) if tile.behavior.is_cover() => Some("ground"),
        ("bricks" | "bricks-top", false) => Some("castle-wall"),
        ("bricks-top", true) => Some("bricks"),
        ("dirt", false) => Some("wall"),
        ("dirt", true) => Some("ground"),
        (style, false) if style.starts_with("grass") => Some("tuft"),
        (style, _) => {
            ALIASES.iter().find(|(start, _)| style.starts_with(start)).map(|&(_, sprite)| sprite)
        }
    }
}

/// Returns a sprite for a tile with an unknown name, or `None` if the tile is invisible.
pub(super) fn fallback(tile: &Tile) -> Option<&'static str> {
    let by_word = |keywords: &[(&str, &'static str)]| {
        keywords.iter().find(|(word, _)| tile.style.contains(word)).map(|&(_, sprite)| sprite)
    };
    let is_blank = matches!(&*tile.style, "" | "sky" | "air");
    match tile.behavior {
        // Blocks and platforms may be invisible. Coins and hazards are always drawn.
        Behavior::Scenery | Behavior::Platform if is_blank => None,
        behavior if is_blank && behavior.is_solid() => None,
        // The renderer draws its own pole at the goal.
        Behavior::Scenery if tile.is_pole() => None,
        // These two can look like anything, so the name is the only hint.
        Behavior::Scenery => by_word(&SCENERY_KEYWORDS).or(Some("stand-in-scenery")),
        Behavior::Ground => by_word(&SOLID_KEYWORDS).or(Some("stand-in-solid")),
        behavior => Some(behavior.style()),
    }
}
