//! The fish swims back and forth in its water, and cannot be stomped.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "fish",
    symbol: Some('F'),
    aliases: &["cheep-*"],
    death_message: Some("Bitten by a fish"),
    size: Size::from_pixels(14, 12),
    traits: Traits {
        patrol: Some(Patrol { speed: Speed::from_pixels_per_second(45) }),
        swim: Some(Swim),
        gravity: Some(Gravity::ONCE_DEAD),
        solid: Some(Solid::FLYING),
        harmful: Some(Harmful::UNSTOMPABLE),
        killable: Some(Killable::TUMBLES),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
