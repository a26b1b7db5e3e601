//! The tortoise is harmless. It wades through spikes, and carries players above them.

use super::*;

static SCRIPT: Script = Script::on_cue(
    Sight::NONE,
    &[
        Step::new(Run, Pace(speed(45))).until(&[(Cue::Undermined, Fall), (Cue::Lost, Fall)]),
        Step::new(Fall, Stand).lasting(40),
        COMING_BACK.then(Run),
        AWAITING_FLOOR,
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "tortoise",
    symbol: Some('t'),
    version: 2,
    size: Size::from_pixels(30, 14),
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), carrier: Some(Carrier), ..HEAVY },
    ..Recipe::DEFAULTS
};
