//! The cannon, which can be stood on, and the balls that it fires.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "cannon",
    symbol: Some('c'),
    size: Size::from_pixels(16, 16),
    placement: Placement::Fixed,
    traits: Traits {
        shooter: Some(Shooter { projectile: "ball" }),
        carrier: Some(Carrier),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};

pub(super) const BALL: Recipe = Recipe {
    name: "ball",
    death_message: Some("Hit by a cannon ball"),
    size: Size::from_pixels(12, 12),
    traits: Traits {
        projectile: Some(Projectile::new(Speed::from_pixels_per_second(105), 270)),
        gravity: Some(Gravity::ONCE_DEAD),
        solid: Some(Solid::FLYING),
        harmful: Some(Harmful::STOMPABLE),
        killable: Some(Killable::TUMBLES),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
