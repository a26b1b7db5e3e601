//! The gem. Unlike a coin, it exists once for the whole room.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "gem",
    symbol: Some('$'),
    version: 2,
    size: Size::from_pixels(14, 14),
    traits: Traits { gem: Some(Gem), ..Traits::NONE },
    ..Recipe::DEFAULTS
};
