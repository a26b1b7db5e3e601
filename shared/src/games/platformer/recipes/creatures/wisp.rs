//! The wisp marks where a player is and glides there through walls. It hurts only while it glides.

use super::*;

static SCRIPT: Script = Script::on_clock(
    Sight::across(9).up(9).down(9).through_tiles().around_home(),
    &[
        Step::new(Idle, Hover).lasting(75).touch(Touch::Absent),
        Step::new(Warn, Hover).lasting(30).touch(Touch::Absent).on_entry(Action::Aim),
        Step::new(Attack, Fly(Mark, speed(75))).lasting(75),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "wisp",
    symbol: Some('l'),
    death_message: Some("Chilled by a wisp"),
    version: 2,
    size: Size::from_pixels(12, 12),
    placement: Placement::Fixed,
    traits: Traits {
        routine: Some(Routine::of(&SCRIPT)),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
