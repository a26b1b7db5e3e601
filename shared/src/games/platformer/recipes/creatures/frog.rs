//! The frog leaps on a rhythm, three cells ahead and then back.

use super::*;

static SCRIPT: Script = Script::on_clock(
    Sight::NONE,
    &[
        Step::new(Idle, Stand).lasting(56),
        Step::new(Warn, Stand).lasting(24).on_entry(Action::TurnBack(3)),
        Step::new(Attack, Coast).lasting(40).on_entry(Action::Leap(Speed(1630))),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "frog",
    symbol: Some('a'),
    death_message: Some("Flattened by a frog"),
    version: 2,
    size: Size::from_pixels(14, 12),
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), ..WALKING },
    ..Recipe::DEFAULTS
};
