//! The devices that channels join: the plate, the switch, and the door that they open.

use super::*;

pub(super) const PLATE: Recipe = Recipe {
    name: "plate",
    symbol: Some('_'),
    version: 2,
    size: Size::from_pixels(16, 4),
    traits: Traits { trigger: Some(Trigger::PLATE), ..Traits::NONE },
    ..Recipe::DEFAULTS
};

pub(super) const SWITCH: Recipe = Recipe {
    name: "switch",
    symbol: Some('k'),
    size: Size::from_pixels(12, 16),
    traits: Traits { trigger: Some(Trigger::SWITCH), ..Traits::NONE },
    ..PLATE
};

pub(super) const DOOR: Recipe = Recipe {
    name: "door",
    symbol: Some('E'),
    size: Size::from_pixels(16, 32),
    traits: Traits { sliding_door: Some(SlidingDoor::NEW), ..Traits::NONE },
    ..PLATE
};
