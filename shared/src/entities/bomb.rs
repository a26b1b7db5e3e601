//! The bomb, a cell of its flame, and the power-up that a burnt crate may leave.

use super::{Footing, Recipe};
use crate::traits::*;
use crate::units::Size;

pub(super) const RECIPE: Recipe = Recipe {
    name: "bomb",
    placed_as: &[],
    size: Size::CELL,
    footing: Footing::OnGrid,
    traits: Traits {
        fuse: Some(Fuse::NEW),
        grid_walk: Some(GridWalk::at(Fuse::SLIDING_PACE)),
        ..Traits::NONE
    },
};

pub(super) const FLAME: Recipe =
    Recipe { name: "flame", traits: Traits { blaze: Some(Blaze::NEW), ..Traits::NONE }, ..RECIPE };

pub(super) const PICKUP: Recipe = Recipe {
    name: "pickup",
    traits: Traits { pickup: Some(Pickup::NEW), ..Traits::NONE },
    ..RECIPE
};
