//! The plant lives in a pipe, and comes up to bite.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "plant",
    symbol: Some('p'),
    aliases: &["piranha-plant"],
    death_message: Some("Bitten by a plant"),
    size: Size::from_pixels(14, 22),
    placement: Placement::InPipe,
    traits: Traits {
        ambush: Some(Ambush::NEW),
        gravity: Some(Gravity::ONCE_DEAD),
        harmful: Some(Harmful::UNSTOMPABLE),
        killable: Some(Killable::TUMBLES),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
