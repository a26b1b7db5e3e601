//! The puffer floats, and is a bouncy platform and a spiky ball in turn.

use super::*;

static SCRIPT: Script = Script::on_clock(
    Sight::NONE,
    &[
        Step::new(Idle, Hover).lasting(150).touch(Touch::Bouncy),
        Step::new(Warn, Hover).lasting(30).touch(Touch::Bouncy),
        Step::new(Attack, Hover).lasting(60),
    ],
);

pub(in super::super) const RECIPE: Recipe = Recipe {
    name: "puffer",
    symbol: Some('q'),
    death_message: Some("Pricked by a puffer"),
    version: 2,
    size: Size::from_pixels(24, 20),
    placement: Placement::Fixed,
    path: Some((0, 0)),
    traits: Traits {
        routine: Some(Routine::of(&SCRIPT)),
        path_follower: Some(PathFollower { speed: speed(45) }),
        harmful: Some(Harmful::UNSTOMPABLE),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
