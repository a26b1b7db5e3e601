//! The mole follows a player under the ground, a little slower than a walk, and comes up under them.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::across(8).up(3).through_tiles(),
    &[
        Step::new(Hide, Stalk(speed(75))).touch(Touch::Absent).until(&[(Cue::Underfoot, Warn)]),
        Step::new(Warn, Stand).lasting(30).touch(Touch::Absent),
        Step::new(Attack, Stand).lasting(60),
        Step::new(Rest, Stand).lasting(45).touch(Touch::Absent),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "mole",
    symbol: Some('n'),
    death_message: Some("Nipped by a mole"),
    version: 2,
    size: Size::from_pixels(14, 12),
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), ..WALKING },
    ..Recipe::DEFAULTS
};
