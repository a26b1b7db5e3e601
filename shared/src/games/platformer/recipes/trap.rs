//! The trap that a player drops in a round with combat.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "trap",
    version: 2,
    size: Size::from_pixels(12, 8),
    traits: Traits {
        trap: Some(Trap::NEW),
        gravity: Some(Gravity::ALWAYS),
        solid: Some(Solid::EXACT),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
