//! The boss, and the embers that it spits.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "boss",
    symbol: Some('K'),
    death_message: Some("Flattened by the boss"),
    size: Size::from_pixels(28, 28),
    traits: Traits {
        boss: Some(Boss::new("ember")),
        gravity: Some(Gravity::ALWAYS),
        solid: Some(Solid::EXACT),
        harmful: Some(Harmful::STOMPABLE),
        killable: Some(Killable::TUMBLES),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};

pub(super) const EMBER: Recipe = Recipe {
    name: "ember",
    death_message: Some("Scorched by an ember"),
    size: Size::from_pixels(8, 8),
    traits: Traits {
        projectile: Some(
            Projectile::new(Speed::from_pixels_per_second(105), 150)
                .bouncing(Speed::from_pixels_per_second(240)),
        ),
        gravity: Some(Gravity::ALWAYS),
        solid: Some(Solid::EXACT),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
