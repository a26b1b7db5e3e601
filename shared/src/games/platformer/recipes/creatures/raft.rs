//! The raft leaves when it is stood on. It comes back when it is empty, and also from its far end
//! with a rider, so that nobody can keep it from the others.

use super::*;

const OUTWARD: Motion = Fly(PathEnd, speed(60));

static SCRIPT: Script = Script::on_cue(
    Sight::NONE,
    &[
        Step::new(Idle, Hover).until(&[(Cue::Ridden, Warn)]),
        Step::new(Warn, Hover).lasting(30),
        Step::new(On, OUTWARD).until(&[(Cue::Reached(PathEnd), Rest), (Cue::Empty, Off)]),
        Step::new(Off, OUTWARD).lasting(120).until(&[(Cue::Ridden, On)]).then(Return),
        Step::new(Rest, Hover).lasting(150),
        Step::new(Return, Fly(Home, speed(180))).until(&[(Cue::Reached(Home), Idle)]),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "raft",
    symbol: Some('z'),
    version: 2,
    size: Size::from_pixels(48, 8),
    placement: Placement::Hanging,
    path: Some((4, 0)),
    traits: Traits { routine: Some(Routine::of(&SCRIPT)), carrier: Some(Carrier), ..Traits::NONE },
    ..Recipe::DEFAULTS
};
