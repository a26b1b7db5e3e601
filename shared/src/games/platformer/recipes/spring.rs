//! The spring launches a player who steps on it.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "spring",
    symbol: Some('j'),
    size: Size::from_pixels(16, 12),
    placement: Placement::Fixed,
    traits: Traits { spring: Some(Spring::NEW), ..Traits::NONE },
    ..Recipe::DEFAULTS
};
