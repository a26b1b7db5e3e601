//! The tusker, a giant boar who charges and is dazed by the wall.

use super::*;

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "tusker",
    symbol: Some('J'),
    death_message: Some("Trampled by the tusker"),
    size: Size::from_pixels(40, 26),
    ..following(&PATTERN)
};

const fn paw(ticks: u16, short_of_wall: i32) -> Step {
    Step::warning("paw", ticks).aiming(Aim::End(short_of_wall))
}

const SHAKE: Step = Step::recovery("shake", 36);

const PATTERN: Pattern = Pattern {
    hits: 3,
    is_spiky: false,
    phases: [
        &[paw(70, 0), Step::charge("charge", 150), Step::opening("crash", 190), SHAKE],
        &[paw(50, 0), Step::charge("charge", 200), Step::opening("crash", 170), SHAKE],
        &[
            paw(45, 40),
            Step::charge("charge", 210),
            Step::approach("skid", 20),
            paw(36, 0),
            Step::charge("charge", 230),
            Step::opening("crash", 160),
            SHAKE,
        ],
    ],
};
