//! The mammoth, who stomps, then throws snowballs and leaps, and at last charges.

use super::*;

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "mammoth",
    symbol: Some('Y'),
    death_message: Some("Flattened by the mammoth"),
    size: Size::from_pixels(48, 32),
    ..following(&PATTERN)
};

/// The shock wave of a stomp, which runs along the floor.
pub(in super::super) const TREMOR: Recipe = Recipe {
    name: "tremor",
    death_message: Some("Knocked over by a shock wave"),
    size: Size::from_pixels(12, 12),
    ..shot(Projectile::new(Speed::from_pixels_per_second(135), 360))
};

/// It bounces high enough to be run under.
pub(in super::super) const SNOWBALL: Recipe = Recipe {
    name: "snowball",
    death_message: Some("Hit by a snowball"),
    size: Size::from_pixels(14, 14),
    ..heavy_shot(
        Projectile::new(Speed::from_pixels_per_second(105), 360)
            .bouncing(Speed::from_pixels_per_second(330)),
        BossShot::FLIES,
    )
};

const fn walk(ticks: u16) -> Step {
    Step::approach("walk", ticks).following(50, 88)
}

const fn turning(warning: Step) -> Step {
    warning.aiming(Aim::Player(0, 0))
}

const TREMORS: (&str, Origin) = ("tremor", Origin::Sides);
const REAR: Step = turning(Step::warning("rear", 44));
const STOMP: Step = Step::attack("stomp", 28).throwing(&[TREMORS]);
const SCOOP: Step = turning(Step::warning("scoop", 40));
const THROW: Step = Step::attack("throw", 26).throwing(&[("snowball", Origin::Front)]);
const SHAKE: Step = Step::recovery("shake", 32);

const PATTERN: Pattern = Pattern {
    hits: 6,
    is_spiky: false,
    phases: [
        &[walk(50), REAR, STOMP, REAR, STOMP, Step::opening("winded", 150), SHAKE],
        &[
            SCOOP,
            THROW,
            SCOOP,
            THROW,
            Step::warning("crouch", 44).aiming(Aim::Player(0, 176)),
            Step::attack("leap", 54).gliding().leaping(64),
            STOMP,
            Step::opening("winded", 135),
            SHAKE,
        ],
        &[
            REAR,
            STOMP.throwing(&[TREMORS, ("hailstone", Origin::Ceiling(&[-5, 0, 5]))]),
            SCOOP,
            THROW,
            walk(30),
            Step::warning("paw", 44).aiming(Aim::End(0)),
            Step::charge("charge", 210),
            Step::opening("crash", 165).throwing(&[("hailstone", Origin::Ceiling(&[-3, 3]))]),
            SHAKE,
        ],
    ],
};
