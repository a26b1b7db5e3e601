//! The cactus lobs two thorns towards the nearest player, which land three and six cells away.

use super::*;

static SCRIPT: Script = Script::on_clock(
    Sight::across(16).up(8).down(8).through_tiles(),
    &[
        Step::new(Idle, Stand).lasting(138),
        Step::new(Warn, Stand).lasting(30).on_entry(Action::Aim),
        Step::new(Attack, Stand).lasting(12).on_entry(Action::Lob {
            projectile: "thorn",
            up: Speed(1600),
            across: [Speed(295), Speed(610)],
        }),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "cactus",
    symbol: Some('y'),
    death_message: Some("Pricked by a cactus"),
    version: 2,
    size: Size::from_pixels(14, 22),
    traits: Traits {
        routine: Some(Routine::of(&SCRIPT)),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..WALKING
    },
    ..Recipe::DEFAULTS
};

pub(in super::super) const THORN: Recipe = Recipe {
    name: "thorn",
    death_message: Some("Hit by a thorn"),
    version: 2,
    size: Size::from_pixels(6, 6),
    traits: Traits {
        projectile: Some(Projectile::lobbed(120)),
        solid: Some(Solid::FLYING),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..HEAVY
    },
    ..Recipe::DEFAULTS
};
