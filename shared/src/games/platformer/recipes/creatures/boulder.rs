//! The boulder rolls after whoever passes it, and is there again for those who come later.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::across(8).up(3).down(8),
    &[
        Step::new(Idle, Stand).touch(Touch::Absent).until(&[
            (Cue::Passed, Warn),
            (Cue::Undermined, Burst),
            (Cue::Lost, Burst),
        ]),
        Step::new(Warn, Stand).lasting(40).touch(Touch::Absent),
        Step::new(Run, Roll(speed(135))).until(&[
            (Cue::Wall, Burst),
            (Cue::Lost, Burst),
            (Cue::Alone, Burst),
        ]),
        Step::new(Burst, Hover).lasting(20).touch(Touch::Absent),
        COMING_BACK.then(Idle),
        AWAITING_FLOOR,
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "boulder",
    symbol: Some('O'),
    death_message: Some("Flattened by a boulder"),
    version: 2,
    size: Size::from_pixels(30, 30),
    traits: Traits {
        routine: Some(Routine::of(&SCRIPT)),
        block_hitter: Some(BlockHitter::SIDES),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..HEAVY
    },
    ..Recipe::DEFAULTS
};
