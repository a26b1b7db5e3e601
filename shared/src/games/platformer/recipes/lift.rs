//! The lift is a moving platform.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "lift",
    symbol: Some('L'),
    size: Size::from_pixels(48, 8),
    placement: Placement::Hanging,
    path: Some((4, 0)),
    traits: Traits {
        path_follower: Some(PathFollower { speed: Speed::from_pixels_per_second(60) }),
        carrier: Some(Carrier),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
