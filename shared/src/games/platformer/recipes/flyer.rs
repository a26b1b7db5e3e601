//! The flyer follows a path through the air. A player can bounce off it.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "flyer",
    symbol: Some('f'),
    death_message: Some("Caught by a flyer"),
    size: Size::from_pixels(14, 14),
    placement: Placement::Fixed,
    path: Some((4, 0)),
    traits: Traits {
        path_follower: Some(PathFollower { speed: Speed::from_pixels_per_second(45) }),
        gravity: Some(Gravity::ONCE_DEAD),
        harmful: Some(Harmful::STOMPABLE),
        killable: Some(Killable::TUMBLES),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
