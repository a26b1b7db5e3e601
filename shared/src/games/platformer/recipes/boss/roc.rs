//! The roc, who flies out of reach, drops hail, and dives so hard that her beak sticks.

use super::*;

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "roc",
    symbol: Some('R'),
    death_message: Some("Struck by the roc"),
    size: Size::from_pixels(36, 26),
    ..following(&PATTERN)
};

pub(in super::super) const HAILSTONE: Recipe = Recipe {
    name: "hailstone",
    death_message: Some("Hit by a hailstone"),
    size: Size::from_pixels(12, 12),
    ..FALLING_SHOT
};

const ALTITUDE: i32 = 88;
/// She sweeps too low to be ducked, so that the answer is the same for big and small players.
const SWEEP_HEIGHT: i32 = 4;

const fn follow(ticks: u16, speed: i32) -> Step {
    Step::approach("fly", ticks).following(speed, 2).flying(ALTITUDE)
}

const fn screech(ticks: u16) -> Step {
    Step::warning("screech", ticks).aiming(Aim::Player(0, 176)).flying(ALTITUDE)
}

const RISE: Step = Step::recovery("rise", 44).flying(ALTITUDE);
/// The hailstone hangs in her talons for as long as this lasts.
const HAIL: Step =
    Step::warning("clutch", 30).flying(ALTITUDE).throwing(&[("hailstone", Origin::Below)]);
const WHEEL: Step = Step::approach("fly", 44).aiming(Aim::Beside(88)).gliding().flying(ALTITUDE);
const DIVE: Step = Step::attack("dive", 26).gliding();

const PATTERN: Pattern = Pattern {
    hits: 4,
    is_spiky: false,
    phases: [
        &[RISE, follow(80, 110), HAIL, WHEEL, screech(48), DIVE, Step::opening("stuck", 140)],
        &[
            RISE,
            follow(40, 150),
            HAIL,
            follow(24, 150),
            HAIL,
            follow(24, 150),
            HAIL,
            WHEEL,
            screech(38),
            DIVE,
            Step::opening("stuck", 125),
        ],
        &[
            RISE,
            Step::approach("fly", 60).aiming(Aim::FarEnd).gliding().flying(ALTITUDE),
            Step::warning("swoop", 44).aiming(Aim::End(0)).flying(SWEEP_HEIGHT),
            Step::charge("sweep", 220).flying(SWEEP_HEIGHT),
            RISE,
            follow(40, 170),
            HAIL,
            follow(20, 170),
            HAIL,
            WHEEL,
            screech(32),
            DIVE,
            Step::opening("stuck", 115),
        ],
    ],
};
