//! The spider drops on its thread to a player's height, and climbs again.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::across(3).down(8),
    &[
        Step::new(Idle, Hover).until(&[(Cue::Sees, Warn)]),
        Step::new(Warn, Hover).lasting(24).on_entry(Action::Aim),
        Step::new(Fall, Fly(LevelWithMark, speed(240)))
            .until(&[(Cue::Reached(LevelWithMark), Attack)]),
        Step::new(Attack, Hover).lasting(50),
        Step::new(Return, Fly(Home, speed(60))).until(&[(Cue::Reached(Home), Rest)]),
        Step::new(Rest, Hover).lasting(30),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "spider",
    symbol: Some('e'),
    death_message: Some("Bitten by a spider"),
    version: 2,
    size: Size::from_pixels(14, 12),
    placement: Placement::Hanging,
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), ..FLYING },
    ..Recipe::DEFAULTS
};
