//! The scorpion, who is armoured until its tail misses and sticks in the ground.

use super::*;

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "scorpion",
    symbol: Some('X'),
    death_message: Some("Caught by the scorpion"),
    size: Size::from_pixels(44, 22),
    ..following(&PATTERN)
};

/// The tip of the tail, in the moment that it hits the ground.
pub(in super::super) const STING: Recipe = Recipe {
    name: "sting",
    death_message: Some("Stung by the scorpion"),
    size: Size::from_pixels(16, 24),
    ..shot(Projectile::new(Speed::ZERO, 6))
};

const fn stalk(ticks: u16, speed: i32) -> Step {
    Step::approach("walk", ticks).following(speed, 72)
}

const fn raise(ticks: u16) -> Step {
    Step::warning("raise", ticks).aiming(Aim::Player(40, 112))
}

const fn stuck(ticks: u16) -> Step {
    Step::opening("stuck", ticks).throwing(STINGS).only_after_a_miss()
}

const STINGS: &[(&str, Origin)] = &[("sting", Origin::Aim)];
const STRIKE: Step = Step::attack("strike", 8);
const JAB: Step = Step::attack("jab", 16).throwing(STINGS);
const PULL: Step = Step::recovery("pull", 30);

const PATTERN: Pattern = Pattern {
    hits: 5,
    is_spiky: true,
    phases: [
        &[stalk(100, 55), raise(45), STRIKE, stuck(130), PULL],
        &[stalk(70, 70), raise(36), STRIKE, JAB, raise(32), STRIKE, stuck(115), PULL],
        &[
            stalk(50, 80),
            Step::warning("snap", 40).aiming(Aim::Player(64, 96)),
            Step::charge("lunge", 220),
            stalk(40, 80),
            raise(32),
            STRIKE,
            JAB,
            raise(28),
            STRIKE,
            stuck(105),
            PULL,
        ],
    ],
};
