//! The acorn that a player throws. It bounces along and disappears when it hits an enemy or
//! stuns a rival.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "acorn",
    size: Size::from_pixels(8, 8),
    traits: Traits {
        projectile: Some(
            Projectile::new(Speed::from_pixels_per_second(270), 60)
                .bouncing(Speed::from_pixels_per_second(150)),
        ),
        gravity: Some(Gravity::ALWAYS),
        solid: Some(Solid::EXACT),
        striker: Some(Striker),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
