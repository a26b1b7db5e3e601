//! The hedgehog cannot be stomped until the shock of a ground pound has turned it over.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::NONE,
    &[
        Step::new(Run, Pace(speed(30))).touch(Touch::Spiky),
        Step::new(Stunned, Stand).lasting(200).touch(Touch::Helpless),
        Step::new(Warn, Stand).lasting(40).touch(Touch::Helpless),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "hedgehog",
    symbol: Some('h'),
    death_message: Some("Pricked by a hedgehog"),
    version: 2,
    size: Size::from_pixels(14, 12),
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), ..WALKING },
    ..Recipe::DEFAULTS
};
