//! The monsters of an arena: the slow slime, and the beetle that keeps to a straight line.

use super::{Footing, Recipe};
use crate::traits::*;
use crate::units::Size;

pub(super) const SLIME: Recipe = Recipe {
    name: "slime",
    placed_as: &["slime"],
    size: Size::CELL,
    footing: Footing::OnGrid,
    traits: Traits {
        wander: Some(Wander { turns_in_eight: 4 }),
        grid_walk: Some(GridWalk::at(Pace(40))),
        harmful: Some(Harmful::ALL_OVER),
        killable: Some(Killable::WILTS),
        ..Traits::NONE
    },
};

pub(super) const BEETLE: Recipe = Recipe {
    name: "beetle",
    placed_as: &["beetle"],
    traits: Traits {
        wander: Some(Wander { turns_in_eight: 1 }),
        grid_walk: Some(GridWalk::at(Pace(24))),
        ..SLIME.traits
    },
    ..SLIME
};
