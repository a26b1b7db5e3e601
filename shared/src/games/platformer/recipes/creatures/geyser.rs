//! The geyser lifts players while it blows. Its path is its jet.

use super::*;

static SCRIPT: Script = Script::on_clock(
    Sight::NONE,
    &[
        Step::new(Idle, Hover).lasting(60).touch(Touch::Absent),
        Step::new(Warn, Hover).lasting(30).touch(Touch::Absent),
        Step::new(On, Hover).lasting(90).touch(Touch::Updraft),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "geyser",
    symbol: Some('g'),
    version: 2,
    size: Size::from_pixels(16, 6),
    placement: Placement::Fixed,
    path: Some((0, -5)),
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), ..Traits::NONE },
    ..Recipe::DEFAULTS
};
