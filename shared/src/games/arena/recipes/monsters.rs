//! The monsters of an arena: the slow slime, and the beetle that keeps to a straight line.

use super::*;

pub(super) const SLIME: Recipe = Recipe {
    name: "slime",
    symbol: Some('m'),
    death_message: Some("Caught by a slime"),
    placement: Placement::OnGrid,
    traits: Traits {
        wander: Some(Wander { turns_in_eight: 4 }),
        grid_walk: Some(GridWalk::at(StepTime(40))),
        harmful: Some(Harmful::UNSTOMPABLE),
        killable: Some(Killable::STAYS),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};

pub(super) const BEETLE: Recipe = Recipe {
    name: "beetle",
    symbol: Some('M'),
    death_message: Some("Caught by a beetle"),
    traits: Traits {
        wander: Some(Wander { turns_in_eight: 1 }),
        grid_walk: Some(GridWalk::at(StepTime(24))),
        ..SLIME.traits
    },
    ..SLIME
};
