//! The bomb, a cell of its flame, and the power-up that a burnt crate may leave.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "bomb",
    placement: Placement::OnGrid,
    traits: Traits {
        fuse: Some(Fuse::NEW),
        grid_walk: Some(GridWalk::at(Fuse::SLIDING_STEP_TIME).riding_as(Rider::Bomb)),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};

pub(super) const FLAME: Recipe = Recipe {
    name: "flame",
    traits: Traits { flame_cell: Some(FlameCell::NEW), ..Traits::NONE },
    ..RECIPE
};

pub(super) const PICKUP: Recipe = Recipe {
    name: "pickup",
    traits: Traits { pickup: Some(Pickup::NEW), ..Traits::NONE },
    ..RECIPE
};
