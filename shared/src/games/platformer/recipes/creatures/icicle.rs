//! The icicle shakes and falls when a player comes near, and grows back.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::across(3).down(10),
    &[
        Step::new(Idle, Hover).until(&[(Cue::Sees, Warn)]),
        Step::new(Warn, Hover).lasting(24),
        Step::new(Fall, Stand).lasting(120).until(&[(Cue::Landed, Burst), (Cue::Lost, Burst)]),
        Step::new(Burst, Hover).lasting(20).touch(Touch::Absent),
        Step::new(Hide, Hover).lasting(70).touch(Touch::Absent).on_entry(Action::GoHome),
        Step::new(Return, Hover).lasting(40).touch(Touch::Absent),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "icicle",
    symbol: Some('i'),
    death_message: Some("Hit by an icicle"),
    version: 2,
    size: Size::from_pixels(12, 16),
    placement: Placement::Hanging,
    traits: Traits {
        routine: Some(Routine::of(&SCRIPT)),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..HEAVY
    },
    ..Recipe::DEFAULTS
};
