//! The shell is a snail that hides when stomped, and can then be kicked through enemies and bricks.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "shell",
    symbol: Some('s'),
    aliases: &["koopa*"],
    death_message: Some("Caught by a shell"),
    size: Size::from_pixels(14, 14),
    traits: Traits {
        patrol: Some(Patrol { speed: Speed::from_pixels_per_second(30) }),
        shell: Some(Shell::NEW),
        gravity: Some(Gravity::ALWAYS),
        solid: Some(Solid::EXACT),
        block_hitter: Some(BlockHitter::SIDES),
        harmful: Some(Harmful::STOMPABLE),
        striker: Some(Striker),
        killable: Some(Killable::TUMBLES),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
