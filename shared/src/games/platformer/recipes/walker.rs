//! The walker walks until a wall turns it round. A stomp squashes it.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "walker",
    symbol: Some('w'),
    aliases: &["goomba*"],
    death_message: Some("Caught by a walker"),
    size: Size::from_pixels(14, 14),
    traits: Traits {
        patrol: Some(Patrol { speed: Speed::from_pixels_per_second(30) }),
        gravity: Some(Gravity::ALWAYS),
        solid: Some(Solid::EXACT),
        harmful: Some(Harmful::STOMPABLE),
        killable: Some(Killable::FLATTENS),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
