//! A player in an arena.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "bomber",
    placement: Placement::OnGrid,
    traits: Traits {
        controlled: Some(Controlled::NEW),
        cursable: Some(Cursable::NEW),
        bomb_layer: Some(BombLayer::NEW),
        grid_walk: Some(GridWalk::at(StepTime::DEFAULT).riding_as(Rider::Player)),
        killable: Some(Killable::STAYS),
        arena_life: Some(ArenaLife::NEW),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
