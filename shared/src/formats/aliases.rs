//! Names that levels made for other games commonly use for starts, goals and terrain.

use crate::level::Behavior;

const PREFIXES: [&str; 3] = ["is", "main", "level"];
/// These are stripped in order. `s` is listed twice, to strip a plural before or after the others.
#[rustfmt::skip]
const SUFFIXES: [&str; 16] = [
    "pos", "s", "layer", "entity", "object", "tile", "point", "position", "location", "marker",
    "zone", "area", "box", "rect", "line", "s",
];

/// Reduces a name to its keyword: `Spawn Point`, `spawn_1` and `SpawnEntity` all give `spawn`.
pub(super) fn keyword(name: &str) -> String {
    let letters = name.replace(|it: char| !it.is_alphabetic(), "").to_lowercase();
    let mut word = &*letters;
    for suffix in SUFFIXES {
        let is_suffix = suffix != "layer" || !word.ends_with("player");
        word =
            word.strip_suffix(suffix).filter(|rest| is_suffix && !rest.is_empty()).unwrap_or(word);
    }
    for prefix in PREFIXES {
        word = word.strip_prefix(prefix).filter(|rest| !rest.is_empty()).unwrap_or(word);
    }
    word.into()
}

pub(super) fn is_start(name: &str) -> bool {
    let word = keyword(name);
    let without = |who| word.strip_prefix(who).or(word.strip_suffix(who));
    let rest = without("player").or(without("hero"));
    rest == Some("") || ["start", "starting", "spawn", "entrance"].contains(&rest.unwrap_or(&word))
}

pub(super) fn is_goal(name: &str) -> bool {
    let word = keyword(name);
    let rest = ["flag", "oflevel", "level"].iter().find_map(|suffix| word.strip_suffix(suffix));
    ["flag", "flagpole"].contains(&&*word)
        || ["goal", "exit", "finish", "end", "win"].contains(&rest.unwrap_or(&word))
}

/// Returns the behaviour that a class, a name or a boolean property clearly stands for.
pub(super) fn behavior(name: &str) -> Option<Behavior> {
    Some(match &*keyword(name) {
        "solid" | "collision" | "collider" | "collide" | "collidable" | "obstacle" => {
            Behavior::Ground
        }
        "platform" | "oneway" | "onewayplatform" => Behavior::Platform,
        "coin" => Behavior::Coin,
        "spike" | "hazard" | "donttouch" => Behavior::Spikes,
        "lava" | "lethal" | "deadly" | "death" | "kill" => Behavior::Lava,
        _ => return None,
    })
}

/// Whether a name usually means solid ground. It can also label art that is drawn over separate
/// collision shapes.
pub(super) fn is_terrain(name: &str) -> bool {
    ["ground", "terrain", "floor", "wall", "block", "brick", "pipe", "land", "world", "main"]
        .contains(&&*keyword(name))
}

pub(super) fn is_decoration(name: &str) -> bool {
    ["background", "bg", "decor", "decoration"].contains(&&*keyword(name))
}
