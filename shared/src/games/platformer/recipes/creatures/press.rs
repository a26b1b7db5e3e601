//! The press slams down by the clock. Its top can be ridden, and the rest of it hurts.

use super::*;

const RISING_SPEED: Speed = speed(81);

static SCRIPT: Script = Script::on_clock(
    Sight::NONE,
    &[
        Step::new(Idle, Fly(Home, RISING_SPEED)).lasting(40),
        Step::new(Warn, Hover).lasting(30),
        Step::new(Attack, Fly(Floor(6), speed(480))).lasting(12),
        Step::new(Rest, Hover).lasting(26),
        Step::new(Return, Fly(Home, RISING_SPEED)).lasting(72),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "press",
    symbol: Some('x'),
    death_message: Some("Squashed by a press"),
    version: 2,
    size: Size::from_pixels(32, 24),
    placement: Placement::Hanging,
    traits: Traits {
        routine: Some(Routine::of(&SCRIPT)),
        carrier: Some(Carrier),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
