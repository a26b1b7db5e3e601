//! The hero in an arena.

use super::{Footing, Recipe};
use crate::traits::*;
use crate::units::Size;

pub(super) const RECIPE: Recipe = Recipe {
    name: "bomber",
    placed_as: &[],
    size: Size::CELL,
    footing: Footing::OnGrid,
    traits: Traits {
        steered: Some(Steered::NEW),
        sapper: Some(Sapper::NEW),
        grid_walk: Some(GridWalk::at(Pace::USUAL)),
        killable: Some(Killable::WILTS),
        haunt: Some(Haunt::NEW),
        ..Traits::NONE
    },
};
