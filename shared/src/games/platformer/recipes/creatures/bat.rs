//! The bat hangs from a ceiling, and swoops at where a player was.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::across(6).down(7),
    &[
        Step::new(Idle, Hover).until(&[(Cue::Sees, Warn)]),
        Step::new(Warn, Hover).lasting(30).on_entry(Action::Aim),
        Step::new(Attack, Fly(Mark, speed(180))).until(&[(Cue::Reached(Mark), Return)]),
        Step::new(Return, Fly(Home, speed(90))).until(&[(Cue::Reached(Home), Rest)]),
        Step::new(Rest, Hover).lasting(45),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "bat",
    symbol: Some('v'),
    death_message: Some("Bitten by a bat"),
    version: 2,
    size: Size::from_pixels(14, 10),
    placement: Placement::Hanging,
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), ..FLYING },
    ..Recipe::DEFAULTS
};
