//! The boar charges at a player whom it sees, through bricks, and is dazed by a wall.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::across(7),
    &[
        Step::new(Run, Pace(speed(30))).touch(Touch::Tough).until(&[(Cue::Sees, Warn)]),
        Step::new(Warn, Stand).lasting(36).touch(Touch::Tough).on_entry(Action::Aim),
        Step::new(Attack, Charge(speed(210)))
            .lasting(75)
            .touch(Touch::Tough)
            .until(&[(Cue::Wall, Stunned), (Cue::Ledge, Skid)]),
        Step::new(Skid, Stand).lasting(30).touch(Touch::Tough).then(Run),
        Step::new(Stunned, Stand).lasting(120).touch(Touch::Helpless),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "boar",
    symbol: Some('b'),
    death_message: Some("Run down by a boar"),
    version: 2,
    size: Size::from_pixels(22, 18),
    traits: Traits {
        routine: Some(Routine::of(&SCRIPT)),
        block_hitter: Some(BlockHitter::SIDES),
        ..WALKING
    },
    ..Recipe::DEFAULTS
};
