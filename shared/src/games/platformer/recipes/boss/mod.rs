//! The bosses. This file has the first, with the embers that it spits, and what the others share.

pub(super) mod digger;
pub(super) mod mammoth;
pub(super) mod roc;
pub(super) mod scorpion;
pub(super) mod tusker;

use super::*;
use crate::games::platformer::traits::boss::{Aim, Origin, Pattern, Step};

pub(super) const RECIPE: Recipe = Recipe {
    name: "boss",
    symbol: Some('K'),
    death_message: Some("Flattened by the boss"),
    size: Size::from_pixels(28, 28),
    traits: Traits {
        boss: Some(Boss::chasing("ember")),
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

/// For `..following(&PATTERN)`, after a boss's name and size.
const fn following(pattern: &'static Pattern) -> Recipe {
    let traits = Traits {
        boss: Some(Boss::following(pattern)),
        harmful: Some(Harmful::STOMPABLE),
        killable: Some(Killable::STAYS),
        ..Traits::NONE
    };
    Recipe { version: 2, traits, ..Recipe::DEFAULTS }
}

/// For `..shot(..)`, after a name and a size. It passes through tiles.
const fn shot(projectile: Projectile) -> Recipe {
    let traits = Traits {
        projectile: Some(projectile),
        boss_shot: Some(BossShot::FLIES),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..Traits::NONE
    };
    Recipe { version: 2, traits, ..Recipe::DEFAULTS }
}

/// The same for a shot that has weight, and that tiles stop.
const fn heavy_shot(projectile: Projectile, kind: BossShot) -> Recipe {
    let light = shot(projectile);
    let (gravity, solid) = (Some(Gravity::ALWAYS), Some(Solid::EXACT));
    Recipe { traits: Traits { boss_shot: Some(kind), gravity, solid, ..light.traits }, ..light }
}

const FALLING_SHOT: Recipe = heavy_shot(Projectile::new(Speed::ZERO, 120), BossShot::FALLS);
