//! What a versus map is played for: the crown, and each team's flag.

use super::*;

/// It is smaller than a player, so it fits wherever it is dropped.
pub(super) const CROWN: Recipe = Recipe {
    name: "crown",
    symbol: Some('W'),
    version: 2,
    size: Size::from_pixels(14, 14),
    traits: Traits {
        objective: Some(Objective::NEW),
        gravity: Some(Gravity::ALWAYS),
        solid: Some(Solid::EXACT),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};

pub(super) const FLAG: Recipe = Recipe { name: "flag", symbol: Some('P'), ..CROWN };
