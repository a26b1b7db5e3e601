//! A player in an arena.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "bomber",
    placement: Placement::OnGrid,
    traits: Traits {
        controlled: Some(Controlled::NEW),
        bomb_layer: Some(BombLayer::NEW),
        grid_walk: Some(GridWalk::at(StepTime::DEFAULT)),
        killable: Some(Killable::STAYS),
        arena_life: Some(ArenaLife::NEW),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
