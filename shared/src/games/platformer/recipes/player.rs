//! A player in a platform level.

use super::*;

pub(super) const RECIPE: Recipe = Recipe {
    name: "player",
    size: Size::from_pixels(14, 16),
    traits: Traits {
        controlled: Some(Controlled::NEW),
        powered: Some(Powered::NEW),
        stance: Some(Stance::NEW),
        stun: Some(Stun::NEW),
        target: Some(Target::NEW),
        inventory: Some(Inventory::NEW),
        rescue: Some(Rescue::NEW),
        elimination: Some(Elimination::NEW),
        walk: Some(Walk),
        gravity: Some(Gravity::ALWAYS),
        jump: Some(Jump::NEW),
        swimmer: Some(Swimmer),
        pipe_travel: Some(PipeTravel::NEW),
        thrower: Some(Thrower { projectile: "acorn" }),
        solid: Some(Solid::CORNER_CORRECTED),
        stomper: Some(Stomper),
        block_hitter: Some(BlockHitter::HEAD),
        collector: Some(Collector),
        finisher: Some(Finisher),
        killable: Some(Killable::TUMBLES),
        respawn: Some(Respawn::NEW),
        ..Traits::NONE
    },
    ..Recipe::DEFAULTS
};
