//! The digger, who tunnels, erupts under a player, and shakes rocks from the ceiling.

use super::*;

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "digger",
    symbol: Some('N'),
    death_message: Some("Gouged by the digger"),
    size: Size::from_pixels(28, 30),
    ..following(&PATTERN)
};

pub(in super::super) const ROCK: Recipe = Recipe {
    name: "rock",
    death_message: Some("Hit by a falling rock"),
    size: Size::from_pixels(12, 12),
    ..FALLING_SHOT
};

/// It is slower than a walk at first, and always slower than a run.
const fn tunnel(ticks: u16, speed: i32) -> Step {
    Step::approach("tunnel", ticks).following(speed, 2).hidden()
}

const fn rumble(ticks: u16) -> Step {
    Step::warning("rumble", ticks).hidden()
}

const DIG: Step = Step::recovery("dig", 36);
const ERUPT: Step = Step::attack("erupt", 46).leaping(48);

const PATTERN: Pattern = Pattern {
    hits: 4,
    is_spiky: false,
    phases: [
        &[DIG, tunnel(130, 80), rumble(45), ERUPT, Step::opening("dazzled", 150)],
        &[
            DIG,
            tunnel(100, 110),
            rumble(38),
            ERUPT.throwing(&[("rock", Origin::Ceiling(&[-4, 0, 4]))]),
            Step::opening("dazzled", 140),
        ],
        &[
            DIG,
            tunnel(80, 130),
            rumble(34),
            ERUPT.throwing(&[("rock", Origin::Ceiling(&[-6, -2, 2, 6]))]),
            DIG,
            tunnel(50, 130),
            rumble(34),
            ERUPT.throwing(&[("rock", Origin::Ceiling(&[-4, 0, 4]))]),
            Step::opening("dazzled", 130),
        ],
    ],
};
